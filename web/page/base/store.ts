import { useLayoutEffect, useState } from "preact/hooks";

/** A value that components can watch. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>();
  private announcement: number | undefined;

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    clearTimeout(this.announcement);
    this.current = value;
    for (const listener of [...this.listeners]) listener();
  }

  update(changes: Partial<Value>): void {
    this.set({ ...this.current, ...changes });
  }

  /** Changes the value now, but tells the watchers only after `ms`, or with the next change. */
  updateLazily(changes: Partial<Value>, ms: number): void {
    this.current = { ...this.current, ...changes };
    clearTimeout(this.announcement);
    this.announcement = setTimeout(() => this.set(this.current), ms);
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useState(0);
  const drawn = store.value;
  useLayoutEffect(() => {
    const changed = (): void => redraw((count) => count + 1);
    if (store.value !== drawn) changed();
    return store.watch(changed);
  }, [store]);
  return drawn;
}
