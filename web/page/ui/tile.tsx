import type { ComponentChildren, JSX } from "preact";
import type { Meld } from "../../shared/operations";
import { common } from "../words/common";

/** "0m", a red five, is of the kind "5m". */
export const kindOf = (tile: string): string => (tile[0] === "0" ? `5${tile[1]}` : tile);

interface TileProps {
  tile: string;
  /** Further classes, such as "lacking" or "dora". */
  look?: string | undefined;
  label?: string | undefined;
  /** The copies left. */
  count?: number | undefined;
  children?: ComponentChildren;
}

const attributes = ({ tile, look, label, count, children }: TileProps) => ({
  children,
  class: `tile t${tile}${look ? ` ${look}` : ""}`,
  "aria-label":
    label ?? (count === undefined ? common.tile(tile) : common.left(common.tile(tile), count)),
  "data-count": count,
});

export function Tile(props: TileProps): JSX.Element {
  return <span role="img" {...attributes(props)} />;
}

interface TileButtonProps extends TileProps {
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean | undefined;
  shortcut?: string | undefined;
}

/** Disabled by ARIA alone, so that taking the last copy does not throw the focus away. */
export function TileButton(props: TileButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...attributes(props)}
      data-tile={props.tile}
      aria-disabled={props.disabled}
      aria-keyshortcuts={props.shortcut}
      aria-pressed={props.pressed}
      onClick={props.disabled ? undefined : props.onClick}
    />
  );
}

export function MeldTiles({ meld }: { meld: Meld }): JSX.Element {
  // A closed kan shows its middle two, and one of those is the red five if it has one.
  const tiles = meld.closed ? [...meld.tiles.slice(3), ...meld.tiles.slice(0, 3)] : meld.tiles;
  return (
    <>
      {tiles.map((tile, index) => (
        <Tile key={index} tile={tile} look={meld.closed && index % 3 === 0 ? "back" : undefined} />
      ))}
    </>
  );
}

/** Tiles after a caption, or nothing if there are none. */
export function TileList({
  label,
  tiles,
}: {
  label: string;
  tiles: readonly string[];
}): JSX.Element | null {
  if (!tiles.length) return null;
  return (
    <div class="tiles">
      <span class="caption">{label}</span>
      {tiles.map((tile, index) => (
        <Tile key={index} tile={tile} />
      ))}
    </div>
  );
}
