import type { NotationErrors } from "../../shared/operations";
import type { Wordings } from "./wordings";

type Params = Record<string, string | number>;

/** Each refusal of a text ends with one that works, which the engine supplies. */
export function withExamples(
  causes: Wordings<NotationErrors>,
  join: (cause: string, example: string) => string,
): Wordings<NotationErrors> {
  const worded = Object.entries(causes).map(([code, cause]) => [
    code,
    (params: Params) => join((cause as (given: Params) => string)(params), `${params.example}`),
  ]);
  return Object.fromEntries(worded);
}
