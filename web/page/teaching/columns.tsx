/** What the figures of a table mean, each with an example. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog";
import { words } from "../words";
import { Prose } from "./prose";
import { useTeaching } from "./texts";

export interface Described {
  readonly id: string;
  readonly title: string;
  readonly about: string;
}

export function ColumnNotes({ columns }: { columns: readonly Described[] }): JSX.Element[] {
  const examples: Record<string, string> = useTeaching()?.examples ?? {};
  return columns.map(({ id, title, about }) => (
    <p key={id} class="column-note">
      <b>{title}</b> — {about} <Prose text={examples[id] ?? ""} />
    </p>
  ));
}

/** A button, and apart from it its dialog, which must not take on the styles of a table's head. */
export function useColumnHelp(columns: readonly Described[]): [JSX.Element, JSX.Element | false] {
  const [open, setOpen] = useState(false);
  const { legend } = words.lookahead;
  const button = (
    <button
      type="button"
      class="help"
      aria-haspopup="dialog"
      aria-label={legend}
      onClick={() => setOpen(true)}
    >
      ?
    </button>
  );
  const dialog = open && (
    <Dialog title={legend} onClose={() => setOpen(false)}>
      <ColumnNotes columns={columns} />
    </Dialog>
  );
  return [button, dialog];
}
