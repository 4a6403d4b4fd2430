import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../base/store";
import { transfers } from "./database";

/**
 * What `load` resolves to, or undefined until then. It runs again when `version` changes, and
 * after an import, which may end when the player is on another page.
 */
export function useLoaded<Value>(load: () => Promise<Value>, version = 0): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value }>();
  const transferred = useStore(transfers);
  useLayoutEffect(() => {
    let wanted = true;
    load().then((value) => wanted && setLoaded({ value }));
    return () => {
      wanted = false;
    };
  }, [version, transferred]);
  return loaded?.value;
}
