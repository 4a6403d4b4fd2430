import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../../shared/operations";
import { go } from "../router";
import { forgetRound } from "../storage/history";
import { Link } from "../ui/link";
import { percent } from "../words/localized";
import type { Round } from "./round";
import { useKeys } from "./use-keys";
import { Verdict } from "./verdict";
import { words } from "./words";

const byOdds = ({ verdict }: Step): boolean =>
  verdict.asking === "discard" && verdict.ideal.win !== null;

/** What was kept, over the best possible. Chances and tiles do not add up, so chances prevail. */
export function score(steps: readonly Step[]): number {
  let [kept, possible] = [0, 0];
  for (const { verdict } of steps.some(byOdds) ? steps.filter(byOdds) : steps) {
    if (verdict.asking !== "discard") continue;
    kept += verdict.kept;
    possible += verdict.possible;
  }
  return possible ? kept / possible : 1;
}

function title(drill: string | undefined, steps: readonly Step[]): string {
  const last = steps.at(-1)?.verdict;
  if (drill !== "efficiency" || last?.asking !== "discard") return words.finished;
  const turns = steps.filter((step) => !step.answer.startsWith("kan")).length;
  return last.chosen.shanten <= 0 ? words.reached(turns) : words.outOfDraws;
}

export function Ending({ round, steps }: { round: Round; steps: readonly Step[] }): JSX.Element {
  const { fields } = round;
  const heading = useRef<HTMLHeadingElement>(null);
  const next = (): void => go(round.following);
  const again = async (): Promise<void> => {
    await forgetRound(fields);
    go({ ...fields }, "replace");
  };
  useKeys({ enter: next });
  useLayoutEffect(() => heading.current?.focus(), []);
  const last = steps.at(-1) as Step;
  return (
    <>
      <div class="card ending" data-testid="drill-end">
        <h2 ref={heading} tabIndex={-1}>
          {title(fields.drill, steps)}
        </h2>
        <dl class="figures">
          {(fields.drill === "efficiency" || fields.drill === "discard") && (
            <div>
              <dt>{steps.some(byOdds) ? words.oddsScore : words.score}</dt>
              <dd data-testid="score">{percent(score(steps))}</dd>
            </div>
          )}
          <div>
            <dt>{words.bestMoves}</dt>
            <dd>
              {words.position(steps.filter((step) => step.verdict.best).length, steps.length)}
            </dd>
          </div>
        </dl>
        <div class="buttons">
          <button type="button" class="button primary" onClick={next}>
            {words.next}
          </button>
          {fields.drill !== "review" && (
            <button type="button" class="button" onClick={again}>
              {words.again}
            </button>
          )}
        </div>
      </div>
      <Verdict step={last} latest withHand />
      <h2>{words.walkThrough}</h2>
      <ol class="stack walk">
        {steps.map((step, index) => (
          <li key={index}>
            <Verdict step={step} withHand>
              <Link to={step.question.card.fields}>{words.analyse}</Link>
            </Verdict>
          </li>
        ))}
      </ol>
    </>
  );
}
