/** The site's files, and the one checked way to get them from the cache or the network. */
import { crc32 } from "./crc32";
import { reportActivity, untilStalled } from "./line";

export interface SiteFile {
  /** Relative to the site's root, with a content hash in the name. */
  readonly path: string;
  readonly size: number;
  readonly crc: number;
}

export type FileFault = "network" | "missing" | "unavailable" | "damaged";

export class FileError extends Error {
  constructor(
    readonly fault: FileFault,
    readonly path: string,
  ) {
    super(`${fault}: ${path}`);
  }
}

export const isNotFound = (status: number): boolean => status === 404 || status === 410;

export type Bytes = Uint8Array<ArrayBuffer>;

/** The Python worker replaces the global one while downloads may still be under way. */
const { fetch } = globalThis;

/** Writes to the cache go on in the background; only `allCached` waits for them. */
let saves: Promise<unknown> = Promise.resolve();
let resumeSaves = (): void => {};

/** Puts off writing to the cache. The function returned lets it go on, and waits for it. */
export function holdSaves(): () => Promise<unknown> {
  saves = new Promise<void>((resolve) => {
    resumeSaves = resolve;
  });
  return () => {
    resumeSaves();
    return saves;
  };
}

/** Other sites, and other copies of ours, may share the origin: the name holds our root. */
export const cacheName = (root: string): string => `hairi ${root}`;

export async function openCache(root: string): Promise<Cache | undefined> {
  try {
    return await caches.open(cacheName(root));
  } catch {
    return undefined;
  }
}

/** The file's verified bytes, from the cache or the network. */
export function obtain(
  root: string,
  file: SiteFile,
  onBytes: (received: number) => void = () => {},
): Promise<Bytes> {
  const url = root + file.path;
  return obtainBy(root, file, () =>
    download(url, file, "default", onBytes).catch((error: FileError) => {
      if (error.fault === "network") throw error;
      // The browser's own cache may be holding a bad answer from earlier.
      return download(url, file, "reload", onBytes);
    }),
  ).then((bytes) => {
    onBytes(file.size);
    return bytes;
  });
}

/** A bad copy leaves the cache. */
async function fromCache(root: string, file: SiteFile): Promise<Bytes | undefined> {
  const cache = await openCache(root);
  const kept = await readCache(cache, root + file.path);
  if (!kept || isIntact(kept, file)) return kept;
  await cache?.delete(root + file.path).catch(() => {});
  return undefined;
}

/** From the cache, or else as `produce` gives it, which must have verified it. */
export async function obtainBy(
  root: string,
  file: SiteFile,
  produce: () => Promise<Bytes>,
): Promise<Bytes> {
  const kept = await fromCache(root, file);
  if (kept) return kept;
  const cache = await openCache(root);
  const endTurn = cache && (await takeTurn(root + file.path));
  try {
    const keptMeanwhile = await fromCache(root, file);
    const bytes = keptMeanwhile ?? (await produce());
    const save = () => keptMeanwhile ?? cache?.put(root + file.path, new Response(bytes));
    // Full or denied storage costs offline use, not this visit.
    saves = saves.then<unknown>(save).then(endTurn, endTurn);
    return bytes;
  } catch (error) {
    endTurn?.();
    throw error;
  }
}

/** Hosts do not compress archives, so ours come gzipped whole, under a neutral extension. */
export async function gunzip(download: Promise<Bytes>): Promise<Bytes> {
  const stream = new Blob([await download]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Waits while another thread or tab fetches this file, so that it is fetched once. Resolves with a
 * function that ends the turn. Without locks, or when the other has stalled, it goes ahead.
 */
function takeTurn(url: string): Promise<() => void> {
  return new Promise((start) => {
    const hold = (): Promise<void> => new Promise((end) => start(() => end()));
    const request = async (): Promise<void> =>
      navigator.locks.request(url, { ifAvailable: true }, (free) => {
        if (free) return hold();
        resumeSaves(); // The other may in turn be waiting for a file of ours.
        return untilStalled((signal) => navigator.locks.request(url, { signal }, hold));
      });
    request().catch(() => start(() => {}));
  });
}

/** Obtains the files side by side, reporting the share of their bytes that has arrived. */
export function obtainEach<const Files extends readonly SiteFile[]>(
  root: string,
  files: Files,
  onShare: (share: number) => void,
): { [Index in keyof Files]: Promise<Bytes> } {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const received = files.map(() => 0);
  const downloads = files.map((file, index) =>
    obtain(root, file, (bytes) => {
      received[index] = bytes;
      onShare(received.reduce((sum, part) => sum + part) / total);
    }),
  );
  return downloads as { [Index in keyof Files]: Promise<Bytes> };
}

export async function allCached(root: string, files: readonly SiteFile[]): Promise<boolean> {
  await saves;
  const keys = await (await openCache(root))?.keys().catch(() => []);
  const urls = new Set(keys?.map((key) => key.url));
  return files.every((file) => urls.has(root + file.path));
}

export function isIntact(bytes: Bytes, file: SiteFile): boolean {
  return bytes.length === file.size && crc32(bytes) === file.crc;
}

async function readCache(cache: Cache | undefined, url: string): Promise<Bytes | undefined> {
  try {
    const response = await cache?.match(url);
    return response && new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

function download(
  url: string,
  file: SiteFile,
  cache: RequestCache,
  onBytes: (received: number) => void,
): Promise<Bytes> {
  return untilStalled(async (signal) => {
    // At its usual priority, a big file would hold up the scripts that the page asks for after it.
    const response = await fetch(url, { cache, signal, priority: "low" });
    if (!response.ok || !response.body) {
      throw new FileError(isNotFound(response.status) ? "missing" : "unavailable", file.path);
    }
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (received + chunk.value.length > file.size) {
        reader.cancel().catch(() => {});
        throw new FileError("damaged", file.path);
      }
      bytes.set(chunk.value, received);
      received += chunk.value.length;
      onBytes(received);
      reportActivity();
    }
    if (!isIntact(bytes.subarray(0, received), file)) throw new FileError("damaged", file.path);
    return bytes;
  }).catch((error) => {
    throw error instanceof FileError ? error : new FileError("network", file.path);
  });
}
