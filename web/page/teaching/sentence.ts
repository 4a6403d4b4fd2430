import type { Reason, TileName } from "../../shared/operations";
import { spell, tilesIn } from "../base/tiles";
import type { Teaching } from "../words/en/teaching";

const drawn = (tiles: readonly TileName[] = []): string => `{${spell(tiles)}}`;

export function sentenceOf(reason: Reason, teaching: Teaching, yaku: string): string {
  const [a, b] = [drawn(reason.tiles[0]), drawn(reason.tiles[1])];
  const [better, worse] = [drawn([reason.better]), drawn([reason.worse])];
  return teaching.reasons[reason.code]({ better, worse, a, b, yaku });
}

/** Words, and between them the tiles that were written in braces. */
export const piecesOf = (text: string): (string | TileName[])[] =>
  text.split(/\{([\dmpsz]+)\}/).map((piece, index) => (index % 2 ? tilesIn(piece) : piece));
