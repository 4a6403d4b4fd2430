import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Discard, TileName } from "../../shared/operations";
import { play } from "../position/edits";
import { edit } from "../position/session";
import { useAfterFrame } from "../ui/after-frame";
import { Effective } from "../ui/effective";
import { TileButton } from "../ui/tile";
import { words } from "../words";

/** A further figure for each discard. */
export interface Column {
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** Undefined while it is being worked out, and null where it does not apply. */
  readonly value: (tile: TileName | null) => number | null | undefined;
  readonly format: (value: number) => string;
  /** The figure can be compared between discards of different shanten. */
  readonly acrossShanten?: boolean;
  /** What tapping the figure unfolds. */
  readonly details?: (tile: TileName) => ComponentChildren;
}

type Heading = Pick<Column, "id" | "title" | "about">;

export const countHeading = (): Heading => ({
  id: "count",
  title: words.analyser.countColumn,
  about: words.analyser.countAbout,
});

/** At most this many rows fit between the summary and, on a phone, the picker. */
const rowsInView = (): number => (innerHeight - (innerWidth < 760 ? 450 : 330)) / 76;

interface RowProps {
  row: Discard;
  columns: readonly Column[];
  furiten: boolean;
}

function Row({ row, columns, furiten }: RowProps): JSX.Element {
  const [unfolded, unfold] = useState<string>();
  const name = words.common.tile(row.tile);
  const isUnfolded = (column: Column): boolean => unfolded === row.tile + column.id;
  const figure = (column: Column): ComponentChildren => {
    const value = column.value(row.tile);
    if (typeof value !== "number") return value === null ? "–" : "";
    if (!column.details || !value) return column.format(value);
    const toggle = (): void => unfold(isUnfolded(column) ? undefined : row.tile + column.id);
    return (
      <button type="button" aria-expanded={isUnfolded(column)} onClick={toggle}>
        {column.format(value)}
      </button>
    );
  };
  return (
    <tr class={row.best ? "best" : undefined} data-discard={row.tile}>
      <th scope="row">
        <TileButton
          tile={row.tile}
          label={words.common.discard(name)}
          onClick={() => edit(play(row.tile))}
        />
        {row.best && <span class="badge">{words.common.best}</span>}
      </th>
      <td class="count">{row.count}</td>
      {columns.map((column) => (
        <td key={column.id} class={column.id} data-column={column.id}>
          {figure(column)}
        </td>
      ))}
      <td class="draws">
        {furiten && (
          <span class="badge warning" title={words.common.furitenAbout}>
            {words.common.furiten}
          </span>
        )}
        <Effective
          tiles={row.effective}
          label={words.analyser.afterDiscard(name)}
          onDraw={(tile) => edit(play(row.tile, tile))}
        />
        {columns.find(isUnfolded)?.details?.(row.tile)}
      </td>
    </tr>
  );
}

interface DiscardTableProps {
  rows: readonly Discard[];
  columns?: readonly Column[];
  /** The discards that leave a furiten wait. */
  furiten?: readonly TileName[];
}

/** Ranked discards. Those that go back a step are folded away: they are long, and seldom right. */
export function DiscardTable({ rows, columns = [], furiten = [] }: DiscardTableProps): JSX.Element {
  const [unfolded, unfold] = useState(false);
  const [sortedBy, sortBy] = useState("count");
  const sorting = columns.find((column) => column.id === sortedBy);
  const worth = (row: Discard): number => sorting?.value(row.tile) ?? -1;
  const sorted = [...rows].sort((a, b) => worth(b) - worth(a));
  const lowest = rows[0]?.shanten ?? 0;
  const onward = (row: Discard): boolean => row.shanten === lowest;
  const back = sorted.filter((row) => !onward(row));
  // A step back that leads the sorted column must not stay folded away.
  const mixed = sorting?.acrossShanten && sorted[0] === back[0];
  const shown = mixed ? sorted : sorted.filter(onward);
  const whole = useAfterFrame();

  const draw = (some: readonly Discard[]): JSX.Element[] =>
    some.map((row, index) => (
      <Row key={index} row={row} columns={columns} furiten={furiten.includes(row.tile)} />
    ));
  const heading = ({ id, title, about }: Heading): JSX.Element => (
    <th
      key={id}
      class={id}
      scope="col"
      aria-sort={id === (sorting?.id ?? "count") ? "descending" : undefined}
    >
      <button type="button" title={about} onClick={() => sortBy(id)}>
        {title}
      </button>
    </th>
  );

  return (
    <table class="discards" aria-label={words.analyser.discards}>
      <thead>
        <tr>
          <th scope="col">{words.analyser.discardColumn}</th>
          {[countHeading(), ...columns].map(heading)}
          <th scope="col" class="draws">
            {lowest ? words.common.effective : words.analyser.waits}
          </th>
        </tr>
      </thead>
      <tbody>{draw(whole ? shown : shown.slice(0, Math.max(1, Math.ceil(rowsInView()))))}</tbody>
      {whole && back.length > 0 && !mixed && (
        <tbody>
          <tr class="fold-row">
            <td colSpan={3 + columns.length}>
              <button type="button" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
                {words.analyser.stepBack(back.length, words.common.shanten(lowest + 1))}
              </button>
            </td>
          </tr>
          {unfolded && draw(back)}
        </tbody>
      )}
    </table>
  );
}
