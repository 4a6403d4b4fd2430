/** Where the picture puts a hand's tiles, in tile widths and lines. */
import type { Layout, TileName } from "../../shared/operations";

const MELD_GAP = 0.5;

export interface Placed {
  tile: TileName;
  faceDown: boolean;
  column: number;
  line: number;
}

/** Loose tiles run on from line to line. A meld moves to the next line whole. */
export function placeTiles(
  { tiles, melds }: Pick<Layout, "tiles" | "melds">,
  perLine: number,
): Placed[] {
  const placed: Placed[] = [];
  let [column, line] = [0, 0];
  const put = (group: readonly TileName[], gap: number, closed: boolean): void => {
    if (column) column += gap;
    if (column + group.length > perLine) [column, line] = [0, line + 1];
    group.forEach((tile, index) => {
      placed.push({ tile, faceDown: closed && index % 3 === 0, column: column++, line });
    });
  };
  for (const tile of tiles) put([tile], 0, false);
  for (const { tiles, closed } of melds) {
    // A closed kan shows its middle two, and one of those is the red five if it has one.
    put(closed ? [...tiles.slice(3), ...tiles.slice(0, 3)] : tiles, MELD_GAP, closed);
  }
  return placed;
}
