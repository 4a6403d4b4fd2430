import { options, render } from "preact";
import { App } from "./app";
import { engine } from "./engine/client";
import { prepareOffline } from "./pwa/offline";
import { loadWords } from "./words";

// Draw within the task that caused the change, so that an answer makes the very next frame.
options.debounceRendering = (draw) => queueMicrotask(draw);

async function draw(): Promise<void> {
  await loadWords();
  const container = document.getElementById("root") as HTMLElement;
  container.replaceChildren();
  render(<App />, container);
  // A hidden tab draws no frames.
  if (!document.hidden)
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}

// The picker gets drawn before the big downloads start.
engine.start(draw());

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
