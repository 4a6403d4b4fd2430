import type { ComponentChildren, JSX } from "preact";
import { Store, useStore } from "../base/store";
import { Dialog } from "../ui/dialog";
import type { Teaching } from "../words/en/teaching";
import { Prose } from "./prose";
import { useTeaching } from "./texts";

type TermId = keyof Teaching["terms"];

const asked = new Store<TermId | null>(null);
addEventListener("popstate", () => asked.set(null));

/** A word that explains itself on a tap, in the view's `TermDialog`. */
export function Term({ id, children }: { id: TermId; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="term" aria-haspopup="dialog" onClick={() => asked.set(id)}>
      {children}
    </button>
  );
}

export function TermLink({ id }: { id: TermId }): JSX.Element | undefined {
  const teaching = useTeaching();
  return teaching && <Term id={id}>{teaching.terms[id].title}</Term>;
}

export function TermDialog(): JSX.Element | null {
  const [id, teaching] = [useStore(asked), useTeaching()];
  if (!id || !teaching) return null;
  const { title, text } = teaching.terms[id];
  return (
    <Dialog title={title} onClose={() => asked.set(null)}>
      <p>
        <Prose text={text} />
      </p>
    </Dialog>
  );
}
