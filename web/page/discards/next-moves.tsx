import type { JSX } from "preact";
import type { Layout } from "../../shared/operations";
import { Effective } from "../ui/effective";
import { Link } from "../ui/link";
import { common } from "../words/common";
import { fieldsOf } from "./address";
import { add } from "./edits";
import { edit } from "./session";
import { words } from "./words";

interface Outlook {
  readonly shanten: number | null;
  readonly effective: Readonly<Record<string, number>>;
  readonly count: number;
}

/** The effective tiles of a hand that is about to draw. A tap draws one. */
export function Draws({ outlook }: { outlook: Outlook }): JSX.Element {
  return (
    <>
      <h2>
        {outlook.shanten ? common.effective : words.waits}
        <span class="total">{common.tiles(outlook.count)}</span>
      </h2>
      <div class="large">
        <Effective tiles={outlook.effective} onDraw={(tile) => edit(add("tiles", tile))} />
      </div>
    </>
  );
}

interface PractiseProps {
  layout: Layout;
  label: string;
  yaku?: string;
}

export function PractiseLink({ layout, label, yaku }: PractiseProps): JSX.Element | null {
  if (![13, 14].includes(layout.tiles.length + 3 * layout.melds.length)) return null;
  return (
    <Link class="button" to={{ drill: "efficiency", ...fieldsOf(layout), ...(yaku && { yaku }) }}>
      {label}
    </Link>
  );
}
