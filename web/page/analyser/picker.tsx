import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout } from "../../shared/operations";
import { Segments } from "../ui/controls";
import { IconButton } from "../ui/icon";
import { kindOf, TileButton } from "../ui/tile";
import { Toolbar } from "../ui/toolbar";
import { tilesIn } from "./address";
import { add, addMeld, copiesLeft, type Place, startOver } from "./edits";
import { deal, edit, undo } from "./session";
import { words } from "./words";

type Mode = keyof typeof words.modes;
type MeldMode = Exclude<Mode, Place>;

const TILES = tilesIn("1234567890m1234567890p1234567890s1234567z");
const COPIES = { pon: 3, kan: 4, closed: 4 };

/** The tiles of the meld that a tap stands for; none if it stands for no meld. */
function meldAt(mode: MeldMode, tile: string, red: string | null): string[] {
  if (mode === "chi") {
    const [low, suit] = [Number(tile[0]), tile[1]];
    if (suit === "z" || low > 7) return [];
    if (!low) return [tile];
    const run = [low, low + 1, low + 2].map((digit) => `${digit}${suit}`);
    if (!red) return run;
    return run.includes(kindOf(red)) ? run.map((one) => (one === kindOf(red) ? red : one)) : [];
  }
  return [tile, ...Array(COPIES[mode] - 1).fill(kindOf(tile))];
}

export function Picker({ layout, canUndo }: { layout: Layout; canUndo: boolean }): JSX.Element {
  const [mode, setMode] = useState<Mode>("tiles");
  const [hidden, setHidden] = useState(false);
  const [chosenRed, chooseRed] = useState<string | null>(null);
  const left = copiesLeft(layout);
  const red = chosenRed && left(chosenRed) ? chosenRed : null;
  const loose = mode === "tiles" || mode === "seen" || mode === "dora";

  function possible(tile: string): boolean {
    if (loose) return left(tile) > 0;
    const tiles = meldAt(mode, tile, red);
    const wanted = (one: string): number => tiles.filter((other) => kindOf(other) === one).length;
    const enough = tiles.every((one) => left(one) > 0 && left(kindOf(one)) >= wanted(kindOf(one)));
    return tiles.length > 0 && enough && layout.melds.length < 4;
  }

  function changeMode(next: Mode): void {
    setMode(next);
    chooseRed(null);
    setHidden(false);
  }

  function tap(tile: string): void {
    if (loose) edit(add(mode, tile));
    else if (mode === "chi" && tile[0] === "0") chooseRed(tile === red ? null : tile);
    else {
      edit(addMeld({ tiles: meldAt(mode, tile, red), closed: mode === "closed" }));
      chooseRed(null);
    }
  }

  return (
    <section class={hidden ? "picker folded" : "picker"} aria-label={words.picker}>
      <div class="picker-modes">
        <Segments
          label={words.addTo}
          value={mode}
          options={Object.entries(words.modes) as [Mode, string][]}
          onChange={changeMode}
        />
        <IconButton
          class="fold"
          icon={hidden ? "up" : "down"}
          label={hidden ? words.showPicker : words.hidePicker}
          onClick={() => setHidden(!hidden)}
        />
      </div>
      {mode !== "tiles" && <p class="picker-hint">{words.modeHints[mode]}</p>}
      <Toolbar class="picker-tiles" label={words.picker}>
        {TILES.map((tile) => (
          <TileButton
            key={tile}
            tile={tile}
            count={left(tile)}
            disabled={!possible(tile)}
            pressed={mode === "chi" && tile[0] === "0" ? tile === red : undefined}
            onClick={() => tap(tile)}
          />
        ))}
        <IconButton icon="undo" label={words.undo} disabled={!canUndo} onClick={undo} />
        <IconButton icon="deal" label={words.deal} onClick={deal} />
        <IconButton icon="clear" label={words.clear} onClick={() => edit(startOver([]))} />
      </Toolbar>
    </section>
  );
}
