/** When a mistake comes back, by FSRS. */
import { createEmptyCard, type Card as FsrsCard, fsrs, Rating } from "ts-fsrs";
import type { Card } from "../../shared/operations";
import { cardId, type ReviewCard } from "./records";

const scheduler = fsrs();

function stored(card: Card, state: FsrsCard, now: number): ReviewCard {
  return {
    id: cardId(card),
    asking: card.asking,
    fields: card.fields,
    changed: now,
    due: state.due.getTime(),
    lastReview: state.last_review?.getTime() ?? null,
    stability: state.stability,
    difficulty: state.difficulty,
    scheduledDays: state.scheduled_days,
    learningSteps: state.learning_steps,
    reps: state.reps,
    lapses: state.lapses,
    state: state.state,
  };
}

/** Due at once. */
export const newCard = (card: Card, now: number): ReviewCard =>
  stored(card, createEmptyCard(new Date(now)), now);

export function reviewed(card: ReviewCard, best: boolean, now: number): ReviewCard {
  const state = {
    ...card,
    elapsed_days: 0,
    scheduled_days: card.scheduledDays,
    learning_steps: card.learningSteps,
    last_review: card.lastReview,
  };
  // A card from a device whose clock ran ahead must not be reviewed before its last review.
  const at = Math.max(now, card.lastReview ?? 0);
  return stored(card, scheduler.next(state, at, best ? Rating.Good : Rating.Again).card, at);
}
