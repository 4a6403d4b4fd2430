/** The engine's errors, in the player's language. */
import type { EngineErrors } from "../../shared/operations";
import type { Refusal } from "../../shared/protocol";
import { localized } from "./localized";

type Errors = EngineErrors & { internal: "detail" };
type Wordings = { [Code in keyof Errors]: (p: Record<Errors[Code], string | number>) => string };

const badPack = (): string => "The table file is damaged. Reload the page.";
const badPackJa = (): string => "テーブルファイルが壊れています。再読み込みしてください。";

const wordings = localized<Wordings>(
  {
    too_long: (p) => `The text is longer than ${p.limit} bytes.`,
    unreadable: (p) => `Cannot read “${p.text}” at character ${p.place}.`,
    unknown_tile: (p) => `There is no tile “${p.text}” (character ${p.place}).`,
    no_suit: (p) => `“${p.text}” at character ${p.place} needs a suit: m, p, s or z.`,
    no_digits: (p) => `The suit “${p.text}” at character ${p.place} has no digits.`,
    stray_red: (p) => `The red mark “${p.text}” at character ${p.place} belongs to no five.`,
    ambiguous_red: (p) =>
      `“${p.text}” at character ${p.place} could mark either five. Write 0 for a red five.`,
    ambiguous_letter: (p) =>
      `“${p.text}” at character ${p.place} could be a suit or an honour. Use lower case for suits.`,
    ambiguous_digits: (p) => `“${p.text}” at character ${p.place} could be more than one suit.`,
    ambiguous_kan: (p) =>
      `“${p.text}” at character ${p.place} could be four tiles or a closed kan. Put a kan in [ ].`,
    bracket: (p) => `The bracket “${p.text}” at character ${p.place} has no partner.`,
    link_without_hand: () => "That link holds no hand.",
    link_repeats: (p) => `That link gives “${p.name}” more than once.`,
    meld_among_tiles: (p) => `Seen tiles cannot hold a meld such as ${p.meld}.`,
    not_a_tile: (p) => `There is no tile “${p.text}”.`,
    not_a_meld: (p) => `${p.meld} is not a chi, pon or kan.`,
    not_a_kan: (p) => `The closed kan ${p.meld} is not four of a kind.`,
    too_many_melds: (p) => `A hand has at most four melds, not ${p.count}.`,
    fifth_copy: (p) => `There are ${p.count} copies of ${p.tile}, but only four exist.`,
    not_in_three_player: (p) => `Three-player games have no ${p.tile}.`,
    not_counts: () => "That is not a hand.",
    bad_count: (p) => `${p.count} is not a possible number of ${p.tile}.`,
    bad_option: (p) => `“${p.name}” must be ${p.allowed}, not ${p.value}.`,
    no_such_hand: () => "No hand fits these settings.",
    drill_hand_size: (p) => `A drill starts from 13 or 14 tiles, not ${p.count}.`,
    illegal_move: (p) => `The move ${p.move} is not possible here.`,
    not_a_batch: () => "That is not a batch of hands.",
    bad_row: (p) => `Row ${p.row} is not a hand.`,
    yaku_ruled_out: (p) => `This hand cannot make ${p.yaku} under these rules.`,
    yaku_with_odds: () => "A drill toward a yaku cannot be graded by the chance of winning.",
    lookahead_hand_size: (p) =>
      `Looking ahead takes ${p.fewer} or ${p.more} tiles, not ${p.count}.`,
    graph_too_large: (p) =>
      `This hand has too many futures: over ${p.limit.toLocaleString()} draws and discards. Try it nearer to tenpai, or without the extra exchange.`,
    pack_missing: badPack,
    pack_foreign: badPack,
    pack_version: badPack,
    pack_truncated: badPack,
    pack_damaged: badPack,
    internal: (p) => `Hairi ran into a fault of its own: ${p.detail}`,
  },
  {
    too_long: (p) => `入力が${p.limit}バイトを超えています。`,
    unreadable: (p) => `${p.place}文字目の「${p.text}」を読み取れません。`,
    unknown_tile: (p) => `「${p.text}」という牌はありません（${p.place}文字目）。`,
    no_suit: (p) => `${p.place}文字目の「${p.text}」に種類（m・p・s・z）がありません。`,
    no_digits: (p) => `${p.place}文字目の「${p.text}」に数字がありません。`,
    stray_red: (p) => `${p.place}文字目の「${p.text}」に対応する5がありません。`,
    ambiguous_red: (p) =>
      `${p.place}文字目の「${p.text}」がどちらの5を指すか不明です。赤5は0と書いてください。`,
    ambiguous_letter: (p) =>
      `${p.place}文字目の「${p.text}」は種類とも字牌とも読めます。種類は小文字にしてください。`,
    ambiguous_digits: (p) => `${p.place}文字目の「${p.text}」の種類を特定できません。`,
    ambiguous_kan: (p) =>
      `${p.place}文字目の「${p.text}」は手牌とも暗槓とも読めます。暗槓は [ ] で囲んでください。`,
    bracket: (p) => `${p.place}文字目の括弧「${p.text}」に対応する括弧がありません。`,
    link_without_hand: () => "このリンクには手牌がありません。",
    link_repeats: (p) => `リンクに「${p.name}」が複数あります。`,
    meld_among_tiles: (p) => `見えている牌に副露 ${p.meld} は書けません。`,
    not_a_tile: (p) => `「${p.text}」という牌はありません。`,
    not_a_meld: (p) => `${p.meld} はチー・ポン・カンのどれでもありません。`,
    not_a_kan: (p) => `暗槓 ${p.meld} が同じ牌4枚ではありません。`,
    too_many_melds: (p) => `副露は4つまでです（${p.count}つあります）。`,
    fifth_copy: (p) => `${p.tile} が${p.count}枚あります。同じ牌は4枚までです。`,
    not_in_three_player: (p) => `三人麻雀に ${p.tile} はありません。`,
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
    lookahead_hand_size: (p) =>
      `先読みには${p.fewer}枚か${p.more}枚が必要です（${p.count}枚です）。`,
    graph_too_large: (p) =>
      `変化が多すぎて計算できません（ツモと打牌が${p.limit.toLocaleString()}通り超）。聴牌に近づけるか、手替わりを外してください。`,
    pack_missing: badPackJa,
    pack_foreign: badPackJa,
    pack_version: badPackJa,
    pack_truncated: badPackJa,
    pack_damaged: badPackJa,
    internal: (p) => `内部エラーが発生しました: ${p.detail}`,
  },
);

export function explain({ code, params }: Refusal): string {
  return (wordings[code] as (given: Refusal["params"]) => string)(params);
}
