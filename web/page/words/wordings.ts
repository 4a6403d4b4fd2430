import type { EngineErrors } from "../../shared/operations";

type Errors = EngineErrors & { internal: "name" };

/** A sentence for each of the engine's error codes, made from its parameters. */
export type Wordings = {
  [Code in keyof Errors]: (p: Record<Errors[Code], string | number>) => string;
};
