import { Store } from "./store";

/** While a newer release waits: the function that changes to it. */
export const pendingUpdate = new Store<(() => void) | null>(null);
