import type { JSX } from "preact";
import type { Layout } from "../../shared/operations";
import { usualGrading } from "../base/drill-settings";
import type { TileMap } from "../base/tiles";
import { fieldsOf } from "../position/address";
import { draw, sizeOf } from "../position/edits";
import { edit } from "../position/session";
import { Term } from "../teaching/term";
import { Effective } from "../ui/effective";
import { Link } from "../ui/link";
import { words } from "../words";

interface Outlook {
  readonly shanten: number | null;
  readonly effective: TileMap<number>;
  readonly count: number;
  readonly furiten?: boolean;
}

/** The effective tiles of a hand that is about to draw. A tap draws one. */
export function Draws({ outlook }: { outlook: Outlook }): JSX.Element {
  return (
    <>
      <h2>
        <Term id="effective">
          {outlook.shanten ? words.common.effective : words.analyser.waits}
        </Term>
        <span class="total">{words.common.tiles(outlook.count)}</span>
      </h2>
      {outlook.furiten && (
        <p class="fine-print" data-testid="furiten">
          <Term id="furiten">
            <span class="badge warning">{words.common.furiten}</span>
          </Term>{" "}
          {words.common.furitenAbout}
        </p>
      )}
      <div class="large">
        <Effective tiles={outlook.effective} onDraw={(tile) => edit(draw(tile))} />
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
  if (![13, 14].includes(sizeOf(layout))) return null;
  return (
    <Link
      class="button"
      to={{ drill: "efficiency", ...fieldsOf(layout), ...(yaku ? { yaku } : usualGrading()) }}
    >
      {label}
    </Link>
  );
}
