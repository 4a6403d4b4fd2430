import { useLayoutEffect, useState } from "preact/hooks";

/** What `load` resolves to, or undefined until then. It runs again when `version` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, version = 0): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value }>();
  useLayoutEffect(() => {
    let wanted = true;
    load().then((value) => wanted && setLoaded({ value }));
    return () => {
      wanted = false;
    };
  }, [version]);
  return loaded?.value;
}
