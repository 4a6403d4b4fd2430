import assert from "node:assert/strict";
import { test } from "node:test";
import { costliestFirst, lossCurve, nextToJudge } from "../../web/page/games/order";
import { readBackup } from "../../web/page/storage/backup";
import type { Verdict } from "../../web/page/storage/game-schemas";
import first from "../cases/export-v1.json";
import second from "../cases/export-v2.json";

const verdict = (loss: number | null, mistake = true): Verdict =>
  ({ step: loss, decision: { loss, mistake } }) as Verdict;

test("the hand in view is judged first, then the later ones, then the earlier", () => {
  assert.equal(nextToJudge([undefined, undefined, undefined], 1), 1);
  assert.equal(nextToJudge([undefined, [], undefined], 1), 2);
  assert.equal(nextToJudge([undefined, [], []], 1), 0);
  assert.equal(nextToJudge([[], [], []], 1), undefined);
});

test("only mistakes are listed and charted", () => {
  const byHand = [[verdict(100)], undefined, [verdict(900, false), verdict(300), verdict(null)]];
  const listed = costliestFirst(byHand).map(({ hand, decision }) => `${hand}:${decision.loss}`);
  assert.deepEqual(listed, ["2:300", "0:100", "2:null"]);
  assert.equal(
    lossCurve(byHand).join(" "),
    "0,0 0.5,0 0.5,100 2.5,100 2.5,400 2.75,400 2.75,400 3,400",
  );
});

const read = (value: object) => readBackup(new Blob([JSON.stringify(value)]));

test("both versions of the export are read whole", async () => {
  const { format, version, ...records } = second;
  assert.deepEqual(await read(second), records);
  const { answers, cards } = first;
  const added = { games: [], logs: [], verdicts: [], sets: [] };
  assert.deepEqual(await read(first), { answers, cards, ...added });
});

test("games whose records do not agree are refused", async () => {
  const [game, log, verdicts] = [second.games[0], second.logs[0], second.verdicts[0]];
  for (const [detail, change] of [
    ["logs[0]", { logs: [{ ...log, text: log?.text.replace("1", "2") }] }],
    ["games[0]", { logs: [] }],
    ["games[0]", { games: [{ ...game, names: ["A", "B", "C"], seat: 3 }] }],
    ["logs[0]", { games: [] }],
    ["verdicts[0]", { verdicts: [{ ...verdicts, hand: 9 }] }],
  ] as const) {
    await assert.rejects(read({ ...second, ...change }), { reason: "damaged", detail });
  }
});
