/** How players, hands and refusals are called. */
import type { HandHeading, LogErrors } from "../../shared/operations";
import type { Refusal } from "../../shared/protocol";
import type { GameSummary } from "../storage/game-schemas";
import { explain, words } from "../words";
import { gameWords } from "../words/games";

export const windName = (index: number): string => words.common.winds[index] as string;

export const playerName = ({ names }: GameSummary, player: number): string =>
  names[player]?.trim() || gameWords().player(player + 1);

export const handName = ({ round, number, honba }: HandHeading): string =>
  gameWords().handName(windName("ESWN".indexOf(round)), number, honba);

export function explainLog(error: { code: string; params: Refusal["params"] }): string {
  const { errors } = gameWords();
  if (!Object.hasOwn(errors, error.code)) return explain(error as Refusal);
  return (errors[error.code as keyof LogErrors] as (p: Refusal["params"]) => string)(error.params);
}
