/** What a tap does to the layout. The engine judges the outcome. */
import type { Layout, Meld } from "../../shared/operations";
import { kindOf } from "../ui/tile";
import { emptyLayout } from "./address";

export type Edit = (layout: Layout) => Layout;
export type Place = "tiles" | "seen" | "dora";

const rank = (tile: string): number =>
  "mpsz".indexOf(tile[1] as string) * 10 + (Number(tile[0]) || 4.5);

const sorted = (tiles: readonly string[]): string[] => [...tiles].sort((a, b) => rank(a) - rank(b));

function visible({ tiles, melds, seen, dora }: Layout): string[] {
  return [...tiles, ...melds.flatMap((meld) => meld.tiles), ...seen, ...dora];
}

/** The picker offers one red five a suit; text may name more. */
export function copiesLeft(layout: Layout): (tile: string) => number {
  const taken: Record<string, number> = {};
  for (const tile of visible(layout)) {
    const kind = kindOf(tile);
    taken[kind] = (taken[kind] ?? 0) + 1;
    if (tile !== kind) taken[tile] = 1;
  }
  return (tile) => {
    const kind = kindOf(tile);
    if (layout.options.players === "3" && /[2-8]m/.test(kind)) return 0;
    const left = 4 - (taken[kind] ?? 0);
    return Math.max(0, tile === kind ? left : Math.min(left, 1 - (taken[tile] ?? 0)));
  };
}

export const add =
  (place: Place, tile: string): Edit =>
  (layout) => ({ ...layout, [place]: sorted([...layout[place], tile]) });

export const remove =
  (place: Place, tile: string): Edit =>
  (layout) => {
    const index = layout[place].indexOf(tile);
    return { ...layout, [place]: layout[place].filter((_, other) => other !== index) };
  };

export const addMeld =
  (meld: Meld): Edit =>
  (layout) => ({ ...layout, melds: [...layout.melds, meld] });

export const removeMeld =
  (meld: Meld): Edit =>
  (layout) => ({ ...layout, melds: layout.melds.filter((other) => other !== meld) });

/** The discard stays visible, so that the live counts hold. A plain five goes before a red one. */
export const play =
  (discard: string, draw?: string): Edit =>
  (layout) => {
    const tile = layout.tiles.findLast((held) => kindOf(held) === discard);
    if (!tile) return layout;
    const discarded = add("seen", tile)(remove("tiles", tile)(layout));
    return draw ? add("tiles", draw)(discarded) : discarded;
  };

/** An empty value goes back to the default. */
export const setOption =
  (name: string, value: string): Edit =>
  (layout) => ({ ...layout, options: { ...layout.options, [name]: value } });

/** The rules stay, but a number of sets, or a drill's suits, belong to the hand before. */
export const startOver =
  (tiles: readonly string[]): Edit =>
  (layout) => ({ ...emptyLayout({ ...layout.options, sets: "", suits: "" }), tiles });
