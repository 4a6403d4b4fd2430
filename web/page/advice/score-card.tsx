import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Analysed, TileName } from "../../shared/operations";
import { kindOf } from "../base/tiles";
import { useJob } from "../engine/use-job";
import { fieldsOf } from "../position/address";
import { Segments, Select, Switch } from "../ui/controls";
import { ScoreSheet } from "../ui/score-sheet";
import { explain, words } from "../words";

/** A complete hand's score. The hand does not say how it was won, so the player does. */
export function ScoreCard({ answer }: { answer: Analysed }): JSX.Element {
  const { tiles, melds } = answer.layout;
  const [chosen, choose] = useState("");
  const [way, setWay] = useState<"tsumo" | "ron">("tsumo");
  const [inRiichi, setRiichi] = useState(false);
  const kinds = [...new Set(tiles.map(kindOf))];
  const closed = melds.every((meld) => meld.closed);
  const win = kinds.includes(chosen as TileName) ? (chosen as TileName) : null;
  const [tsumo, riichi] = [way === "tsumo", closed && inRiichi];
  const job = useJob("score_hand", { fields: fieldsOf(answer.layout), win, tsumo, riichi });
  const score = job.result ?? job.previous;
  return (
    <div class="card" data-testid="score-card">
      <div class="score-result" aria-live="polite">
        {job.error ? (
          <p class="caveat">{explain(job.error)}</p>
        ) : (
          score && <ScoreSheet score={score} />
        )}
      </div>
      <Segments
        label={words.score.way}
        value={way}
        options={(["tsumo", "ron"] as const).map((name) => [name, words.advice.waits[name]])}
        onChange={setWay}
      />
      <Select
        label={words.score.winningTile}
        value={win ?? ""}
        options={[
          ["", words.score.dearest(!win && score ? words.common.tile(score.win) : "")],
          ...kinds.map((kind) => [kind, words.common.tile(kind)] as const),
        ]}
        onChange={choose}
      />
      {closed && <Switch label={words.score.yaku.riichi} checked={riichi} onChange={setRiichi} />}
    </div>
  );
}
