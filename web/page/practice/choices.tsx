/** The answer buttons of the drills that do not ask for a discard. */

import type { JSX } from "preact";
import type { TileName } from "../../shared/operations";
import { TileButton } from "../ui/tile";
import { Toolbar } from "../ui/toolbar";
import { words } from "../words";
import { useKeys } from "./use-keys";

interface ChoicesProps {
  choices: readonly string[];
  onMove: (move: string) => void;
}

const LABELS = {
  shanten: (choice: string) => (Number(choice) > 0 ? choice : words.common.shanten(Number(choice))),
  call: (choice: string) => words.practice.callAnswers[choice as "call" | "pass"],
};

/** One tap answers, and so does a choice's first character. */
export function OneOf(props: ChoicesProps & { asking: keyof typeof LABELS }): JSX.Element {
  const { asking, choices, onMove } = props;
  useKeys(Object.fromEntries(choices.map((choice) => [choice[0], () => onMove(choice)])));
  return (
    <Toolbar class={`${asking}-choices`} label={words.practice.answers}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="button"
          data-answer={choice}
          onClick={() => onMove(choice)}
        >
          {LABELS[asking](choice)}
        </button>
      ))}
    </Toolbar>
  );
}

interface WaitChoicesProps extends ChoicesProps {
  chosen: readonly string[];
  onChoose: (tiles: readonly string[]) => void;
}

export function WaitChoices({ choices, onMove, chosen, onChoose }: WaitChoicesProps): JSX.Element {
  const toggle = (tile: string): void =>
    onChoose(choices.filter((one) => chosen.includes(one) !== (one === tile)));
  const confirm = (): void => void (chosen.length && onMove(chosen.join(" ")));
  useKeys({
    ...Object.fromEntries(choices.map((tile) => [tile[0], () => toggle(tile)])),
    enter: chosen.length ? confirm : undefined,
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
