import type { JSX } from "preact";
import type { Analysed } from "../../shared/operations";
import { common } from "../words/common";
import { SetsChoice } from "./rules";
import { words } from "./words";

const FORMS = ["standard", "seven_pairs", "thirteen_orphans"] as const;

export function Summary({ answer, fresh }: { answer: Analysed; fresh: boolean }): JSX.Element {
  const { analysis, layout } = answer;
  const short = analysis.sets + layout.melds.length < 4 || !!layout.options.sets;
  return (
    <div class="card summary">
      <div class="headline">
        <output data-testid="shanten" data-value={fresh ? analysis.shanten : undefined}>
          {common.shanten(analysis.shanten)}
        </output>
        {analysis.forms.seven_pairs !== null && (
          <dl class="forms">
            {FORMS.map((form) => (
              <div key={form} class={analysis.forms[form] === analysis.shanten ? "leading" : ""}>
                <dt>{words[form]}</dt>
                <dd>{analysis.forms[form]}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {short && <SetsChoice options={layout.options} sets={analysis.sets} />}
    </div>
  );
}
