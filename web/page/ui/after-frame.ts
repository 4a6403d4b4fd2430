import { useEffect, useState } from "preact/hooks";

/** False for a component's first frame, which what is out of view need not hold up. */
export function useAfterFrame(): boolean {
  const [drawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return drawn;
}

/** The value one frame late while `outOfView`, and otherwise as it is. */
export function useFrameLater<Value>(value: Value, outOfView: boolean): Value {
  const [late, setLate] = useState(value);
  useEffect(() => setLate(value), [value]);
  return outOfView ? late : value;
}
