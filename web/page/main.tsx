import { options, render } from "preact";
import { App } from "./app";
import { engine } from "./engine/client";

// Draw within the task that caused the change, so that an answer makes the very next frame.
options.debounceRendering = (draw) => queueMicrotask(draw);

const container = document.getElementById("root") as HTMLElement;
container.replaceChildren();
render(<App />, container);

// The picker gets drawn before the big downloads start. A hidden tab draws no frames.
const startEngine = (): void => void setTimeout(() => engine.start());
if (document.hidden) startEngine();
else requestAnimationFrame(startEngine);
