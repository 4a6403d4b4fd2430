/** Safari ends a composition before its confirming Enter, which it sends with this code. */
const COMPOSING_KEY = 229;

/** An Enter that is not just confirming composed text. */
export const isEnter = (event: KeyboardEvent): boolean =>
  event.key === "Enter" && !event.isComposing && event.keyCode !== COMPOSING_KEY;

export const inDialog = (): boolean => !!document.querySelector("dialog[open]");
