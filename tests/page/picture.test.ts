import assert from "node:assert/strict";
import { test } from "node:test";
import { placeTiles } from "../../web/page/share/lines";
import { layout } from "./support";

test("a meld is never split, at any width", () => {
  const hand = layout("q=12m (1111p) [0555s] (777z) (2222z)");
  for (let perLine = 4; perLine <= 20; perLine++) {
    const placed = placeTiles(hand, perLine);
    assert.ok(placed.every(({ column }) => column + 1 <= perLine));
    placed.splice(0, hand.tiles.length);
    for (const meld of hand.melds) {
      const lines = placed.splice(0, meld.tiles.length).map(({ line }) => line);
      assert.equal(new Set(lines).size, 1);
    }
  }
});

test("only a closed kan lies face down, and its red five shows", () => {
  const shown = placeTiles(layout("q=1m (1111p) [0555s]"), 18).map((one) =>
    one.faceDown ? "-" : one.tile,
  );
  assert.equal(shown.join(" "), "1m 1p 1p 1p 1p - 0s 5s -");
});
