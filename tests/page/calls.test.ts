import assert from "node:assert/strict";
import { test } from "node:test";
import { withCall } from "../../web/page/position/calls";
import { layout, spelt } from "./support";

const FULL = "q=123m456p78s11377z";
const CASES = [
  [FULL, "chi", "7s", "q=123m456p11377z (789s)"],
  [FULL, "pon", "7z", "q=123m456p78s113z (777z)"],
  [FULL, "chi", "1m", "q=456p78s11377z (123m)"],
  [FULL, "pon", "3z", undefined],
  [FULL, "chi", "1s", undefined],
  [`${FULL}&seen=77z`, "pon", "7z", "q=123m456p78s113z (777z)&seen=7z"],
  [`${FULL}&river=77z`, "pon", "7z", undefined],
  ["q=123m456p78s113377z", "pon", "7z", undefined],
  ["q=123m456p78s11z", "chi", "7s", "q=123m456p78s11z (789s)"],
  ["q=23m11z", "pon", "1z", "q=23m (111z)"],
  ["q=123m05p789s11377z", "pon", "5p", "q=123m789s11377z (055p)"],
  ["q=123m456p78s11177z", "kan", "1z", "q=123m456p78s77z (1111z)"],
  ["q=123m456p78s111177z", "closed", "1z", "q=123m456p78s77z [1111z]"],
  ["q=123m456p78s117z (777z)", "kan", "7z", "q=123m456p78s11z (7777z)"],
  ["q=78s11z&players=3", "chi", "7s", undefined],
  ["q=78s11z&players=3", "north", "4z", "q=78s11z&players=3&norths=1"],
  ["q=123456p789s11224z&players=3", "north", "4z", "q=123456p789s1122z&players=3&norths=1"],
  ["q=78s11z", "north", "4z", undefined],
] as const;

for (const [before, mode, tile, after] of CASES) {
  test(`${mode} ${tile} on ${before}`, () => {
    const called = withCall(layout(before), mode, tile);
    assert.equal(called && spelt({ layout: called }), after);
  });
}
