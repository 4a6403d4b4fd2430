import type { JSX } from "preact";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5 0 0 1 0 10h-3",
  deal: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8.5 8.5h.1M12 12h.1M15.5 15.5h.1M15.5 8.5h.1M8.5 15.5h.1",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  share: "M12 15V4M8 8l4-4 4 4M5 12v8h14v-8",
  rules: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  next: "m9 6 6 6-6 6",
  previous: "m15 6-6 6 6 6",
  first: "m12 6-6 6 6 6M19 6l-6 6 6 6",
  last: "m12 6 6 6-6 6M5 6l6 6-6 6",
  up: "m6 15 6-6 6 6",
};

interface IconButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  class?: string;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`icon-button ${props.class ?? ""}`}
      aria-label={props.label}
      title={props.label}
      aria-disabled={props.disabled}
      onClick={props.disabled ? undefined : props.onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[props.icon]} />
      </svg>
    </button>
  );
}
