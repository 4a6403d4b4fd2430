import type { ComponentChildren, JSX } from "preact";
import type {
  DiscardVerdict,
  Outcome,
  Step,
  TileName,
  WaitsVerdict,
} from "../../shared/operations";
import { entriesOf, kindOf } from "../base/tiles";
import { Effective } from "../ui/effective";
import { FormList } from "../ui/forms";
import { TargetTiles } from "../ui/target";
import { Tile } from "../ui/tile";
import { words } from "../words";
import { percent, points } from "../words/format";
import { PastHand } from "./board";

function Line({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="line">
      <small>{label}</small>
      {children}
    </div>
  );
}

const tilesOf = (tiles: readonly TileName[]): JSX.Element => (
  <div class="tiles">
    {tiles.map((tile) => (
      <Tile key={tile} tile={tile} />
    ))}
  </div>
);

function Played({
  label,
  option,
  digits,
}: {
  label: string;
  option: Outcome;
  digits: number;
}): JSX.Element {
  return (
    <div class="played">
      <div class="played-tile">
        <small>{label}</small>
        <Tile tile={option.tile} />
      </div>
      <div>
        <p>
          {option.kan && `${words.common.closedKan} · `}
          {words.common.shanten(option.shanten)} · <b>{words.common.tiles(option.count)}</b>{" "}
          {option.points !== null && `· ${words.practice.expects(points(option.points))} `}
          {option.win !== null && `· ${words.practice.wins(percent(option.win, digits))} `}
          {option.furiten && <span class="badge warning">{words.common.furiten}</span>}
        </p>
        <Effective tiles={option.effective} />
      </div>
    </div>
  );
}

/** Enough digits that two chances which differ do not read the same. */
function digitsFor({ chosen, ideal }: DiscardVerdict): number {
  const differ = (digits: number): boolean =>
    percent(chosen.win ?? 0, digits) !== percent(ideal.win ?? 0, digits);
  return chosen.points === null ? ([1, 2, 3, 4].find(differ) ?? 1) : 1;
}

const isSecondBest = (verdict: DiscardVerdict): boolean =>
  verdict.best && verdict.kept < verdict.possible * (1 - 1e-9);

function Discards({ verdict }: { verdict: DiscardVerdict }): JSX.Element {
  const text = words.practice;
  const compared = !verdict.best || isSecondBest(verdict);
  const shown = [verdict.chosen, ...(compared ? [verdict.ideal] : [])];
  const ties = verdict.ties.filter((tile) =>
    shown.every((one) => one.kan || tile !== kindOf(one.tile)),
  );
  const digits = verdict.best ? 1 : digitsFor(verdict);
  const ideal = verdict.grading === "advice" ? words.advice.advised : words.common.best;
  return (
    <>
      <Played label={text.yours} option={verdict.chosen} digits={digits} />
      {compared && <Played label={ideal} option={verdict.ideal} digits={digits} />}
      {!verdict.best && verdict.grading === "odds" && (
        <p>{text.lost(((verdict.possible - verdict.kept) * 100).toFixed(Math.max(2, digits)))}</p>
      )}
      {verdict.left_dead_wait && <p>{text.leftDeadWait}</p>}
      {verdict.wasted_red && <p class="caveat">{text.wastedRed}</p>}
      {compared && verdict.margin > 0 && <small>{text.margin(percent(verdict.margin))}</small>}
      {ties.length > 0 && <Line label={words.practice.tied}>{tilesOf(ties)}</Line>}
      {Object.keys(verdict.given_up).length > 0 && (
        <Line label={words.practice.givenUp}>
          <Effective tiles={verdict.given_up} />
        </Line>
      )}
    </>
  );
}

function Waits({ verdict }: { verdict: WaitsVerdict }): JSX.Element {
  return (
    <>
      {entriesOf(verdict.splits).map(([wait, target]) => (
        <div key={wait} class="split">
          <Tile tile={wait} />
          <div>
            {verdict.missed.includes(wait) && (
              <span class="badge warning">{words.practice.missed}</span>
            )}
            <TargetTiles target={target} />
          </div>
        </div>
      ))}
      {verdict.wrong.length > 0 && (
        <Line label={words.practice.notWaits}>{tilesOf(verdict.wrong)}</Line>
      )}
    </>
  );
}

function headline({ answer, verdict }: Step): string {
  if (!answer) return words.practice.timeUp;
  if (verdict.asking !== "discard")
    return verdict.best ? words.practice.correct : words.practice.incorrect;
  if (isSecondBest(verdict)) return words.practice.sound;
  return verdict.best
    ? words.practice.right
    : verdict.step_back
      ? words.practice.stepBack
      : words.practice.worse;
}

interface VerdictProps {
  step: Step;
  /** The verdict on the last move, as opposed to one in the walk-through. */
  latest?: boolean;
  withHand: boolean;
  children?: ComponentChildren;
}

export function Verdict({ step, latest, withHand, children }: VerdictProps): JSX.Element {
  const { verdict, answer } = step;
  const grade = verdict.best ? "best" : "worse";
  return (
    <div
      class={`card verdict ${grade}`}
      data-testid={latest ? "grade" : undefined}
      data-value={grade}
    >
      <div class="heading">
        <h3>{headline(step)}</h3>
        {children}
      </div>
      {withHand && <PastHand question={step.question} />}
      {verdict.asking === "discard" && <Discards verdict={verdict} />}
      {verdict.asking === "waits" && <Waits verdict={verdict} />}
      {verdict.asking === "shanten" && (
        <>
          <p>
            <b>{words.common.shanten(verdict.shanten)}</b>{" "}
            {answer && !verdict.best && (
              <small>{words.practice.youSaid(words.common.shanten(Number(answer)))}</small>
            )}
          </p>
          <FormList forms={verdict.forms} shanten={verdict.shanten} />
          <small>{words.common.nearest}</small>
          <TargetTiles target={verdict.nearest} />
        </>
      )}
    </div>
  );
}
