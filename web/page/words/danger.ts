import type { Danger, Risk } from "../../shared/operations";
import { words } from ".";

export function reasonOf({ reason, suji, walls, seen }: Risk): string {
  const tiles = (walls.length ? walls : suji).map(words.common.tile).join(" / ");
  return words.danger.reasons[reason](tiles, seen);
}

/** Against several, the reason that matters is that of the opponent it is likeliest to win for. */
export function mainReason({ risks }: Danger): string {
  const weight = (risk: Risk): number => risk.chance + Number(risk.reason !== "genbutsu");
  return reasonOf(risks.reduce((worst, risk) => (weight(risk) > weight(worst) ? risk : worst)));
}
