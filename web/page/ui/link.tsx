import type { ComponentChildren, JSX } from "preact";
import { addressOf, type Fields, go } from "../base/router";

interface LinkProps {
  to: Fields;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** A real link, which a plain click follows without restarting Python. */
export function Link(props: LinkProps): JSX.Element {
  return (
    <a
      href={addressOf(props.to)}
      class={props.class}
      aria-current={props.current ? "page" : undefined}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        go(props.to);
      }}
    >
      {props.children}
    </a>
  );
}
