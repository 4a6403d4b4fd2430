import type { Question, TileName } from "../../shared/operations";
import { words, yakuName } from "../words";
import { windName } from "../words/options";

/** It asks for exactly what the verdict will measure. */
export function promptFor(question: Question, lacksAdvice: boolean, drill?: string): string {
  const text = words.practice;
  const { asking, fields } = question.card;
  const { yaku, draws = "", grade } = fields;
  const [seat, round] = [windName(fields.seat ?? "E"), windName(fields.round ?? "E")];
  if (asking === "call")
    return `${text.prompts.call} ${text.situation(seat, round, question.turn)}`;
  if (asking === "score") {
    const win = words.common.tile(fields.win as TileName);
    return text.toScore(seat, round, win, fields.by === "tsumo", fields.declared === "1");
  }
  if (asking !== "discard") return text.prompts[asking];
  if (yaku) return text.toward(yakuName(yaku));
  if (question.grading === "advice") return text.byAdvice(seat, round, draws);
  if (question.grading === "odds") return text.byOdds(draws);
  if (lacksAdvice && grade === "advice") return text.lacksAdvice;
  if (drill === "topic") return text.byCount;
  return draws ? text.countStandsIn : text.prompts.discard;
}
