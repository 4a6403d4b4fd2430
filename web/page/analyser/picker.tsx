import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TileName } from "../../shared/operations";
import { tilesIn } from "../base/tiles";
import { type CallMode, callModes, withCall } from "../position/calls";
import { add, copiesLeft, type Place } from "../position/edits";
import { clear, deal, dispatch, edit, undo } from "../position/session";
import type { Mode, State } from "../position/state";
import { Segments } from "../ui/controls";
import { IconButton } from "../ui/icon";
import { TileButton } from "../ui/tile";
import { Toolbar } from "../ui/toolbar";
import { words } from "../words";

const TILES = tilesIn("1234567890m1234567890p1234567890s1234567z");
const GROUPS = ["tiles", "call", "river", "seen", "indicators"] as const;

const isPlace = (mode: Mode): mode is Place => (GROUPS as readonly string[]).includes(mode);

export function Picker({ state }: { state: State }): JSX.Element {
  const { layout } = state;
  const [hidden, setHidden] = useState(false);
  const [chosenRed, chooseRed] = useState<TileName>();
  const calls = callModes(layout);
  const firstCall = calls[0] as CallMode;
  const mode = isPlace(state.mode) || calls.includes(state.mode) ? state.mode : firstCall;
  const left = copiesLeft(layout);
  const red = mode === "chi" && chosenRed && left(chosenRed) ? chosenRed : undefined;
  const marksRed = (tile: TileName): boolean => mode === "chi" && tile[0] === "0";
  const possible = (tile: TileName): boolean =>
    isPlace(mode) || marksRed(tile) ? left(tile) > 0 : !!withCall(layout, mode, tile, red);

  function changeMode(next: Mode | "call"): void {
    dispatch({ type: "view", view: { mode: next === "call" ? firstCall : next } });
    chooseRed(undefined);
    setHidden(false);
  }

  function tap(tile: TileName): void {
    if (isPlace(mode)) edit(add(mode, tile));
    else if (!marksRed(tile)) edit((before) => withCall(before, mode, tile, red) ?? before);
    chooseRed(marksRed(tile) && tile !== red ? tile : undefined);
  }

  return (
    <section class={hidden ? "picker folded" : "picker"} aria-label={words.analyser.picker}>
      {!isPlace(mode) && (
        <Segments
          label={words.analyser.modes.call}
          value={mode}
          options={calls.map((call) => [call, words.analyser.modes[call]])}
          onChange={changeMode}
        />
      )}
      {mode !== "tiles" && <p class="picker-hint">{words.analyser.modeHints[mode]}</p>}
      <div class="picker-modes">
        <Segments
          label={words.analyser.addTo}
          value={isPlace(mode) ? mode : "call"}
          options={GROUPS.map((group) => [group, words.analyser.modes[group]])}
          onChange={changeMode}
        />
        <IconButton
          class="fold"
          icon={hidden ? "up" : "down"}
          label={hidden ? words.analyser.showPicker : words.analyser.hidePicker}
          onClick={() => setHidden(!hidden)}
        />
      </div>
      <Toolbar class="picker-tiles" repeats={isPlace(mode)} label={words.analyser.picker}>
        {TILES.map((tile) => (
          <TileButton
            key={tile}
            tile={tile}
            count={left(tile)}
            disabled={!possible(tile)}
            pressed={marksRed(tile) ? tile === red : undefined}
            onClick={() => tap(tile)}
          />
        ))}
        <IconButton
          icon="undo"
          label={words.analyser.undo}
          disabled={!state.past.length}
          onClick={undo}
        />
        <IconButton icon="deal" label={words.analyser.deal} onClick={deal} />
        <IconButton icon="clear" label={words.analyser.clear} onClick={clear} />
      </Toolbar>
    </section>
  );
}
