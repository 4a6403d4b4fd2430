import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Standing, Step } from "../../shared/operations";
import { go } from "../base/router";
import { forgetRound } from "../storage/history";
import { Link } from "../ui/link";
import { words } from "../words";
import { percent } from "../words/format";
import type { Round } from "./round";
import { useKeys } from "./use-keys";
import { Verdict } from "./verdict";

function title(drill: string | undefined, steps: readonly Step[]): string {
  const last = steps.at(-1)?.verdict;
  if (drill !== "efficiency" || last?.asking !== "discard") return words.practice.finished;
  const turns = steps.at(-1)?.question.turn ?? 0;
  return last.chosen.shanten <= 0 ? words.practice.reached(turns) : words.practice.outOfDraws;
}

export function Ending({
  round,
  steps,
  standing,
}: {
  round: Round;
  steps: readonly Step[];
  standing: Standing;
}): JSX.Element {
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
          {standing.score !== null && fields.drill !== "review" && (
            <div>
              <dt>{words.practice.scores[standing.grading]}</dt>
              <dd data-testid="score">{percent(standing.score)}</dd>
            </div>
          )}
          <div>
            <dt>{words.practice.bestMoves}</dt>
            <dd>{words.practice.position(standing.best, steps.length)}</dd>
          </div>
        </dl>
        <div class="buttons">
          <button type="button" class="button primary" onClick={next}>
            {words.practice.next}
          </button>
          {fields.drill !== "review" && (
            <button type="button" class="button" onClick={again}>
              {words.practice.again}
            </button>
          )}
        </div>
      </div>
      <Verdict step={last} latest withHand />
      <h2>{words.practice.walkThrough}</h2>
      <ol class="stack walk">
        {steps.map((step, index) => (
          <li key={index}>
            <Verdict step={step} withHand>
              <Link to={step.question.card.fields}>{words.practice.analyse}</Link>
            </Verdict>
          </li>
        ))}
      </ol>
    </>
  );
}
