import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, type Standing } from "../../web/page/yaku/arrange";

/** "a0 b3 c-": each yaku with its steps beyond the fastest route, or ruled out. */
const routes = (text: string): Record<string, Standing> =>
  Object.fromEntries(
    text
      .split(" ")
      .map(([id, steps]) => [
        id,
        steps === "-" ? { beyond: null, reason: "open" } : { beyond: Number(steps), reason: null },
      ]),
  );
const shown = (...given: Parameters<typeof arrange>): string =>
  Object.values(arrange(...given))
    .map((list) => list.join(""))
    .join("|");

const FIRST = routes("a0 b1 c1 d2 e2 f3 g4 h-");
const before = arrange(FIRST, null, null);

test("with none opened, the nearest come first", () => {
  assert.equal(shown(FIRST, null, null), "abcde|fg|h");
  assert.equal(shown(FIRST, "g", "g"), "abcdeg|f|h");
  assert.equal(shown(routes("g0 f1 e3 d3 c3 b4 a5 h-"), null, null, before), "gfed|cba|h");
});

test("opening one moves nothing", () => {
  for (const id of "abcdefg") assert.equal(shown(FIRST, null, id, before), "abcde|fg|h");
});

test("the opened one stays where it is as the hand changes", () => {
  const next = routes("g0 f1 e3 d3 c3 b4 a5 h-");
  assert.equal(shown(next, null, "b", before), "gbfed|ca|h");
  assert.equal(shown(next, null, "e", before), "gfdce|ba|h");
  assert.equal(shown(next, null, "f", before), "gedcb|fa|h");
  assert.equal(shown(routes("a0 c1 d2 e2 f3 g4 b- h-"), null, "b", before), "abcde|fg|h");
});
