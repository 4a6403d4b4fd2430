import type { ComponentChildren, JSX } from "preact";
import { explain } from "../words/refusals";
import { handText } from "./address";
import { finishTyping, type Session, type } from "./session";
import { words } from "./words";

interface HandInputProps {
  state: Session;
  /** Buttons beside the field. */
  children: ComponentChildren;
}

export function HandInput({ state, children }: HandInputProps): JSX.Element {
  const refusal = state.draftRefusal ?? state.refusal;
  return (
    <div class="entry">
      <input
        type="text"
        data-testid="hand-input"
        aria-label={words.handText}
        aria-invalid={!!refusal}
        aria-describedby="hand-error"
        placeholder="123m456p789s1122z"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={state.draft ?? handText(state.layout)}
        onInput={(event) => type(event.currentTarget.value, event.isComposing)}
        onCompositionEnd={(event) => type(event.currentTarget.value, false)}
        onBlur={finishTyping}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          finishTyping();
          // On a phone, leaving the field puts the keyboard away and uncovers the answer.
          if (matchMedia("(pointer: coarse)").matches) event.currentTarget.blur();
        }}
      />
      {children}
      <div id="hand-error" role="alert">
        {refusal && <p data-testid="hand-error">{explain(refusal)}</p>}
      </div>
    </div>
  );
}
