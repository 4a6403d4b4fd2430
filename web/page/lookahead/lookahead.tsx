/** The discard table or the effective tiles, with what lies beyond the next draw. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Analysed, Discard, Odds, TileName } from "../../shared/operations";
import { remembered } from "../base/remembered";
import { useStore } from "../base/store";
import { type Column, countHeading, DiscardTable } from "../discards/discard-table";
import { Draws } from "../discards/next-moves";
import { numpyEngine, OPTIONAL_BYTES } from "../engine/client";
import { EngineStatus } from "../engine/status";
import { type Job, useJob } from "../engine/use-job";
import { fieldsOf } from "../position/address";
import { setOptions, TURNS } from "../position/edits";
import { edit } from "../position/session";
import { checkOptional, optional } from "../pwa/optional";
import { useAfterFrame } from "../ui/after-frame";
import { numberOptions, Select, Switch } from "../ui/controls";
import { Meter, Notice } from "../ui/notices";
import { explain, words } from "../words";
import { megabytes } from "../words/format";
import { oddsColumns, prospectColumns, Upgrades } from "./columns";
import { OddsChart } from "./odds-chart";

/** Lets a run of taps go by before the longer work starts. */
const SETTLE_MS = 80;

/** `draws` serves a position that tells nothing of its turn. */
const asked = remembered("odds", { odds: false, draws: 17, extra: 0 });

function Disagreement({
  odds,
  rows,
}: {
  odds: Odds;
  rows: readonly Discard[];
}): JSX.Element | null {
  const byOdds = odds.discards.filter((row) => row.best).map((row) => row.tile);
  const byCount = rows.filter((row) => row.best).map((row) => row.tile);
  if (!odds.win || !rows.length || byCount.some((tile) => byOdds.includes(tile))) return null;
  const names = (tiles: TileName[]): string => tiles.map(words.common.tile).join(", ");
  return (
    <Notice testId="odds-differ">{words.lookahead.differs(names(byOdds), names(byCount))}</Notice>
  );
}

function OddsPanel({
  job,
  draws,
  isTimed,
}: {
  job: Job<Odds>;
  draws: number;
  isTimed: boolean;
}): JSX.Element {
  const { odds, extra } = useStore(asked);
  const state = useStore(numpyEngine.status).state;
  const kept = useStore(optional) === "kept";
  useEffect(() => void checkOptional(), [state]);
  return (
    <div class="card">
      <Switch
        label={words.lookahead.odds}
        hint={kept ? undefined : words.lookahead.download(megabytes(OPTIONAL_BYTES))}
        checked={odds}
        onChange={(odds) => asked.update({ odds })}
      />
      {odds && (
        <>
          <EngineStatus of={numpyEngine} />
          <Select
            label={words.lookahead.draws}
            value={`${draws}`}
            options={numberOptions(0, Math.max(TURNS, draws))}
            onChange={(value) => {
              if (!isTimed) asked.update({ draws: Number(value) });
              edit(setOptions({ draws: value }));
            }}
          />
          <Switch
            label={words.lookahead.extra}
            checked={extra === 1}
            onChange={(on) => asked.update({ extra: Number(on) })}
          />
          {job.error && <Notice problem>{explain(job.error)}</Notice>}
          {job.result && <OddsChart odds={job.result} />}
          {state === "ready" && !job.result && !job.error && (
            <Meter label={words.common.working} share={job.share ?? 0} />
          )}
          <p class="fine-print">{words.lookahead.limits}</p>
        </>
      )}
    </div>
  );
}

function Figures({ columns }: { columns: readonly Column[] }): JSX.Element {
  return (
    <dl class="forms outlook">
      {columns.map(({ id, title, value, format }) => {
        const figure = value(null);
        return (
          <div key={id}>
            <dt>{title}</dt>
            <dd data-column={id}>{typeof figure === "number" ? format(figure) : "–"}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function Legend({ columns }: { columns: readonly Column[] }): JSX.Element {
  return (
    <details>
      <summary>{words.lookahead.legend}</summary>
      {[countHeading(), ...columns].map(({ id, title, about }) => (
        <p key={id} class="fine-print">
          <b>{title}</b> — {about}
        </p>
      ))}
    </details>
  );
}

interface LookaheadProps {
  answer: Analysed;
  /** Goes under the table. */
  children: ComponentChildren;
}

export function Lookahead({ answer, children }: LookaheadProps): JSX.Element {
  const { analysis, layout, playable } = answer;
  const { odds: withOdds, draws: usualDraws, extra } = useStore(asked);
  const isTimed = !!(layout.options.draws || layout.options.turn || layout.river.length);
  const draws = isTimed ? answer.draws : usualDraws;
  const fields = fieldsOf(layout);
  const prospects = useJob("upgrades", playable ? { fields } : null, SETTLE_MS).result;
  const oddsRequest =
    playable && withOdds ? { fields: { ...fields, draws: `${draws}` }, extra } : null;
  const odds = useJob("odds", oddsRequest, SETTLE_MS, numpyEngine);
  const columns = [
    ...(playable ? prospectColumns(analysis.shanten, prospects) : []),
    ...(oddsRequest ? oddsColumns(odds.error ? null : odds.result) : []),
  ];
  const [own] = prospects ?? [];
  const whole = useAfterFrame();
  return (
    <>
      {odds.result && <Disagreement odds={odds.result} rows={analysis.discards} />}
      <div class="card">
        {analysis.discards.length ? (
          <DiscardTable
            rows={analysis.discards}
            columns={columns}
            furiten={analysis.furiten_discards}
          />
        ) : (
          <div class="stack">
            <Draws outlook={analysis} />
            {playable && <Figures columns={columns} />}
            {!!own?.upgrades.length && <Upgrades upgrades={own.upgrades} />}
          </div>
        )}
        {children}
        {playable && <Legend columns={columns} />}
      </div>
      {playable && whole && <OddsPanel job={odds} draws={draws} isTimed={isTimed} />}
    </>
  );
}
