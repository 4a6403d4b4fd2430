/** The answer buttons of the drills that do not ask for a discard. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TileName } from "../../shared/operations";
import { TileButton } from "../ui/tile";
import { Toolbar } from "../ui/toolbar";
import { words } from "../words";
import { useKeys } from "./use-keys";

interface ChoicesProps {
  choices: readonly string[];
  onMove: (move: string) => void;
}

export function ShantenChoices({ choices, onMove }: ChoicesProps): JSX.Element {
  useKeys(Object.fromEntries(choices.map((choice) => [choice[0], () => onMove(choice)])));
  return (
    <Toolbar class="shanten-choices" label={words.practice.answers}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="button"
          data-answer={choice}
          onClick={() => onMove(choice)}
        >
          {Number(choice) > 0 ? choice : words.common.shanten(Number(choice))}
        </button>
      ))}
    </Toolbar>
  );
}

export function WaitChoices({
  choices,
  onMove,
  turn,
}: ChoicesProps & { turn: number }): JSX.Element {
  // Tied to the turn rather than remounted for each, which would drop the keyboard's focus.
  const [picked, pick] = useState({ turn, tiles: [] as readonly string[] });
  const chosen = picked.turn === turn ? picked.tiles : [];
  const toggle = (tile: string): void =>
    pick({ turn, tiles: choices.filter((one) => chosen.includes(one) !== (one === tile)) });
  const confirm = (): void => void (chosen.length && onMove(chosen.join(" ")));
  useKeys({
    ...Object.fromEntries(choices.map((tile) => [tile[0], () => toggle(tile)])),
    enter: confirm,
  });
  return (
    <>
      <Toolbar class="wait-choices" label={words.practice.answers}>
        {choices.map((tile, index) => (
          <TileButton
            key={index}
            tile={tile as TileName}
            pressed={chosen.includes(tile)}
            onClick={() => toggle(tile)}
          />
        ))}
      </Toolbar>
      <button type="button" class="button primary" aria-disabled={!chosen.length} onClick={confirm}>
        {words.practice.confirm}
      </button>
    </>
  );
}
