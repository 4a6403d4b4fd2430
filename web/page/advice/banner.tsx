import type { JSX } from "preact";
import type { Advice, Analysed } from "../../shared/operations";
import { useStore } from "../base/store";
import { numpyEngine, OPTIONAL_BYTES } from "../engine/client";
import { discardOf } from "../position/edits";
import { doraLook, Tile } from "../ui/tile";
import { explain, words } from "../words";
import { chance, megabytes, points } from "../words/format";
import { numpyAllowed } from "./numpy";
import type { Advising } from "./use-advice";

function basis(advice: Advice): string {
  if (advice.method === "count")
    return advice.points === 0 ? words.advice.noWin : words.advice.byCount;
  const worth = words.advice.worth(points(advice.points ?? 0), chance(advice.win ?? 0));
  return advice.method === "points" ? worth : `${worth} ${words.advice.rough}`;
}

/** What stands between the player and the points, and what to do about it. */
function useObstacle({ job }: Advising): { text: string; act?: () => void; share?: number } | null {
  const status = useStore(numpyEngine.status);
  const allowed = useStore(numpyAllowed);
  const size = megabytes(OPTIONAL_BYTES);
  if (!job || job.result) return null;
  if (job.error) return { text: explain(job.error) };
  if (!allowed) return { text: words.advice.fetch(size), act: () => numpyAllowed.set(true) };
  if (status.state === "failed")
    return { text: words.advice.retry, act: () => numpyEngine.start() };
  if (status.state === "ready") return { text: words.advice.weighing, share: job.share ?? 0 };
  return { text: words.advice.loading(size), share: status.state === "loading" ? status.share : 0 };
}

/** The one answer. Its height never changes, so that the rows below it stay where they are. */
export function Banner({
  answer,
  advising,
}: {
  answer: Analysed;
  advising: Advising;
}): JSX.Element {
  const { advice } = advising;
  const obstacle = useObstacle(advising);
  const kind = advice?.discards[0]?.tile;
  const tile = kind && discardOf(answer.layout, kind);
  const discarding = answer.analysis.discards.length > 0;
  return (
    <div class="advice" data-testid="advice" data-value={kind} data-method={advice?.method}>
      {tile ? (
        <Tile tile={tile} look={doraLook(tile, answer.dora)} />
      ) : (
        discarding && <span class="tile back" />
      )}
      <div>
        <b role="status">
          {tile
            ? words.advice.discard(words.common.tile(tile))
            : words.advice[discarding ? "title" : "outlook"]}
        </b>
        {obstacle?.act ? (
          <button type="button" onClick={obstacle.act}>
            {obstacle.text}
          </button>
        ) : (
          <small>{obstacle?.text ?? (advice && basis(advice))}</small>
        )}
      </div>
      {obstacle?.share !== undefined && (
        <span class="advice-progress" style={{ scale: `${obstacle.share} 1` }} />
      )}
    </div>
  );
}
