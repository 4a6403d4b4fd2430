import type { JSX } from "preact";
import type { Analysed } from "../../shared/operations";
import { FormList } from "../ui/forms";
import { common } from "../words/common";
import { SetsChoice } from "./rules";

export function Summary({ answer, fresh }: { answer: Analysed; fresh: boolean }): JSX.Element {
  const { analysis, layout } = answer;
  const short = analysis.sets + layout.melds.length < 4 || !!layout.options.sets;
  return (
    <div class="card summary">
      <div class="headline">
        <output data-testid="shanten" data-value={fresh ? analysis.shanten : undefined}>
          {common.shanten(analysis.shanten)}
        </output>
        <FormList forms={analysis.forms} shanten={analysis.shanten} />
      </div>
      {short && <SetsChoice sets={analysis.sets} />}
    </div>
  );
}
