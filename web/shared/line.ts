/**
 * Whether the site's bytes are arriving, in any download of any thread or tab. Over HTTP/2 a host
 * may send one file after another, so a download that gets nothing has not stalled for that alone.
 */
const STALL_MS = 20_000;
const TELL_OTHERS_MS = 1000;
const MOST_TRIES = 4;

const listeners = new Set<() => void>();
let others: BroadcastChannel | undefined;
let lastTold = 0;

function tellListeners(): void {
  for (const listener of listeners) listener();
}

function joinOthers(): BroadcastChannel | undefined {
  try {
    return Object.assign(new BroadcastChannel("hairi line"), { onmessage: tellListeners });
  } catch {
    return undefined; // Some browsers deny it along with storage.
  }
}

export function reportActivity(): void {
  tellListeners();
  if (Math.abs(Date.now() - lastTold) < TELL_OTHERS_MS) return;
  lastTold = Date.now();
  others?.postMessage(null);
}

/** Returns a function that ends the watch. */
export function watchActivity(listener: () => void): () => void {
  others ??= joinOthers();
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size) return;
    others?.close();
    others = undefined;
  };
}

/**
 * Runs `work` with a signal that aborts once the whole line has been silent for too long. Work that
 * fails after long on a live line is tried again: nginx drops a file that has waited for a minute.
 */
export async function untilStalled<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const stall = new AbortController();
  const countDown = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = countDown();
  const endWatch = watchActivity(() => {
    clearTimeout(timer);
    timer = countDown();
  });
  try {
    for (let tries = 1; ; tries++) {
      const started = Date.now();
      try {
        return await work(stall.signal);
      } catch (error) {
        const brief = Date.now() - started < STALL_MS;
        if (brief || stall.signal.aborted || tries === MOST_TRIES) throw error;
      }
    }
  } finally {
    clearTimeout(timer);
    endWatch();
  }
}
