/** A problem set as it travels: the same JSON in a file, and in base64url in a link's fragment. */
import { parse, Refused, readJson } from "./backup";
import type { ProblemSet } from "./records";
import { problemSet } from "./schemas";

const FORMAT = "hairi-set";
const VERSION = 1;
export const MAX_SET_BYTES = 500_000;
/** Messengers cut longer links, so a larger set goes as a file. */
const MAX_LINK = 16_000;

export const setAsJson = (set: ProblemSet): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...set });

/** Throws `Refused`. */
export async function readSet(file: Blob): Promise<ProblemSet> {
  const json = await readJson(file, { format: FORMAT, version: VERSION, bytes: MAX_SET_BYTES });
  return parse(problemSet, json);
}

export function fragmentOf(set: ProblemSet): string | null {
  const bytes = new TextEncoder().encode(setAsJson(set));
  if (bytes.length > (MAX_LINK * 3) / 4) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  return `#${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function readFragment(fragment: string): Promise<ProblemSet> {
  let bytes: string;
  try {
    bytes = atob(fragment.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    throw new Refused("notJson");
  }
  return readSet(new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]));
}
