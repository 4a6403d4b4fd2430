// Answers a JSON list of [function name, argument] on standard input with @kobalab/majiang-core.
import { readFileSync } from "node:fs";
import Majiang from "@kobalab/majiang-core";

const { Game, Shoupai, Util } = Majiang;

const FUNCTIONS = {
  score({ hand, tile, tsumo, rule, ...how }) {
    const held = Shoupai.fromString(hand);
    if (tsumo) held.zimo(tile);
    const param = Util.hule_param({ ...how, rule: Majiang.rule(rule) });
    return Util.hule(held, tsumo ? null : `${tile}=`, param);
  },

  claims({ hand, tile, left, kans }) {
    const [rule, held] = [Majiang.rule(), Shoupai.fromString(hand)];
    return [
      ...Game.get_chi_mianzi(rule, held, tile, left),
      ...Game.get_peng_mianzi(rule, held, tile, left),
      ...Game.get_gang_mianzi(rule, held, tile, left, kans),
    ];
  },

  /** `drawn` or `called` is what the hand has just taken. */
  turn({ hand, drawn, called, left, kans }) {
    const [rule, held] = [Majiang.rule(), Shoupai.fromString(hand)];
    if (called) held.fulou(Shoupai.valid_mianzi(called));
    else held.zimo(drawn);
    return {
      discards: Game.get_dapai(rule, held),
      kans: Game.get_gang_mianzi(rule, held, null, left, kans) ?? [],
      riichi: !!Game.allow_lizhi(rule, held, null, left, 25000),
    };
  },
};

const calls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(calls.map(([name, argument]) => FUNCTIONS[name](argument))));
