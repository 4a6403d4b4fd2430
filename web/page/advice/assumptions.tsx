import type { JSX } from "preact";
import type { Analysed } from "../../shared/operations";
import { openDialog } from "../position/dialog";
import { words } from "../words";
import { windName } from "../words/options";

export function Assumptions({ answer }: { answer: Analysed }): JSX.Element {
  const { options, indicators } = answer.layout;
  const [seat, round] = [options.seat ?? "E", options.round ?? "E"];
  return (
    <p class="fine-print" data-testid="assumptions">
      {words.advice.assumes(windName(seat), seat === "E", windName(round), answer.draws)}{" "}
      {!indicators.length && words.advice.noDora}{" "}
      <button type="button" class="inline-button" onClick={() => openDialog.set("rules")}>
        {words.advice.change}
      </button>
    </p>
  );
}
