import type { Words } from "../en";
import { notation } from "./notation";

const badPack = (): string => "テーブルファイルが壊れています。再読み込みしてください。";

export const refusals: Words["refusals"] = {
  ...notation,
  meld_among_tiles: (p) => `見えている牌に副露 ${p.meld} は書けません。`,
  not_a_tile: (p) => `「${p.text}」という牌はありません。`,
  not_a_meld: (p) => `${p.meld} はチー・ポン・カンのどれでもありません。`,
  not_a_kan: (p) => `暗槓 ${p.meld} が同じ牌4枚ではありません。`,
  too_many_melds: (p) => `副露は4つまでです（${p.count}つあります）。`,
  fifth_copy: (p) => `${p.tile} が${p.count}枚あります。同じ牌は4枚までです。`,
  not_in_three_player: (p) => `三人麻雀に ${p.tile} はありません。`,
  hand_size: (p) => `${p.count}枚あります。手牌は13枚か14枚です。`,
  chi_with_three: (p) => `三人麻雀ではチー（${p.meld}）はできません。`,
  north_seat_with_three: () => "三人麻雀に北家はありません。",
  norths_with_four: () => "北抜きは三人麻雀だけのルールです。",
  riichi_without_tile: () => "リーチ宣言牌がありません。",
  bad_deal: (p) => `配牌は${p.players}人に13枚ずつです。`,
  illegal_event: () => "ルール上できない操作です。",
  bad_seed: (p) => `シードは${p.digits}桁までの整数です（${p.value} は不可）。`,
  not_counts: () => "手牌として読み取れません。",
  bad_count: (p) => `${p.tile} の枚数 ${p.count} は不正です。`,
  bad_option: (p) => `「${p.name}」は ${p.allowed} で指定してください（${p.value} は不可）。`,
  no_such_hand: () => "この設定に合う手牌がありません。",
  drill_hand_size: (p) => `練習は13枚か14枚から始めます（${p.count}枚です）。`,
  illegal_move: (p) => `${p.move} はここでは選べません。`,
  not_a_batch: () => "手牌の配列として読み取れません。",
  bad_row: (p) => `${p.row}行目は手牌として不正です。`,
  yaku_ruled_out: (p) => `この手牌とルールでは ${p.yaku} は作れません。`,
  yaku_with_odds: () => "役を指定した練習は和了率では採点できません。",
  lookahead_hand_size: (p) => `先読みには${p.fewer}枚か${p.more}枚が必要です（${p.count}枚です）。`,
  graph_too_large: (p) =>
    `変化が多すぎて計算できません（ツモと打牌が${p.limit.toLocaleString()}通り超）。聴牌に近づけるか、手替わりを外してください。`,
  pack_missing: badPack,
  pack_foreign: badPack,
  pack_version: badPack,
  pack_truncated: badPack,
  pack_damaged: badPack,
  internal: (p) => `内部エラーが発生しました（${p.name}）。`,
};
