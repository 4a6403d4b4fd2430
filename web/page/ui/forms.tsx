import type { JSX } from "preact";
import type { Forms } from "../../shared/operations";
import { words } from "../words";

/** Shanten by form, with those marked that give the hand its own. */
export function FormList({
  forms,
  shanten,
}: {
  forms: Forms;
  shanten: number;
}): JSX.Element | null {
  if (forms.seven_pairs === null) return null;
  return (
    <dl class="forms">
      {(["standard", "seven_pairs", "thirteen_orphans"] as const).map((form) => (
        <div key={form} class={forms[form] === shanten ? "leading" : undefined}>
          <dt>{words.common.forms[form]}</dt>
          <dd>{forms[form]}</dd>
        </div>
      ))}
    </dl>
  );
}
