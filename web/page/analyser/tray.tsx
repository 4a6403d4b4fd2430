import type { JSX } from "preact";
import type { Layout } from "../../shared/operations";
import { kindOf, MeldTiles, TileButton } from "../ui/tile";
import { Toolbar } from "../ui/toolbar";
import { common } from "../words/common";
import { type Place, remove, removeMeld } from "./edits";
import { edit } from "./session";
import { words } from "./words";

/** The hand, its melds and the other visible tiles. A tap takes any of them away. */
export function Tray({ layout, dora }: { layout: Layout; dora: readonly string[] }): JSX.Element {
  const removable = (place: Place): JSX.Element[] =>
    layout[place].map((tile, index) => (
      <TileButton
        key={index}
        tile={tile}
        look={place === "tiles" && dora.includes(kindOf(tile)) ? "dora" : undefined}
        label={words.remove(common.tile(tile))}
        onClick={() => edit(remove(place, tile))}
      />
    ));
  const aside = (place: Place, label: string): JSX.Element | false =>
    layout[place].length > 0 && (
      <Toolbar class="tiles aside" label={label}>
        <span class="caption">{label}</span>
        {removable(place)}
      </Toolbar>
    );
  return (
    <div class="tray">
      <Toolbar class="hand" label={words.hand}>
        {removable("tiles")}
        {layout.melds.map((meld, index) => (
          <button
            key={`meld ${index}`}
            type="button"
            class="meld"
            aria-label={words.remove(
              meld.tiles.map(common.tile).join(" ") + (meld.closed ? ` (${common.closedKan})` : ""),
            )}
            onClick={() => edit(removeMeld(meld))}
          >
            <MeldTiles meld={meld} />
          </button>
        ))}
        {layout.tiles.length + layout.melds.length === 0 && (
          <span class="caption">{words.emptyHand}</span>
        )}
      </Toolbar>
      {layout.dora.length + layout.seen.length > 0 && (
        <div class="asides">
          {aside("dora", common.indicators)}
          {aside("seen", words.seen)}
        </div>
      )}
    </div>
  );
}
