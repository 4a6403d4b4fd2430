/** The analyser's state. Taps, text and the address all lead here, one engine call at a time. */
import type { Analysed, Layout } from "../../shared/operations";
import type { Refusal } from "../../shared/protocol";
import { engine } from "../engine/client";
import { type Fields, writeAddress } from "../router";
import { Store } from "../store";
import { emptyLayout, fieldsOf, layoutOf } from "./address";
import { type Edit, startOver } from "./edits";

export interface Session {
  readonly layout: Layout;
  /** The latest answer. It is about `layout` only while `fresh`. */
  readonly answer: Analysed | null;
  readonly fresh: boolean;
  /** Why `layout` has no answer. */
  readonly refusal: Refusal | null;
  /** Text as typed, shown in place of the layout's own spelling. */
  readonly draft: string | null;
  readonly draftRefusal: Refusal | null;
  readonly undoable: readonly Layout[];
}

const UNDO_LIMIT = 200;
const ANSWER_MS = 30;
const NO_DRAFT = { draft: null, draftRefusal: null };

export const session = new Store<Session>({
  layout: emptyLayout({}),
  answer: null,
  fresh: false,
  refusal: null,
  ...NO_DRAFT,
  undoable: [],
});

/** Dropping the call before making the next is what keeps a late answer from showing. */
let dropCall = (): void => {};
/** While text is being read: the taps made since, to repeat on what it turns out to say. */
let waitingEdits: Edit[] | null = null;
/** One spell of typing makes one step of history, however many keys it takes. */
let typing = false;
let inField = false;
let onScreen = false;

/** How the address is to follow the layout. Writing it is slow, so it waits for the drawing. */
let unrecorded: "push" | "replace" | null = null;

function record(): void {
  if (unrecorded && onScreen) writeAddress(fieldsOf(session.value.layout), unrecorded);
  unrecorded = null;
}

session.watch(() => unrecorded && setTimeout(record));

function withStep(): Layout[] {
  return [...session.value.undoable, session.value.layout].slice(-UNDO_LIMIT);
}

function show(layout: Layout, changes: Partial<Session>): void {
  dropCall();
  waitingEdits = null;
  dropCall = engine.call("analyse", { fields: fieldsOf(layout) }, ({ result, error }) => {
    if (result) session.update({ layout: result.layout, answer: result, fresh: true });
    else session.update({ answer: null, refusal: error });
  });
  // The answer is usually a moment away, and drawing the hand first would only hold it up.
  const patience = engine.status.value.state === "ready" ? ANSWER_MS : 0;
  session.updateLazily({ layout, fresh: false, refusal: null, ...changes }, patience);
}

function read(fields: Fields, typed: boolean, quiet = false): void {
  dropCall();
  const edits: Edit[] = [];
  waitingEdits = edits;
  dropCall = engine.call("analyse", { fields }, ({ result, error }) => {
    waitingEdits = null;
    if (!result) {
      if (!session.value.fresh) show(session.value.layout, {});
      session.update({ draftRefusal: quiet ? null : error });
      return;
    }
    const newStep = typed && !typing;
    const undoable = newStep ? withStep() : session.value.undoable;
    const layout = edits.reduce((changed, change) => change(changed), result.layout);
    typing = typed && inField;
    unrecorded = newStep ? "push" : (unrecorded ?? "replace");
    if (edits.length) show(layout, { undoable, ...NO_DRAFT });
    else {
      const draft = typing ? session.value.draft : null;
      const answered = { answer: result, fresh: true, refusal: null, draftRefusal: null };
      session.update({ layout, undoable, draft, ...answered });
    }
  });
}

export function open(fields: Fields): void {
  onScreen = true;
  typing = false;
  unrecorded = null;
  const layout = layoutOf(fields);
  if (layout) show(layout, {});
  else read(fields, false);
  const text = { draft: layout ? null : (fields.q ?? ""), draftRefusal: null };
  session.update({ layout: layout ?? emptyLayout(fields), answer: null, fresh: false, ...text });
}

export function leave(): void {
  onScreen = false;
}

export function edit(change: Edit): void {
  const layout = change(session.value.layout);
  typing = false;
  if (waitingEdits) {
    waitingEdits.push(change);
    session.update({ layout, fresh: false });
    return;
  }
  show(layout, { undoable: withStep(), ...NO_DRAFT });
  unrecorded = "push";
}

/** Like any other call, it is dropped if the player does something else before Python is ready. */
export function deal(): void {
  const seed = Math.floor(Math.random() * 2 ** 48);
  const players = session.value.layout.options.players === "3" ? 3 : 4;
  dropCall();
  waitingEdits = null;
  dropCall = engine.call("deal", { seed, players }, ({ result }) => {
    if (result) edit(startOver(result));
  });
}

export function undo(): void {
  const layout = session.value.undoable.at(-1);
  if (!layout) return;
  typing = false;
  show(layout, { undoable: session.value.undoable.slice(0, -1), ...NO_DRAFT });
  unrecorded = "push";
}

/** Half-composed text is read too, for Android composes every word, but its errors are not shown. */
export function type(draft: string, composing: boolean): void {
  inField = true;
  read({ ...fieldsOf(session.value.layout), q: draft }, true, composing);
  session.update(composing ? { draft, draftRefusal: null } : { draft });
}

export function finishTyping(): void {
  inField = false;
  if (waitingEdits) return;
  typing = false;
  if (!session.value.draftRefusal) session.update(NO_DRAFT);
}
