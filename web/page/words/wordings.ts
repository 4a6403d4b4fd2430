import type { EngineErrors } from "../../shared/protocol";

/** A sentence for each error code, made from its parameters. */
export type Wordings<Errors extends Record<keyof Errors, string> = EngineErrors> = {
  [Code in keyof Errors]: (p: Record<Errors[Code], string | number>) => string;
};
