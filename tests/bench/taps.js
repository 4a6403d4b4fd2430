// Taps through a game of draws and discards, timing each from the click to the laid-out answer.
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
  const times = [];
  for (const [pick, pause] of choices) {
    const hand = document.querySelectorAll(".hand > .tile");
    const wall = document.querySelectorAll(".picker .tile:not([aria-disabled=true])");
    const tiles = hand.length < 14 ? wall : hand;
    const done = answered();
    const start = performance.now();
    tiles[Math.floor(pick * tiles.length)].click();
    await done;
    document.querySelector(".answer").getBoundingClientRect();
    times.push([hand.length < 14, performance.now() - start]);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return times;
};
