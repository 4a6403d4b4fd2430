/** Patches, which turn one file into another by replacing stretches of it. */
import type { Bytes } from "./files";

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly bytes: Uint8Array;
}

/** The edits must be in order, and must not overlap. */
export function splice(base: Uint8Array, edits: readonly Edit[]): Bytes {
  const growth = edits.reduce((sum, { start, end, bytes }) => sum + bytes.length - end + start, 0);
  const result = new Uint8Array(base.length + growth);
  let [read, written] = [0, 0];
  for (const { start, end, bytes } of edits) {
    result.set(base.subarray(read, start), written);
    written += start - read;
    result.set(bytes, written);
    written += bytes.length;
    read = end;
  }
  result.set(base.subarray(read), written);
  return result;
}

/** The edits that lead from the result of `splice` back to its base. */
export function reversed(base: Uint8Array, edits: readonly Edit[]): Edit[] {
  let shift = 0;
  return edits.map(({ start, end, bytes }) => {
    const moved = start + shift;
    shift += bytes.length - (end - start);
    return { start: moved, end: moved + bytes.length, bytes: base.subarray(start, end) };
  });
}

/** In 32-bit words: the number of edits, then each one's start, end and length. Then their bytes. */
export function writePatch(edits: readonly Edit[]): Bytes {
  const words = edits.flatMap(({ start, end, bytes }) => [start, end, bytes.length]);
  const head = new Uint8Array(Uint32Array.from([edits.length, ...words]).buffer);
  const appended = edits.map(({ bytes }) => ({ start: head.length, end: head.length, bytes }));
  return splice(head, appended);
}

export function readPatch(patch: Uint8Array): Edit[] {
  const view = new DataView(patch.buffer, patch.byteOffset, patch.length);
  const word = (index: number): number => view.getUint32(4 * index, true);
  let at = 4 * (1 + 3 * word(0));
  return Array.from({ length: word(0) }, (_, index) => {
    const bytes = patch.subarray(at, at + word(3 * index + 3));
    at += bytes.length;
    return { start: word(3 * index + 1), end: word(3 * index + 2), bytes };
  });
}
