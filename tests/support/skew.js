// The page's part of skew.py. It keeps the real clock and chance, which tests replace later.
const later = setTimeout.bind(globalThis);
const now = performance.now.bind(performance);
const { random } = Math;

function slowWorkers(delay) {
  globalThis.Worker = class extends Worker {
    #handler = null;
    #queue = Promise.resolve();

    set onmessage(handler) {
      this.#handler = handler;
      super.onmessage = (event) => {
        const due = new Promise((wake) => later(wake, delay()));
        this.#queue = Promise.all([this.#queue, due]).then(() => this.#handler?.(event));
      };
    }
  };
}

/** Each transaction has to wait for one that keeps itself open. */
function slowDisk(delay) {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (names, ...rest) {
    const store = transaction.call(this, names, "readwrite").objectStore([names].flat()[0]);
    const until = now() + delay();
    const keepOpen = () => {
      if (now() < until) store.get("").onsuccess = keepOpen;
    };
    keepOpen();
    return transaction.call(this, names, ...rest);
  };
}

/** By one amount throughout, since no browser lets a timer overtake another. */
function slowPage(delay) {
  const lag = delay();
  globalThis.setTimeout = (work, ms = 0, ...rest) => later(work, ms + lag, ...rest);
  globalThis.requestAnimationFrame = (work) => later(() => work(now()), lag);
  globalThis.cancelAnimationFrame = clearTimeout.bind(globalThis);
}

globalThis.skew = (kinds, longestMs) => {
  const slow = { engine: slowWorkers, disk: slowDisk, page: slowPage };
  for (const kind of kinds) slow[kind]?.(() => random() * longestMs);
};
