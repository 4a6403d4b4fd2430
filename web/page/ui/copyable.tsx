import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { words } from "../words";

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<"copy" | "copied" | "byHand">("copy");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      // Plain http has no clipboard API.
      field.current?.select();
      setState(document.execCommand("copy") ? "copied" : "byHand");
    }
  }
  return (
    <div class="copyable">
      <label>
        <small>{label}</small>
        <input ref={field} type="text" readOnly value={text} />
      </label>
      <button
        type="button"
        class="button"
        aria-label={`${words.share[state]}: ${label}`}
        onClick={copy}
      >
        {words.share[state]}
      </button>
    </div>
  );
}
