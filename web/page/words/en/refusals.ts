import type { Wordings } from "../wordings";
import { notation } from "./notation";

const badPack = (): string => "The table file is damaged. Reload the page.";

export const refusals: Wordings = {
  ...notation,
  meld_among_tiles: (p) => `Seen tiles cannot hold a meld such as ${p.meld}.`,
  not_a_tile: (p) => `There is no tile “${p.text}”.`,
  not_a_meld: (p) => `${p.meld} is not a chi, pon or kan.`,
  not_a_kan: (p) => `The closed kan ${p.meld} is not four of a kind.`,
  too_many_melds: (p) => `A hand has at most four melds, not ${p.count}.`,
  fifth_copy: (p) => `There are ${p.count} copies of ${p.tile}, but only four exist.`,
  not_in_three_player: (p) => `Three-player games have no ${p.tile}.`,
  hand_size: (p) => `${p.count} tiles; a hand has 13 or 14.`,
  chi_with_three: (p) => `Three-player games have no chi, such as ${p.meld}.`,
  north_seat_with_three: () => "Three-player games have no North seat.",
  norths_with_four: () => "Norths are set aside only with three players.",
  riichi_without_tile: () => "A riichi needs its tile.",
  bad_deal: (p) => `A deal is 13 tiles for each of ${p.players} players.`,
  illegal_event: () => "The rules do not allow that move.",
  bad_seed: (p) => `A seed is a whole number of at most ${p.digits} digits, not ${p.value}.`,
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
  lookahead_hand_size: (p) => `Looking ahead takes ${p.fewer} or ${p.more} tiles, not ${p.count}.`,
  graph_too_large: (p) =>
    `This hand has too many futures: over ${p.limit.toLocaleString()} draws and discards. Try it nearer to tenpai, or without the extra exchange.`,
  pack_missing: badPack,
  pack_foreign: badPack,
  pack_version: badPack,
  pack_truncated: badPack,
  pack_damaged: badPack,
  internal: (p) => `Hairi ran into a fault of its own (${p.name}).`,
};
