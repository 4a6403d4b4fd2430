import { Store } from "./store";

const VERSION = 1;

/**
 * Settings kept in localStorage as `{version, ...values}`, and in step across tabs.
 * A stored value of another type than its default is ignored. Without storage, they last the visit.
 */
export function remembered<Values extends object>(name: string, defaults: Values): Store<Values> {
  const key = `hairi.${name}`;
  const read = (): Values => {
    try {
      const stored = JSON.parse(localStorage.getItem(key) ?? "{}");
      const usable = Object.entries(defaults).map(([field, value]) => [
        field,
        typeof stored[field] === typeof value ? stored[field] : value,
      ]);
      return Object.fromEntries(usable);
    } catch {
      return defaults;
    }
  };
  let saved = read();
  const store = new Store(saved);
  store.watch(() => {
    if (store.value === saved) return;
    try {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, ...store.value }));
    } catch {
      // Denied or full: the setting still holds until the page closes.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = read();
    store.set(saved);
  });
  return store;
}
