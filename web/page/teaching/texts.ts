import { useLayoutEffect } from "preact/hooks";
import { Store, useStore } from "../base/store";
import { language } from "../words";
import type { Teaching } from "../words/en/teaching";
import { LANGUAGES } from "../words/languages";

const loaded = new Store<Teaching | undefined>(undefined);
export const textsFailed = new Store(false);

/** Undefined until they have come. Where they cannot, the numbers stand alone. */
export function useTeaching(): Teaching | undefined {
  const name = useStore(language);
  useLayoutEffect(() => {
    if (!name) return;
    LANGUAGES[name].loadTeaching().then(
      ({ teaching }) => name === language.value && loaded.set(teaching),
      () => textsFailed.set(true),
    );
  }, [name]);
  return useStore(loaded);
}
