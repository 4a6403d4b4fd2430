import { fieldsOf, layoutOf } from "../../web/page/position/address";
import { type Action, reduce } from "../../web/page/position/reducer";
import { initial, type State } from "../../web/page/position/state";
import type { Analysed } from "../../web/shared/operations";

export const query = (text: string) => Object.fromEntries(new URLSearchParams(text));
export const layout = (text: string) => layoutOf(query(text)) ?? fail(text);
export const spelt = (state: Pick<State, "layout">) =>
  Object.entries(fieldsOf(state.layout))
    .map((field) => field.join("="))
    .join("&");

function fail(text: string): never {
  throw new Error(`not a layout: ${text}`);
}

export const run = (state: State, ...actions: Action[]) => actions.reduce(reduce, state);

export const opened = (address: string, rules = {}) =>
  run(initial(rules), { type: "open", fields: query(address) });

/** The reply that Python would give to the state's call, had it read `address`. */
export function answered(state: State, address: string, newHand = false): State {
  const result = { layout: layout(address), new_hand: newHand } as Analysed;
  return run(state, { type: "reply", task: state.task ?? fail("no call"), result });
}

export function refused(state: State): State {
  const error = { code: "unreadable", params: {} } as const;
  return run(state, { type: "reply", task: state.task ?? fail("no call"), error });
}
