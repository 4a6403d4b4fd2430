/** What is stored and exported. docs/stored-data.md describes it; a change needs a migration. */
import type { Card } from "../../shared/operations";
import type { Fields } from "../router";

export const FORMAT_VERSION = 1;
export const DRILLS = ["efficiency", "discard", "shanten", "waits", "review"] as const;
export type Drill = (typeof DRILLS)[number];

export interface Answer {
  readonly id: string;
  readonly at: number;
  /** The player's own calendar day, as YYYY-MM-DD. */
  readonly day: string;
  readonly drill: Drill;
  readonly shanten: number;
  readonly best: boolean;
  readonly ms: number;
}

/** A mistake, with its FSRS state. Times are milliseconds since 1970. */
export interface ReviewCard extends Card {
  readonly id: string;
  readonly changed: number;
  readonly due: number;
  readonly lastReview: number | null;
  readonly stability: number;
  readonly difficulty: number;
  readonly scheduledDays: number;
  readonly learningSteps: number;
  readonly reps: number;
  readonly lapses: number;
  readonly state: number;
}

export type Tally = [answers: number, best: number, ms: number];

/** Totals that spare the progress page from reading every answer. Keys are "<drill> <shanten>". */
export interface Day {
  readonly day: string;
  readonly tallies: Record<string, Tally>;
}

export interface SavedRound {
  readonly id: string;
  readonly fields: Fields;
  readonly moves: readonly string[];
  readonly over: boolean;
  readonly changed: number;
}

/** The same whatever the order of the fields. */
export function idOf(fields: Fields): string {
  const query = new URLSearchParams(fields);
  query.sort();
  return query.toString();
}

export const cardId = (card: Card): string => `${card.asking} ${idOf(card.fields)}`;

export function dayOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function addToDay(day: Day, answer: Answer): Day {
  const key = `${answer.drill} ${answer.shanten}`;
  const [answers, best, ms] = day.tallies[key] ?? [0, 0, 0];
  day.tallies[key] = [answers + 1, best + Number(answer.best), ms + answer.ms];
  return day;
}
