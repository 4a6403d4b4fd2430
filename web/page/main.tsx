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

// Once the worker has cached the big files, the service worker need not fetch them again.
// After a failure, this is what finds a newer release whose files are all there.
const failed = (): boolean => engine.status.value.state === "failed";
const prepareAgain = (): void => {
  if ((engine.saved.value || failed()) && !document.hidden) void prepareOffline();
};
engine.saved.watch(prepareOffline);
engine.status.watch(() => failed() && prepareOffline());
document.addEventListener("visibilitychange", prepareAgain);
addEventListener("online", prepareAgain);
