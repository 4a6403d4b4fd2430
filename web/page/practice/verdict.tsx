import type { ComponentChildren, JSX } from "preact";
import type { DiscardVerdict, Option, Step, WaitsVerdict } from "../../shared/operations";
import { Effective } from "../ui/effective";
import { FormList } from "../ui/forms";
import { TargetTiles } from "../ui/target";
import { kindOf, Tile } from "../ui/tile";
import { common } from "../words/common";
import { percent } from "../words/localized";
import { PastHand } from "./board";
import { words } from "./words";

function Line({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="line">
      <small>{label}</small>
      {children}
    </div>
  );
}

const tilesOf = (tiles: readonly string[]): JSX.Element => (
  <div class="tiles">
    {tiles.map((tile) => (
      <Tile key={tile} tile={tile} />
    ))}
  </div>
);

function Played({ label, option }: { label: string; option: Option }): JSX.Element {
  return (
    <div class="played">
      <div class="played-tile">
        <small>{label}</small>
        <Tile tile={option.tile} />
      </div>
      <div>
        <p>
          {option.kan && `${common.closedKan} · `}
          {common.shanten(option.shanten)} · <b>{common.tiles(option.count)}</b>{" "}
          {option.win !== null && `· ${words.wins(percent(option.win, 1))} `}
          {option.furiten && <span class="badge warning">{words.furiten}</span>}
        </p>
        <Effective tiles={option.effective} />
      </div>
    </div>
  );
}

function Discards({ verdict }: { verdict: DiscardVerdict }): JSX.Element {
  const shown = verdict.best ? verdict.chosen : verdict.ideal;
  const ties = verdict.ties.filter((tile) => shown.kan || tile !== kindOf(shown.tile));
  return (
    <>
      <Played label={words.yours} option={verdict.chosen} />
      {!verdict.best && <Played label={common.best} option={verdict.ideal} />}
      {!verdict.best && verdict.ideal.win !== null && (
        <p>{words.lost(((verdict.possible - verdict.kept) * 100).toFixed(2))}</p>
      )}
      {ties.length > 0 && <Line label={words.tied}>{tilesOf(ties)}</Line>}
      {Object.keys(verdict.given_up).length > 0 && (
        <Line label={words.givenUp}>
          <Effective tiles={verdict.given_up} />
        </Line>
      )}
    </>
  );
}

function Waits({ verdict }: { verdict: WaitsVerdict }): JSX.Element {
  return (
    <>
      {Object.entries(verdict.splits).map(([wait, target]) => (
        <div key={wait} class="split">
          <Tile tile={wait} />
          <div>
            {verdict.missed.includes(wait) && <span class="badge warning">{words.missed}</span>}
            <TargetTiles target={target} />
          </div>
        </div>
      ))}
      {verdict.wrong.length > 0 && <Line label={words.notWaits}>{tilesOf(verdict.wrong)}</Line>}
    </>
  );
}

function headline({ answer, verdict }: Step): string {
  if (!answer) return words.timeUp;
  if (verdict.asking !== "discard") return verdict.best ? words.correct : words.incorrect;
  return verdict.best ? words.right : verdict.step_back ? words.stepBack : words.worse;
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
            <b>{common.shanten(verdict.shanten)}</b>{" "}
            {answer && !verdict.best && (
              <small>{words.youSaid(common.shanten(Number(answer)))}</small>
            )}
          </p>
          <FormList forms={verdict.forms} shanten={verdict.shanten} />
          <small>{common.nearest}</small>
          <TargetTiles target={verdict.nearest} />
        </>
      )}
    </div>
  );
}
