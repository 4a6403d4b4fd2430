import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { inDialog } from "../ui/keys";
import { words } from "../words";

const KEY = "hairi.timer";
const TICK_MS = 200;

/** The tab keeps the time spent on its latest question, so that a reload does not refill it. */
function spentOn(question: string): number {
  try {
    const [kept, ms] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    return kept === question ? Number(ms) || 0 : 0;
  } catch {
    return 0;
  }
}

function keep(question: string, ms: number): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([question, ms]));
  } catch {
    // Denied or full: the timer still runs.
  }
}

export const forgetTime = (): void => keep("", 0);

interface TimerProps {
  /** Names the question among all rounds. It must be the element's key too. */
  question: string;
  seconds: number;
  running: boolean;
  onEnd: () => void;
}

/** It stands still while the page is hidden or behind a dialog. */
export function Timer({ question, seconds, running, onEnd }: TimerProps): JSX.Element {
  const [spent, setSpent] = useState(() => spentOn(question));
  const left = Math.max(0, Math.ceil(seconds - spent / 1000));
  const total = useRef(spent);
  useEffect(() => {
    if (!running) return;
    const ticks = setInterval(() => {
      if (document.hidden || inDialog()) return;
      total.current += TICK_MS;
      keep(question, total.current);
      setSpent(total.current);
    }, TICK_MS);
    return () => clearInterval(ticks);
  }, [running]);
  useEffect(() => {
    if (!left && running) onEnd();
  }, [left, running]);
  return (
    <span
      class={left > 3 ? "timer" : "timer late"}
      role="timer"
      aria-label={words.practice.secondsLeft}
    >
      {left}
    </span>
  );
}
