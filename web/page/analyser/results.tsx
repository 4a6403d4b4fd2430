import type { JSX } from "preact";
import type { Analysed } from "../../shared/operations";
import { Effective } from "../ui/effective";
import { Link } from "../ui/link";
import { TargetTiles } from "../ui/target";
import { common } from "../words/common";
import { fieldsOf } from "./address";
import { DiscardTable } from "./discard-table";
import { add } from "./edits";
import { StandardOnly } from "./rules";
import { edit } from "./session";
import { Summary } from "./summary";
import { words } from "./words";

export function Results({ answer, fresh }: { answer: Analysed; fresh: boolean }): JSX.Element {
  const { analysis, layout } = answer;
  return (
    <div class="answer" aria-busy={!fresh}>
      <Summary answer={answer} fresh={fresh} />
      <div class="card">
        {analysis.discards.length ? (
          <DiscardTable rows={analysis.discards} />
        ) : (
          <>
            <h2>
              {analysis.shanten ? common.effective : words.waits}
              <span class="total">{common.tiles(analysis.count)}</span>
            </h2>
            <div class="large">
              <Effective tiles={analysis.effective} onDraw={(tile) => edit(add("tiles", tile))} />
            </div>
          </>
        )}
        {analysis.forms.seven_pairs !== null && <StandardOnly options={layout.options} />}
      </div>
      <div class="card nearest">
        <h2>{common.nearest}</h2>
        <TargetTiles target={analysis.nearest} />
      </div>
      {[13, 14].includes(layout.tiles.length + 3 * layout.melds.length) && (
        <Link class="button" to={{ drill: "efficiency", ...fieldsOf(layout) }}>
          {words.practise}
        </Link>
      )}
    </div>
  );
}
