// Remembers the answers of Majiang's shanten, on which its bots spend most of their time.
// They make the same moves, in a third of the time.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Majiang from "@kobalab/majiang-core";

const { Util } = Majiang;
const index = createRequire(import.meta.url).resolve("@kobalab/majiang-core");
const path = index.replace(/index\.js$/, "xiangting.js");
// The package keeps to itself the function that splits a suit into sets and partial sets.
const splitSuit = new Function("module", `${readFileSync(path, "utf8")}; return mianzi;`)({});

function keep(map, key, value) {
  map.set(key, value);
  return value;
}

const classes = new Map();
const suits = new Map();
const PLACE = [0, 1, 6, 6 ** 2, 6 ** 3, 6 ** 4, 6 ** 5, 6 ** 6, 6 ** 7, 6 ** 8].map((n) => n | 0);

/** Suits of one class are split alike, with or without any one pair, so they count the same. */
function describe(counts) {
  const paired = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((n) => counts[n] >= 2);
  const split = (tiles) => JSON.stringify(splitSuit([...tiles]));
  const withoutPair = new Set(paired.map((n) => split(counts.with(n, counts[n] - 2))));
  const name = split(counts) + [...withoutPair].sort();
  if (!classes.has(name)) classes.set(name, classes.size);
  const orphans = (counts[1] > 0) + (counts[9] > 0);
  return { class: classes.get(name), pairs: paired.length, orphans, drawn: Array(10).fill(null) };
}

function suitOf(counts) {
  let key = 0;
  for (let n = 1; n <= 9; n++) key += PLACE[n] * counts[n];
  return suits.get(key) ?? keep(suits, key, describe(counts));
}

const HONOUR_WEIGHT = [0, 1, 8, 64, 64, 64];

/** In octal: how many kinds are held three times or more, twice, and once. */
function honoursOf(counts) {
  let key = 0;
  for (let n = 1; n <= 7; n++) key += HONOUR_WEIGHT[counts[n]];
  return key;
}

const standard = new Map();

function shantenOf(hand, m, p, s, z) {
  const key = (m.class << 20) | (p.class << 10) | s.class;
  const rest = (z * 5 + hand._fulou.length) * 2 + (hand._zimo?.length > 2 ? 1 : 0);
  const known = standard.get(key) ?? keep(standard, key, new Map());
  let least = known.get(rest) ?? keep(known, rest, Util.xiangting_yiban(hand));
  if (hand._fulou.length) return least;
  // The other two forms are counted only where they could be nearer.
  const honourPairs = (z >> 6) + ((z >> 3) & 7);
  if (6 - m.pairs - p.pairs - s.pairs - honourPairs < least) {
    least = Math.min(least, Util.xiangting_qidui(hand));
  }
  if (12 - m.orphans - p.orphans - s.orphans - honourPairs - (z & 7) < least) {
    least = Math.min(least, Util.xiangting_guoshi(hand));
  }
  return least;
}

Util.xiangting = (hand) => {
  const { m, p, s, z } = hand._bingpai;
  return shantenOf(hand, suitOf(m), suitOf(p), suitOf(s), honoursOf(z));
};

const NAMES = [..."mpsz"].map((suit) => PLACE.map((_, n) => suit + n));
const { tingpai } = Util;

Util.tingpai = (hand, measure) => {
  if (measure || hand._zimo) return tingpai(hand, measure);
  const { m, p, s, z } = hand._bingpai;
  const counts = [m, p, s, z];
  const parts = [suitOf(m), suitOf(p), suitOf(s), honoursOf(z)];
  const now = shantenOf(hand, parts[0], parts[1], parts[2], parts[3]);
  const found = [];
  for (let i = 0; i < 4; i++) {
    const held = counts[i];
    const before = parts[i];
    for (let n = 1; n < held.length; n++) {
      if (held[n] >= 4) continue;
      held[n]++;
      if (i < 3) before.drawn[n] ??= suitOf(held);
      parts[i] = i < 3 ? before.drawn[n] : honoursOf(held);
      if (shantenOf(hand, parts[0], parts[1], parts[2], parts[3]) < now) found.push(NAMES[i][n]);
      held[n]--;
    }
    parts[i] = before;
  }
  return found;
};

for (const name of ["valid_pai", "valid_mianzi"]) {
  const check = Majiang.Shoupai[name];
  const known = new Map();
  Majiang.Shoupai[name] = (text) => known.get(text) ?? keep(known, text, check(text));
}
