// Taps through a game of draws and discards, timing each from the click to the laid-out answer.
// After each comes a control of the same shape that runs none of our code: a fixed sum in a worker
// of its own, and then in the page. Its tail is the machine's.
async (choices) => {
  const answered = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector("[data-testid=shanten][data-value]")) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.querySelector("main"), { subtree: true, attributes: true });
    });
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const { sum } = await import("/lab/control.js");
  const other = new Worker("/lab/control.js", { type: "module" });
  spy.workers.pop();
  const control = async () => {
    const start = performance.now();
    await new Promise((resolve) => {
      other.addEventListener("message", resolve, { once: true });
      other.postMessage(null);
    });
    sum();
    return performance.now() - start;
  };
  for (let turn = 0; turn < 5; turn++) await control();

  let replied;
  spy.intercept = (deliver) => {
    replied = performance.now();
    deliver();
  };
  const times = [];
  for (const [pick, pause] of choices) {
    const hand = document.querySelectorAll(".hand > .tile");
    const wall = document.querySelectorAll(".picker .tile:not([aria-disabled=true])");
    const tiles = hand.length < 14 ? wall : hand;
    const done = answered();
    const start = performance.now();
    replied = start;
    tiles[Math.floor(pick * tiles.length)].click();
    await done;
    document.querySelector(".answer").getBoundingClientRect();
    const end = performance.now();
    const tap = { whole: end - start, engine: replied - start, drawing: end - replied };
    await sleep(pause);
    // Only the taps that make a 14th tile count: they bring up the whole discard table.
    if (hand.length < 14) times.push({ ...tap, control: await control() });
  }
  spy.intercept = null;
  other.terminate();
  return times;
};
