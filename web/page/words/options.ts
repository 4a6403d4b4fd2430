import type { Options } from "../../shared/operations";
import { words } from ".";

export const WINDS = ["E", "S", "W", "N"] as const;

export const windName = (wind: string): string =>
  words.common.winds[(WINDS as readonly string[]).indexOf(wind)] ?? wind;

/** The options that differ from their defaults, each in a few words. Norths show as tiles. */
export function namedOptions({ norths: _, ...options }: Options): string[] {
  const names: Record<keyof typeof options, (value: string) => string> = words.options.inForce;
  return Object.entries(options).map(([name, value]) =>
    names[name as keyof typeof options](
      name === "seat" || name === "round" ? windName(value) : value,
    ),
  );
}
