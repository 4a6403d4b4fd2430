/** One round of a drill: asks the engine, saves each move, and holds what is to be shown. */
import type { Card, Question, Standing, Step } from "../../shared/operations";
import type { Refusal } from "../../shared/protocol";
import { numpyAtHand } from "../advice/numpy";
import { needsOdds, withNewSeed } from "../base/drill-settings";
import type { Fields } from "../base/router";
import { Store } from "../base/store";
import { type Engine, engine, numpyEngine } from "../engine/client";
import { askToKeepStorage } from "../pwa/offline";
import { dueCards, recordMove, savedRound } from "../storage/history";

export interface RoundState {
  readonly steps: readonly Step[];
  /** Undefined before the first has come, and null once the round is over. */
  readonly question?: Question | null;
  readonly length: number;
  readonly standing: Standing;
  readonly refusal?: Refusal;
  /** While the engine is at work: how far it has got. */
  readonly share: number | null;
}

const REVIEW_LENGTH = 20;
/** A move is saved before its verdict shows, unless storage takes longer than this. */
const SAVE_MS = 200;

export class Round {
  readonly state = new Store<RoundState>({
    steps: [],
    length: 0,
    standing: { best: 0, score: null, grading: "count" },
    share: 0,
  });
  private cards: Card[] = [];
  private askedAt = 0;
  private drop = (): void => {};
  private closed = false;

  engine: Engine;
  /** The count stands in for the advice, which needs numpy. */
  lacksAdvice = false;
  private stopWatching = (): void => {};
  /** The link of the round to follow. */
  readonly following: Fields;

  constructor(readonly fields: Fields) {
    this.following = withNewSeed(fields);
    this.engine = needsOdds(fields) ? numpyEngine : engine;
  }

  async open(): Promise<void> {
    if (this.fields.drill === "review") {
      const due = await dueCards();
      // Cards graded by odds wait for a round of their own, so that the rest never need numpy.
      const plain = due.filter(({ fields }) => !fields.draws || fields.grade === "advice");
      if (due.length && !plain.length) this.engine = numpyEngine;
      this.cards = (plain.length ? plain : due)
        .slice(0, REVIEW_LENGTH)
        .map(({ asking, fields }) => ({ asking, fields }));
    }
    const moves = (await savedRound(this.fields))?.moves ?? [];
    const byAdvice = [this.fields, ...this.cards.map((card) => card.fields)].some(
      ({ grade, yaku }) => grade === "advice" && !yaku,
    );
    if (byAdvice && this.engine === engine) await this.seekAdvice(moves);
    if (!this.closed) this.play(moves, null);
  }

  /** Practice never waits for a download that cannot come. */
  private async seekAdvice(saved: readonly string[]): Promise<void> {
    this.lacksAdvice = !(await numpyAtHand());
    if (this.lacksAdvice || this.closed) return;
    this.engine = numpyEngine;
    this.stopWatching = numpyEngine.status.watch(() => {
      if (numpyEngine.status.value.state !== "failed") return;
      this.stopWatching();
      this.engine = engine;
      this.lacksAdvice = true;
      const { steps } = this.state.value;
      this.play(steps.length ? steps.map((step) => step.answer) : saved, null);
    });
    if (numpyEngine.status.value.state === "failed") numpyEngine.start();
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    this.drop();
  }

  /** An empty move says that the time ran out. */
  answer(move: string): void {
    const { steps, question, share } = this.state.value;
    if (!question || share !== null) return;
    this.play([...steps.map((step) => step.answer), move], performance.now() - this.askedAt);
  }

  /** The verdict that is due next comes first. */
  private prepare(question: Question | null, next: number): void {
    const card = this.engine === numpyEngine && question?.card;
    if (card)
      this.drop = this.engine.call("prepare_verdict", { card }, () => this.prepareFrom(next));
    else this.prepareFrom(next);
  }

  /** Positions do not depend on the answers, so those to come are found while the player thinks. */
  private prepareFrom(number: number): void {
    const { length } = this.state.value;
    if (this.fields.drill !== "discard" || number > length) return;
    const request =
      number < length ? { fields: this.fields, number } : { fields: this.following, number: 0 };
    this.drop = this.engine.call("prepare_question", request, () => this.prepareFrom(number + 1));
  }

  private play(moves: readonly string[], ms: number | null): void {
    const { fields, cards } = this;
    const graded = this.state.value.steps;
    this.state.updateLazily({ share: 0 }, 300);
    this.drop();
    this.drop = this.engine.call(
      "play",
      {
        fields,
        moves,
        marks: graded.map((step) => step.mark),
        cards,
        with_numpy: this.engine === numpyEngine,
      },
      async ({ result, error }) => {
        if (!result) return this.state.update({ refusal: error, share: null });
        const [step] = result.steps;
        const over = !result.question;
        if (step && ms !== null) {
          const saved = recordMove({
            fields,
            moves,
            over,
            step,
            ms,
            reviewing: cards[graded.length],
          });
          await Promise.race([saved, new Promise((resolve) => setTimeout(resolve, SAVE_MS))]);
          if (over) askToKeepStorage();
        }
        this.askedAt = performance.now();
        this.state.set({ ...result, steps: [...graded, ...result.steps], share: null });
        if (!this.closed) this.prepare(result.question, over ? moves.length : moves.length + 1);
      },
      (share) => this.state.update({ share }),
    );
  }
}
