import { options, render } from "preact";
import { App } from "./app";
import { engine } from "./engine/client";
import { prepareOffline } from "./pwa/offline";

// Draw within the task that caused the change, so that an answer makes the very next frame.
options.debounceRendering = (draw) => queueMicrotask(draw);

// The picker gets drawn before the big downloads start. A hidden tab draws no frames.
engine.start(
  new Promise((drawn) =>
    document.hidden ? drawn(0) : requestAnimationFrame(() => setTimeout(drawn)),
  ),
);

const container = document.getElementById("root") as HTMLElement;
container.replaceChildren();
render(<App />, container);

// By now the worker has cached the big files, so the service worker need not fetch them again.
// After a failure, this is what finds a newer release whose files are all there.
const settled = (): boolean => ["ready", "failed"].includes(engine.status.value.state);
const prepare = (): void => void (settled() && !document.hidden && prepareOffline());
engine.status.watch(() => settled() && setTimeout(prepareOffline, 200));
document.addEventListener("visibilitychange", prepare);
addEventListener("online", prepare);
