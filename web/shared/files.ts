/** The site's files, and the one checked way to get them from the cache or the network. */
import { crc32 } from "./crc32";

export interface SiteFile {
  /** Relative to the site's root, with a content hash in the name. */
  readonly path: string;
  readonly size: number;
  readonly crc: number;
}

export type FileFault = "network" | "missing" | "damaged";

export class FileError extends Error {
  constructor(
    readonly fault: FileFault,
    readonly path: string,
  ) {
    super(`${fault}: ${path}`);
  }
}

export type Bytes = Uint8Array<ArrayBuffer>;

const STALL_MS = 20_000;

/** The Python worker replaces the global one while downloads may still be under way. */
const { fetch } = globalThis;

/** Writes to the cache go on in the background; only `allCached` waits for them. */
let saves: Promise<unknown> = Promise.resolve();

/** Puts off writing to the cache. The function returned lets it go on, and waits for it. */
export function holdSaves(): () => Promise<unknown> {
  let resume = (): void => {};
  saves = new Promise<void>((resolve) => {
    resume = resolve;
  });
  return () => {
    resume();
    return saves;
  };
}

/** Other sites, and other copies of ours, may share the origin: the name holds our root. */
export async function openCache(root: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`hairi ${root}`);
  } catch {
    return undefined;
  }
}

/** The file's verified bytes. Nothing enters the cache unverified, and a bad copy leaves it. */
export async function obtain(
  root: string,
  file: SiteFile,
  onBytes: (received: number) => void = () => {},
): Promise<Bytes> {
  const url = root + file.path;
  const cache = await openCache(root);
  const kept = await readCache(cache, url);
  if (kept && isIntact(kept, file)) {
    onBytes(file.size);
    return kept;
  }
  if (kept) await cache?.delete(url).catch(() => {});
  let bytes: Bytes;
  try {
    bytes = await download(url, file, "default", onBytes);
  } catch (error) {
    if (error instanceof FileError && error.fault === "network") throw error;
    // The browser's own cache may be holding a bad answer from earlier.
    bytes = await download(url, file, "reload", onBytes);
  }
  // Full or denied storage costs offline use, not this visit.
  saves = saves.then(() => cache?.put(url, new Response(bytes))).catch(() => {});
  return bytes;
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

function isIntact(bytes: Bytes, file: SiteFile): boolean {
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

async function download(
  url: string,
  file: SiteFile,
  cache: RequestCache,
  onBytes: (received: number) => void,
): Promise<Bytes> {
  const abort = new AbortController();
  let stall = setTimeout(() => abort.abort(), STALL_MS);
  try {
    const response = await fetch(url, { cache, signal: abort.signal });
    if (!response.ok || !response.body) throw new FileError("missing", file.path);
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (received + chunk.value.length > file.size) throw new FileError("damaged", file.path);
      bytes.set(chunk.value, received);
      received += chunk.value.length;
      onBytes(received);
      clearTimeout(stall);
      stall = setTimeout(() => abort.abort(), STALL_MS);
    }
    if (!isIntact(bytes.subarray(0, received), file)) throw new FileError("damaged", file.path);
    return bytes;
  } catch (error) {
    abort.abort();
    throw error instanceof FileError ? error : new FileError("network", file.path);
  } finally {
    clearTimeout(stall);
  }
}
