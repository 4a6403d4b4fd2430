import type { JSX } from "preact";
import type { Target } from "../../shared/operations";
import { words } from "../words";
import { Tile } from "./tile";

/** A winning hand in its blocks. The tiles that the player lacks are drawn as outlines, grey if dead. */
export function TargetTiles({ target }: { target: Target }): JSX.Element {
  return (
    <div class="target" data-testid="target" data-value={target.hand}>
      {target.blocks.map((block, index) => (
        <span key={index} class={block.tiles.length > 1 ? "block" : "block lone"}>
          {block.tiles.map((tile, place) =>
            block.held[place] ? (
              <Tile key={place} tile={tile} />
            ) : (
              <Tile
                key={place}
                tile={tile}
                look={block.dead[place] ? "lacking dead" : "lacking"}
                label={`${words.common.tile(tile)} (${words.common[block.dead[place] ? "dead" : "lacking"]})`}
              />
            ),
          )}
        </span>
      ))}
    </div>
  );
}
