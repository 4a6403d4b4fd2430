import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** When the hand changes, brings the results back to their top and keeps the focus among them. */
export function useAfterMove(hand: string, scrolls: boolean): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const results = element.current;
    if (scrolls) results?.parentElement?.scrollTo(0, 0);
    if (hadFocus && !results?.contains(document.activeElement)) {
      const first = (selector: string) => results?.querySelector<HTMLElement>(selector);
      (first(".card:not(.play-on *) button.tile") ?? first("input"))?.focus({
        preventScroll: true,
      });
    }
  }, [hand]);
  return element;
}
