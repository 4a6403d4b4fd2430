import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Discard } from "../../shared/operations";
import { useAfterFrame } from "../ui/after-frame";
import { Effective } from "../ui/effective";
import { TileButton } from "../ui/tile";
import { common } from "../words/common";
import { play } from "./edits";
import { edit } from "./session";
import { words } from "./words";

/** At most this many rows fit between the summary and, on a phone, the picker. */
const rowsInView = (): number => (innerHeight - (innerWidth < 760 ? 440 : 260)) / 58;

function Row({ row, withTiles }: { row: Discard; withTiles: boolean }): JSX.Element {
  const name = common.tile(row.tile);
  return (
    <tr class={row.best ? "best" : undefined} data-discard={row.tile}>
      <th scope="row">
        <TileButton
          tile={row.tile}
          label={common.discard(name)}
          onClick={() => edit(play(row.tile))}
        />
      </th>
      <td class="number">
        <b>{row.count}</b>
        {row.best && <span class="badge">{common.best}</span>}
      </td>
      <td class="draws">
        {withTiles && (
          <Effective
            tiles={row.effective}
            label={words.afterDiscard(name)}
            onDraw={(tile) => edit(play(row.tile, tile))}
          />
        )}
      </td>
    </tr>
  );
}

/** Ranked discards. Those that go back a step are folded away, for they are long and seldom right. */
export function DiscardTable({ rows }: { rows: readonly Discard[] }): JSX.Element {
  const [unfolded, unfold] = useState(false);
  const lowest = rows[0]?.shanten ?? 0;
  const back = rows.filter((row) => row.shanten > lowest);
  const rest = useAfterFrame();
  const draw = (some: readonly Discard[]): JSX.Element[] =>
    some.map((row, index) => (
      <Row key={index} row={row} withTiles={rest || rows.indexOf(row) < rowsInView()} />
    ));
  return (
    <table class="discards" aria-label={words.discards}>
      <thead>
        <tr>
          <th scope="col">{words.discardColumn}</th>
          <th scope="col" class="number">
            {words.countColumn}
          </th>
          <th scope="col" class="draws">
            {lowest ? common.effective : words.waits} · {common.shanten(lowest)}
          </th>
        </tr>
      </thead>
      <tbody>{draw(rows.filter((row) => row.shanten === lowest))}</tbody>
      {back.length > 0 && (
        <tbody>
          <tr class="fold-row">
            <td colSpan={3}>
              <button type="button" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
                {words.stepBack(back.length, common.shanten(lowest + 1))}
              </button>
            </td>
          </tr>
          {unfolded && draw(back)}
        </tbody>
      )}
    </table>
  );
}
