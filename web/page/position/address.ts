/**
 * A layout to the fields of an address and back, so that tapping and our own links work before
 * Python has loaded. Any other text, and whether a layout is legal, is for the engine.
 */
import type { Layout } from "../../shared/operations";
import type { Fields } from "../router";

const OPTIONS = ["players", "sets", "form", "suits", "strict", "seat", "round", "kuitan"];
const TILES = "(?:\\d+[mps]|[1-7]+z){0,4}";
const LOOSE = new RegExp(`^${TILES}$`);
const HAND = new RegExp(`^${TILES}(?: ?(?:\\(${TILES}\\)|\\[${TILES}\\]))*$`);
const LONGEST = 200;

export function spell(tiles: readonly string[]): string {
  return tiles.map((tile, index) => (tiles[index + 1]?.[1] === tile[1] ? tile[0] : tile)).join("");
}

export function tilesIn(spelt: string): string[] {
  return [...spelt.matchAll(/\d(?=\d*([mpsz]))/g)].map((match) => match[0] + match[1]);
}

export function handText({ tiles, melds }: Pick<Layout, "tiles" | "melds">): string {
  const spelt = melds.map(({ tiles, closed }) =>
    closed ? `[${spell(tiles)}]` : `(${spell(tiles)})`,
  );
  return [spell(tiles), ...spelt].join(" ").trim();
}

export function fieldsOf(layout: Layout): Fields {
  const tiles = { q: handText(layout), seen: spell(layout.seen), dora: spell(layout.dora) };
  return Object.fromEntries(
    Object.entries({ ...tiles, ...layout.options }).filter(([, value]) => value),
  );
}

export function emptyLayout(fields: Fields): Layout {
  const options = Object.entries(fields).filter(([name]) => OPTIONS.includes(name));
  return { tiles: [], melds: [], seen: [], dora: [], options: Object.fromEntries(options) };
}

/** Undefined unless the tiles are spelt the way that `fieldsOf` spells them. */
export function layoutOf(fields: Fields): Layout | undefined {
  const { q = "", seen = "", dora = "" } = fields;
  if ((q + seen + dora).length > LONGEST) return undefined;
  if (!HAND.test(q) || !LOOSE.test(seen) || !LOOSE.test(dora)) return undefined;
  const [concealed = "", ...melds] = ` ${q}`.split(/(?=[([])/);
  return {
    ...emptyLayout(fields),
    tiles: tilesIn(concealed),
    melds: melds.map((meld) => ({ tiles: tilesIn(meld), closed: meld[0] === "[" })),
    seen: tilesIn(seen),
    dora: tilesIn(dora),
  };
}
