import type { JSX } from "preact";
import type { Analysed } from "../../shared/operations";
import type { Refusal } from "../../shared/protocol";
import { sizeOf } from "../position/edits";
import { Term } from "../teaching/term";
import { FormList } from "../ui/forms";
import { explain, words } from "../words";
import { SetsChoice } from "./rules";

export function Summary({ answer, fresh }: { answer: Analysed; fresh: boolean }): JSX.Element {
  const { analysis, layout } = answer;
  const short = analysis.sets + layout.melds.length < 4 || !!layout.options.sets;
  return (
    <div class="card summary">
      <div class="headline">
        <output data-testid="shanten" data-value={fresh ? analysis.shanten : undefined}>
          <Term id="shanten">{words.common.shanten(analysis.shanten)}</Term>
        </output>
        <FormList forms={analysis.forms} shanten={analysis.shanten} />
      </div>
      {analysis.warnings.map((warning, index) => (
        // A hand that is still being tapped in is short, and that is no cause for alarm.
        <p
          key={index}
          class={sizeOf(layout) < 13 && warning.code === "hand_size" ? "fine-print" : "caveat"}
          data-testid="warning"
        >
          {explain(warning as Refusal)}
        </p>
      ))}
      {short && <SetsChoice sets={analysis.sets} />}
    </div>
  );
}
