/** The discard table or the effective tiles, with what lies beyond the next draw. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Analysed, Discard, Odds } from "../../shared/operations";
import { fieldsOf } from "../analyser/address";
import { type Column, countHeading, DiscardTable } from "../analyser/discard-table";
import { Draws } from "../analyser/next-moves";
import { numpyEngine } from "../engine/client";
import { EngineStatus } from "../engine/status";
import { type Job, useJob } from "../engine/use-job";
import { checkOptional, OPTIONAL_BYTES, optional } from "../pwa/optional";
import { remembered } from "../remembered";
import { useStore } from "../store";
import { useAfterFrame } from "../ui/after-frame";
import { numberOptions, Select, Switch } from "../ui/controls";
import { Meter, Notice } from "../ui/notices";
import { common } from "../words/common";
import { megabytes } from "../words/localized";
import { explain } from "../words/refusals";
import { oddsColumns, prospectColumns, Upgrades } from "./columns";
import { OddsChart } from "./odds-chart";
import { words } from "./words";

/** Lets a run of taps go by before the longer work starts. */
const SETTLE_MS = 80;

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
  const names = (tiles: string[]): string => tiles.map(common.tile).join(", ");
  return <Notice testId="odds-differ">{words.differs(names(byOdds), names(byCount))}</Notice>;
}

function OddsPanel({ job }: { job: Job<Odds> }): JSX.Element {
  const { odds, draws, extra } = useStore(asked);
  const state = useStore(numpyEngine.status).state;
  const kept = useStore(optional) === "kept";
  useEffect(() => void checkOptional(), [state]);
  return (
    <div class="card">
      <Switch
        label={words.odds}
        hint={kept ? undefined : words.download(megabytes(OPTIONAL_BYTES))}
        checked={odds}
        onChange={(odds) => asked.update({ odds })}
      />
      {odds && (
        <>
          <EngineStatus of={numpyEngine} />
          <Select
            label={words.draws}
            value={`${draws}`}
            options={numberOptions(1, 18)}
            onChange={(value) => asked.update({ draws: Number(value) })}
          />
          <Switch
            label={words.extra}
            checked={extra === 1}
            onChange={(on) => asked.update({ extra: Number(on) })}
          />
          {job.error && <Notice problem>{explain(job.error)}</Notice>}
          {job.result && <OddsChart odds={job.result} />}
          {state === "ready" && !job.result && !job.error && (
            <Meter label={common.working} share={job.share ?? 0} />
          )}
          <p class="fine-print">{words.limits}</p>
        </>
      )}
    </div>
  );
}

function Figures({ columns }: { columns: readonly Column[] }): JSX.Element {
  return (
    <dl class="forms outlook">
      {columns.map(({ id, title, value, format }) => {
        const figure = value("");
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
      <summary>{words.legend}</summary>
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
  const { odds: withOdds, draws, extra } = useStore(asked);
  const fields = fieldsOf(layout);
  const prospects = useJob("upgrades", playable ? { fields } : null, SETTLE_MS).result;
  const oddsRequest = playable && withOdds ? { fields, draws, extra } : null;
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
          <DiscardTable rows={analysis.discards} columns={columns} />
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
      {playable && whole && <OddsPanel job={odds} />}
    </>
  );
}
