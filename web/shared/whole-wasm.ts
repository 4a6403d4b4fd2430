/** Pyodide's wasm is on the host in two parts. The device joins them, and keeps the whole. */
import { type Bytes, FileError, gunzip, isIntact, obtain, obtainBy, type SiteFile } from "./files";
import { readPatch, splice } from "./splice";

export interface SplitWasm {
  /** A module of its own, which is enough for a first answer. */
  readonly small: SiteFile;
  /** The patch that makes it whole. */
  readonly rest: SiteFile;
  /** Named for Pyodide's bytes alone, so that a release with another split fetches nothing. */
  readonly whole: SiteFile;
}

export function obtainWhole(
  root: string,
  { small, rest, whole }: SplitWasm,
  onShare: (share: number) => void = () => {},
  smallAtHand?: Bytes,
): Promise<Bytes> {
  return obtainBy(root, whole, async () => {
    const [base, patch] = await Promise.all([
      smallAtHand ?? obtain(root, small),
      gunzip(obtain(root, rest, (received) => onShare(received / rest.size))),
    ]);
    const bytes = splice(base, readPatch(patch));
    if (!isIntact(bytes, whole)) throw new FileError("damaged", rest.path);
    return bytes;
  });
}
