import type { JSX } from "preact";
import type { TileName } from "../../shared/operations";
import { entriesOf, type TileMap } from "../base/tiles";
import { words } from "../words";
import { doraLook, Tile, TileButton } from "./tile";
import { Toolbar } from "./toolbar";

interface EffectiveProps {
  tiles: TileMap<number>;
  dora?: readonly TileName[];
  label?: string;
  /** Makes the live tiles buttons. */
  onDraw?: ((tile: TileName) => void) | undefined;
}

/** Kinds as pictures, each with its live copies. */
export function Effective({ tiles, dora = [], label, onDraw }: EffectiveProps): JSX.Element {
  const entries = entriesOf(tiles);
  const gone = entries.length > 0 && entries.every(([, count]) => !count) && (
    <span class="gone">{words.common.allGone}</span>
  );
  if (!onDraw) {
    return (
      <div class="tiles counted">
        {entries.map(([tile, count]) => (
          <Tile key={tile} tile={tile} look={doraLook(tile, dora)} count={count}>
            {count}
          </Tile>
        ))}
        {gone}
      </div>
    );
  }
  return (
    <Toolbar class="tiles counted" label={label ?? words.common.effective}>
      {entries.map(([tile, count], index) => (
        <TileButton
          key={index}
          tile={tile}
          look={doraLook(tile, dora)}
          count={count}
          disabled={!count}
          onClick={() => onDraw(tile)}
        >
          {count}
        </TileButton>
      ))}
      {gone}
    </Toolbar>
  );
}
