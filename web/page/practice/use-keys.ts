import { useLayoutEffect } from "preact/hooks";

/** Runs the action for a key, unless the key is meant for a dialog or the focused control. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const taken = event.key === "Enter" ? "a, button, summary" : "input, select, dialog";
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const action = target.closest?.(taken) ? undefined : actions[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
