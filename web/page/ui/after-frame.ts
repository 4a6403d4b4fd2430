import { useEffect, useState } from "preact/hooks";

/** False for a component's first frame, which what is out of view need not hold up. */
export function useAfterFrame(): boolean {
  const [drawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return drawn;
}
