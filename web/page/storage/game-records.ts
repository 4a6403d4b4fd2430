/** How a game's key and totals are made. */
import { crc32 } from "../../shared/crc32";
import type { GameSummary, Verdict } from "./game-schemas";

/** From the content, so that a game is kept once, whichever file it came in. */
export const gameId = (text: string): string =>
  `${crc32(new TextEncoder().encode(text)).toString(36)}-${text.length.toString(36)}`;

export const mistakesIn = (verdicts: readonly Verdict[]): Verdict[] =>
  verdicts.filter(({ decision }) => decision.mistake);

export function tallyOf(verdicts: readonly Verdict[]): NonNullable<GameSummary["tally"]> {
  const mistakes = mistakesIn(verdicts);
  const loss = mistakes.reduce((sum, { decision }) => sum + (decision.loss ?? 0), 0);
  return { decisions: verdicts.length, mistakes: mistakes.length, loss };
}
