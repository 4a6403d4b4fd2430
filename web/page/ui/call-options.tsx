import type { ComponentChildren, JSX } from "preact";
import type { CallOption, Calls } from "../../shared/operations";
import { tilesIn } from "../base/tiles";
import { words, yakuName } from "../words";
import { chance, points } from "../words/format";
import { Tile } from "./tile";

function yakuLeft({ yaku, yaku_shanten, no_yaku, shanten }: CallOption): JSX.Element {
  if (no_yaku) return <span class="badge warning">{words.calls.noYaku}</span>;
  if (yaku_shanten === null) return <small>{words.calls.closed}</small>;
  const scoring: Record<string, string> = words.score.yaku;
  const names = yaku.slice(0, 2).map((id) => scoring[id] ?? yakuName(id));
  return (
    <small class={yaku_shanten > shanten ? "caveat" : undefined}>
      {words.calls.yakuAt(names.join(" / "), words.common.shanten(yaku_shanten))}
    </small>
  );
}

const ORDER = ["pass", "chi", "pon", "kan"];
const place = ({ call, meld }: CallOption): string => `${ORDER.indexOf(call)}${meld}`;

/** None until the figures have come, or when the tile wins. */
export function advisedOf(calls: Calls): CallOption | undefined {
  const rated = calls.options.some((option) => option.points !== null);
  return !calls.ron && (rated || calls.for_tenpai) ? calls.options[0] : undefined;
}

interface CallOptionsProps {
  calls: Calls;
  /** Goes at the end of an option's first line. */
  action?: (option: CallOption) => ComponentChildren;
}

/** In a fixed order, so that none moves when the figures come. */
export function CallOptions({ calls, action }: CallOptionsProps): JSX.Element {
  const advised = advisedOf(calls);
  return (
    <>
      {calls.ron && <p class="caveat">{words.calls.ron}</p>}
      <ul class="call-options">
        {[...calls.options]
          .sort((a, b) => place(a).localeCompare(place(b)))
          .map((option) => (
            <li
              key={place(option)}
              class={option === advised ? "marked" : undefined}
              data-call={option.call}
            >
              <div class="tiles">
                <b>{words.calls.names[option.call]}</b>
                {tilesIn(option.meld ?? "").map((tile, index) => (
                  <Tile key={index} tile={tile} />
                ))}
                {option.discard && <span class="caption">{words.calls.thenDiscard}</span>}
                {option.discard && (
                  <Tile
                    tile={option.discard}
                    label={words.common.discard(words.common.tile(option.discard))}
                  />
                )}
                {option === advised && <span class="badge">{words.advice.advised}</span>}
                {action?.(option)}
              </div>
              <p>
                {words.common.shanten(option.shanten)}
                {option.points !== null &&
                  ` · ${words.advice.worth(points(option.points), chance(option.win ?? 0))}`}
              </p>
              <p>{yakuLeft(option)}</p>
            </li>
          ))}
      </ul>
      {calls.for_tenpai && <p>{words.calls.forTenpai}</p>}
      <p class="fine-print">{words.calls.limits}</p>
    </>
  );
}
