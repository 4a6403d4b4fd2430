import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout, Route, YakuAnalysis } from "../../shared/operations";
import { DiscardTable } from "../discards/discard-table";
import { Draws, PractiseLink } from "../discards/next-moves";
import { useJob } from "../engine/use-job";
import { fieldsOf } from "../position/address";
import { dispatch } from "../position/session";
import { Notice } from "../ui/notices";
import { TargetTiles } from "../ui/target";
import { TileList } from "../ui/tile";
import { words, type YakuId, yakuName } from "../words";

const NEAR = 2;
const FEWEST_SHOWN = 4;

function Names({ id }: { id: string }): JSX.Element {
  const [name, other = "", english] = words.yaku.names[id as YakuId];
  return (
    <span class="yaku-names">
      <b>{name}</b>
      <small>
        <span lang={/[a-z]/.test(other) ? "en" : "ja"}>{other}</span> ·{" "}
        <span lang="en">{english}</span>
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
      <TileList label={words.yaku.spare} tiles={way.nearest?.spare ?? []} />
      {rows && (rows.length ? <DiscardTable rows={rows} /> : <Draws outlook={way} />)}
      <PractiseLink layout={layout} yaku={id} label={words.yaku.practise(yakuName(id))} />
    </div>
  );
}

export function YakuPanel({
  survey,
  layout,
  opened,
}: {
  survey: YakuAnalysis;
  layout: Layout;
  opened: string | null;
}): JSX.Element {
  // The one that was open at first is listed however far off it is. Others stay where they are.
  const [pinned] = useState(opened);
  const isOpenHand = layout.melds.some((meld) => !meld.closed);
  const all = Object.entries(survey.yaku);
  const possible = all.filter(([, way]) => !way.reason);
  const ruledOut = all.filter(([, way]) => way.reason);
  const beyond = (way: Route): number => (way.shanten ?? 0) - survey.shanten;
  const near = possible.filter(
    ([id, way], rank) => rank < FEWEST_SHOWN || beyond(way) <= NEAR || id === pinned,
  );
  const far = possible.filter((entry) => !near.includes(entry));

  const row = ([id, way]: [string, Route]): JSX.Element => (
    <li key={id} data-yaku={id} data-value={way.shanten}>
      <button
        type="button"
        class="yaku"
        aria-expanded={opened === id}
        onClick={() => dispatch({ type: "view", view: { yaku: opened === id ? null : id } })}
      >
        <Names id={id} />
        <span class="yaku-distance">
          {words.common.shanten(way.shanten ?? 0)}
          <small>{words.yaku.han(way.han ?? 0, isOpenHand)}</small>
        </span>
        <span class={beyond(way) > 0 ? "beyond" : "badge"}>{words.yaku.beyond(beyond(way))}</span>
      </button>
      {opened === id && <Way id={id} way={way} layout={layout} />}
    </li>
  );

  return (
    <>
      <ul class="yaku-list">{near.map(row)}</ul>
      {far.length > 0 && (
        <details>
          <summary>{words.yaku.far(far.length)}</summary>
          <ul class="yaku-list">{far.map(row)}</ul>
        </details>
      )}
      {ruledOut.length > 0 && (
        <details>
          <summary>{words.yaku.ruledOut(ruledOut.length)}</summary>
          <ul class="yaku-list">
            {ruledOut.map(([id, { reason }]) => (
              <li key={id} class="yaku ruled-out" data-yaku={id}>
                <Names id={id} />
                <small>{reason && words.yaku.reasons[reason]}</small>
              </li>
            ))}
          </ul>
        </details>
      )}
      <p class="fine-print">{words.yaku.beyondAbout}</p>
    </>
  );
}

export function NoYakuWarning({ survey }: { survey: YakuAnalysis }): JSX.Element | null {
  if (!survey.fastest_has_no_yaku) return null;
  const [id = "", way] = Object.entries(survey.yaku)[0] ?? [];
  return (
    <Notice testId="no-yaku">
      <b>{words.yaku.noYaku}</b>{" "}
      {typeof way?.shanten === "number" &&
        words.yaku.nearestYaku(yakuName(id), words.common.shanten(way.shanten))}
    </Notice>
  );
}
