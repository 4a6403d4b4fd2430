import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../words";

/** Counts down from its mounting. It stands still while the page is hidden. */
export function Timer({ seconds, onEnd }: { seconds: number; onEnd: () => void }): JSX.Element {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const ticks = setInterval(() => document.hidden || setLeft((before) => before - 1), 1000);
    return () => clearInterval(ticks);
  }, []);
  useEffect(() => {
    if (left === 0) onEnd();
  }, [left]);
  return (
    <span
      class={left > 3 ? "timer" : "timer late"}
      role="timer"
      aria-label={words.practice.secondsLeft}
    >
      {Math.max(0, left)}
    </span>
  );
}
