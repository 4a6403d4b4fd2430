import type { ComponentType, JSX } from "preact";
import { Store, useStore } from "../base/store";
import { words } from "../words";
import { Notice } from "./notices";

type Lazy<Props> = ((props: Props) => JSX.Element | null) & { preload(): void };

/** A component whose code stays out of the first download. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const outcome = new Store<ComponentType<Props> | "failed" | null>(null);
  let started = false;
  const preload = (): void => {
    if (started) return;
    started = true;
    load().then(
      (component) => outcome.set(component),
      () => outcome.set("failed"),
    );
  };
  function Component(props: Props): JSX.Element | null {
    const Loaded = useStore(outcome);
    preload();
    if (Loaded !== "failed") return Loaded && <Loaded {...props} />;
    // A browser remembers a failed import for the life of the page, so only a reload retries it.
    return (
      <Notice problem action={[words.common.retry, () => location.reload()]}>
        {words.common.notLoaded}
      </Notice>
    );
  }
  return Object.assign(Component, { preload });
}
