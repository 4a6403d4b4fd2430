import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ToolbarProps {
  label: string;
  class: string;
  /** Its buttons act on each tap of a quick run. */
  repeats?: boolean;
  /** The style sheet may hide some of them. Finding out costs a layout. */
  mayHide?: boolean;
  children: ComponentChildren;
}

function neighbour(buttons: HTMLElement[], from: number, key: string): HTMLElement | undefined {
  if (key === "ArrowLeft") return buttons.at(from - 1);
  if (key === "ArrowRight") return buttons[(from + 1) % buttons.length];
  if (key === "Home") return buttons[0];
  if (key === "End") return buttons.at(-1);
  const direction = key === "ArrowDown" ? 1 : key === "ArrowUp" ? -1 : 0;
  const here = (buttons[from] as HTMLElement).getBoundingClientRect();
  return buttons
    .map((button) => ({ button, box: button.getBoundingClientRect() }))
    .filter(({ box }) => (box.top - here.top) * direction > here.height / 2)
    .map(({ button, box }) => ({ button, far: Math.hypot(box.x - here.x, box.y - here.y) }))
    .sort((a, b) => a.far - b.far)[0]?.button;
}

/** Many buttons behind one tab stop. The arrow keys move among them. */
export function Toolbar(props: ToolbarProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const current = useRef(0);
  const buttons = (): HTMLElement[] =>
    [...(element.current?.querySelectorAll("button") ?? [])].filter(
      (button) => !props.mayHide || button.offsetParent,
    );
  const hadFocus = element.current?.contains(document.activeElement);

  function placeTabStop(): HTMLElement | undefined {
    const all = buttons();
    const stop = all[current.current] ?? all.at(-1);
    for (const button of all) {
      const index = button === stop ? "0" : "-1";
      if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
    }
    return stop;
  }

  useLayoutEffect(() => {
    const stop = placeTabStop();
    // The focused tile may have just been removed.
    if (hadFocus && document.activeElement === document.body) stop?.focus({ preventScroll: true });
  });

  return (
    <div
      ref={element}
      class={props.class}
      data-repeats={props.repeats || undefined}
      role="toolbar"
      aria-label={props.label}
      onFocusIn={(event) => {
        current.current = buttons().indexOf(event.target as HTMLElement);
        placeTabStop();
      }}
      onKeyDown={(event) => {
        const next = event.altKey ? undefined : neighbour(buttons(), current.current, event.key);
        if (!next) return;
        event.preventDefault();
        next.focus();
      }}
    >
      {props.children}
    </div>
  );
}
