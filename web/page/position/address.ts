/**
 * A layout to the fields of an address and back, so that tapping and our own links work before
 * Python has loaded. Any other text, and whether a layout is legal, is for the engine.
 */
import { FACTS, type Layout, type Options, RULES, type Threat } from "../../shared/operations";
import type { Fields } from "../base/router";
import { spell, tilesIn } from "../base/tiles";

export const DEFAULTS = { ...RULES, ...FACTS };
export const SIDES = ["left", "across", "right"] as const;
const TILE_FIELDS = ["q", "seen", "river", "dora", ...SIDES];

const TILES = "(?:\\d+[mps]|[1-7]+z)*";
const LOOSE = new RegExp(`^${TILES}$`);
const HAND = new RegExp(`^${TILES}(?: ?(?:\\(${TILES}\\)|\\[${TILES}\\]))*$`);
const LONGEST = 300;

const only = (names: readonly string[], fields: object): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));

/** Those that differ from their defaults. A value from a link may be one that Python refuses. */
export function optionsIn(fields: object, among: object = DEFAULTS): Options {
  const given = Object.entries(only(Object.keys(among), fields));
  const differs = ([name, value]: [string, string]): boolean =>
    !!value && value !== DEFAULTS[name as keyof Options];
  return Object.fromEntries(given.filter(differs));
}

/** Without the fields that only choose a view. */
export const positionIn = (fields: Fields): Fields =>
  only([...TILE_FIELDS, ...Object.keys(DEFAULTS)], fields);

export function handText({ tiles, melds }: Pick<Layout, "tiles" | "melds">): string {
  const spelt = melds.map(({ tiles, closed }) =>
    closed ? `[${spell(tiles)}]` : `(${spell(tiles)})`,
  );
  return [spell(tiles), ...spelt].join(" ").trim();
}

export const sidesFor = ({ options }: Layout): Threat["side"][] =>
  SIDES.filter((side) => side !== "across" || options.players !== "3");

export const threatText = ({ river, passed }: Threat): string =>
  spell(river) + (passed.length ? `*${spell(passed)}` : "");

export function fieldsOf(layout: Layout): Fields {
  const { seen, river, indicators, options } = layout;
  const tiles = { seen: spell(seen), river: spell(river), dora: spell(indicators) };
  const threats = layout.threats.map((threat) => [threat.side, threatText(threat)]);
  // In the table's order, so that one position has one address.
  const ordered = Object.keys(DEFAULTS).map((name) => [name, options[name as keyof Options]]);
  const all = [["q", handText(layout)], ...Object.entries(tiles), ...threats, ...ordered];
  return Object.fromEntries(all.filter(([, value]) => value));
}

export function emptyLayout(options: Options): Layout {
  return { tiles: [], melds: [], river: [], seen: [], indicators: [], threats: [], options };
}

/** Undefined unless the tiles are spelt the way that `fieldsOf` spells them. */
export function layoutOf(fields: Fields): Layout | undefined {
  const { q = "", seen = "", river = "", dora = "" } = fields;
  if ((q + seen + river + dora).length > LONGEST) return undefined;
  if (!HAND.test(q) || ![seen, river, dora].every((text) => LOOSE.test(text))) return undefined;
  const threats: Threat[] = [];
  for (const side of SIDES.filter((name) => fields[name])) {
    const [own = "", passed = "", ...more] = fields[side]?.split("*") ?? [];
    const plain = [own, passed].every((text) => text.length < LONGEST && LOOSE.test(text));
    if (!plain || !own || more.length) return undefined;
    threats.push({ river: tilesIn(own), passed: tilesIn(passed), side });
  }
  const [concealed = "", ...melds] = ` ${q}`.split(/(?=[([])/);
  return {
    tiles: tilesIn(concealed),
    melds: melds.map((meld) => ({ tiles: tilesIn(meld), closed: meld[0] === "[" })),
    river: tilesIn(river),
    seen: tilesIn(seen),
    indicators: tilesIn(dora),
    threats,
    options: optionsIn(fields),
  };
}

/** As much of a link as can be laid out without Python. */
export function plainPartOf(fields: Fields): Layout {
  const plain = Object.entries(fields).filter(([name, text]) => layoutOf({ [name]: text }));
  return layoutOf(Object.fromEntries(plain)) ?? emptyLayout(optionsIn(fields));
}
