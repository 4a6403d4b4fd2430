import type { Analysed, Odds, Prospects } from "../../shared/operations";
import { remembered } from "../base/remembered";
import { useStore } from "../base/store";
import { numpyEngine } from "../engine/client";
import { type Job, SETTLE_MS, useJob } from "../engine/use-job";
import { fieldsOf } from "../position/address";

/** `draws` serves a position that tells nothing of its turn. */
export const asked = remembered("odds", { odds: false, draws: 17, extra: 0, shape: false });

export interface Lookahead {
  /** Null unless the player has asked for it, as is `odds`. */
  readonly prospects: Job<readonly Prospects[]> | null;
  readonly odds: Job<Odds> | null;
  readonly draws: number;
  /** The position says how many draws are left. */
  readonly isTimed: boolean;
}

export function useLookahead(answer: Analysed): Lookahead {
  const { layout, playable } = answer;
  const settings = useStore(asked);
  const isTimed = !!(layout.options.draws || layout.options.turn || layout.river.length);
  const draws = isTimed ? answer.draws : settings.draws;
  const fields = fieldsOf(layout);
  const [withShape, withOdds] = [playable && settings.shape, playable && settings.odds];
  const request = { fields: { ...fields, draws: `${draws}` }, extra: settings.extra };
  const prospects = useJob("upgrades", withShape ? { fields } : null, SETTLE_MS);
  const odds = useJob("odds", withOdds ? request : null, SETTLE_MS, numpyEngine);
  return { prospects: withShape ? prospects : null, odds: withOdds ? odds : null, draws, isTimed };
}
