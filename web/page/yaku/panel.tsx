import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout, Route, YakuAnalysis } from "../../shared/operations";
import { fieldsOf } from "../analyser/address";
import { DiscardTable } from "../analyser/discard-table";
import { Draws, PractiseLink } from "../analyser/next-moves";
import { useJob } from "../engine/use-job";
import { route } from "../router";
import { Notice } from "../ui/notices";
import { TargetTiles } from "../ui/target";
import { TileList } from "../ui/tile";
import { common } from "../words/common";
import { YAKU_NAMES, yakuName } from "./names";
import { words } from "./words";

const NEAR = 2;
const FEWEST_SHOWN = 4;

function Names({ id }: { id: string }): JSX.Element {
  const [japanese, romanised, english] = YAKU_NAMES[id] ?? [];
  const others = [japanese, romanised, english].filter((name) => name !== yakuName(id));
  return (
    <span class="yaku-names">
      <b>{yakuName(id)}</b>
      <small>
        <span lang={others[0] === japanese ? "ja" : "en"}>{others[0]}</span> ·{" "}
        <span lang="en">{others[1]}</span>
      </small>
    </span>
  );
}

function Way({ id, way, layout }: { id: string; way: Route; layout: Layout }): JSX.Element {
  const discards = useJob("yaku_discards", { fields: fieldsOf(layout), yaku: id });
  const rows = discards.result ?? discards.previous;
  return (
    <div class="stack way">
      {way.nearest && <TargetTiles target={way.nearest} />}
      <TileList label={words.spare} tiles={way.nearest?.spare ?? []} />
      {rows && (rows.length ? <DiscardTable rows={rows} /> : <Draws outlook={way} />)}
      <PractiseLink layout={layout} yaku={id} label={words.practise(yakuName(id))} />
    </div>
  );
}

export function YakuPanel({
  survey,
  layout,
}: {
  survey: YakuAnalysis;
  layout: Layout;
}): JSX.Element {
  const [opened, open] = useState(route.value.yaku);
  const isOpenHand = layout.melds.some((meld) => !meld.closed);
  const all = Object.entries(survey.yaku);
  const possible = all.filter(([, way]) => !way.reason);
  const ruledOut = all.filter(([, way]) => way.reason);
  const beyond = (way: Route): number => (way.shanten ?? 0) - survey.shanten;
  const near = possible.filter(
    ([id, way], rank) => rank < FEWEST_SHOWN || beyond(way) <= NEAR || id === route.value.yaku,
  );
  const far = possible.filter((entry) => !near.includes(entry));

  const row = ([id, way]: [string, Route]): JSX.Element => (
    <li key={id} data-yaku={id} data-value={way.shanten}>
      <button
        type="button"
        class="yaku"
        aria-expanded={opened === id}
        onClick={() => open(opened === id ? undefined : id)}
      >
        <Names id={id} />
        <span class="yaku-distance">
          {common.shanten(way.shanten ?? 0)}
          <small>{words.han(way.han ?? 0, isOpenHand)}</small>
        </span>
        <span class={beyond(way) > 0 ? "beyond" : "badge"}>{words.beyond(beyond(way))}</span>
      </button>
      {opened === id && <Way id={id} way={way} layout={layout} />}
    </li>
  );

  return (
    <>
      <ul class="yaku-list">{near.map(row)}</ul>
      {far.length > 0 && (
        <details>
          <summary>{words.far(far.length)}</summary>
          <ul class="yaku-list">{far.map(row)}</ul>
        </details>
      )}
      {ruledOut.length > 0 && (
        <details>
          <summary>{words.ruledOut(ruledOut.length)}</summary>
          <ul class="yaku-list">
            {ruledOut.map(([id, { reason }]) => (
              <li key={id} class="yaku ruled-out" data-yaku={id}>
                <Names id={id} />
                <small>{reason && words.reasons[reason]}</small>
              </li>
            ))}
          </ul>
        </details>
      )}
      <p class="fine-print">{words.beyondAbout}</p>
    </>
  );
}

export function NoYakuWarning({ survey }: { survey: YakuAnalysis }): JSX.Element | null {
  if (!survey.fastest_has_no_yaku) return null;
  const [id = "", way] = Object.entries(survey.yaku)[0] ?? [];
  return (
    <Notice testId="no-yaku">
      <b>{words.noYaku}</b>{" "}
      {typeof way?.shanten === "number" &&
        words.nearestYaku(yakuName(id), common.shanten(way.shanten))}
    </Notice>
  );
}
