/** What a tap does to an opponent's riichi. */
import type { Layout, Threat, TileName } from "../../shared/operations";
import { SIDES } from "./address";
import { type Edit, withoutAt } from "./edits";

export const threatAt = (layout: Layout, side: Threat["side"]): Threat =>
  layout.threats.find((threat) => threat.side === side) ?? { side, river: [], passed: [] };

const change =
  (
    side: Threat["side"],
    part: "river" | "passed",
    to: (tiles: readonly TileName[]) => TileName[],
  ): Edit =>
  (layout) => {
    const all = SIDES.map((one) => threatAt(layout, one));
    const threats = all.map((one) => (one.side === side ? { ...one, [part]: to(one[part]) } : one));
    return { ...layout, threats: threats.filter((threat) => threat.river.length) };
  };

export const addToThreat = (side: Threat["side"], part: "river" | "passed", tile: TileName): Edit =>
  change(side, part, (tiles) => [...tiles, tile]);

/** With its last discard, the riichi goes too. */
export const removeFromThreat = (
  side: Threat["side"],
  part: "river" | "passed",
  tile: TileName,
  index: number,
): Edit => change(side, part, (tiles) => withoutAt(tiles, tile, index));
