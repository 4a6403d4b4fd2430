// Written by `python3 build.py types` from py/hairi/_bridge. Do not edit.

export interface Analysed {
  layout: Layout;
  analysis: Analysis;
  dora: readonly string[];
  playable: boolean;
}

export interface Analysis {
  hand: string;
  shanten: number;
  sets: number;
  forms: Forms;
  effective: Readonly<Record<string, number>>;
  count: number;
  unnecessary: readonly string[];
  nearest: Target;
  discards: readonly Discard[];
}

export interface Block {
  tiles: readonly string[];
  held: readonly boolean[];
}

export interface Card {
  asking: "discard" | "shanten" | "waits";
  fields: Readonly<Record<string, string>>;
}

export interface Discard {
  tile: string;
  shanten: number;
  effective: Readonly<Record<string, number>>;
  count: number;
  best: boolean;
}

export interface DiscardOdds {
  tile: string;
  shanten: number;
  win: number;
  tenpai: number;
  best: boolean;
  win_by_draws_left: readonly number[];
  tenpai_by_draws_left: readonly number[];
}

export interface DiscardVerdict {
  asking: "discard";
  best: boolean;
  shanten: number;
  chosen: Option;
  ideal: Option;
  ties: readonly string[];
  step_back: boolean;
  given_up: Readonly<Record<string, number>>;
  kept: number;
  possible: number;
}

export interface Forms {
  standard: number;
  seven_pairs: number | null;
  thirteen_orphans: number | null;
}

export interface Layout {
  tiles: readonly string[];
  melds: readonly Meld[];
  seen: readonly string[];
  dora: readonly string[];
  options: Readonly<Record<string, string>>;
}

export interface Meld {
  tiles: readonly string[];
  closed: boolean;
}

export interface Odds {
  hand: string;
  draws: number;
  unseen: number;
  hands: number;
  win: number;
  tenpai: number;
  win_by_draws_left: readonly number[];
  tenpai_by_draws_left: readonly number[];
  discards: readonly DiscardOdds[];
}

export interface Option {
  tile: string;
  kan: boolean;
  shanten: number;
  effective: Readonly<Record<string, number>>;
  count: number;
  furiten: boolean;
  win: number | null;
}

export interface Progress {
  steps: readonly Step[];
  question: Question | null;
  length: number;
}

export interface Prospects {
  tile: string | null;
  shanten: number;
  count: number;
  upgrades: readonly Upgrade[];
  upgrade_count: number;
  next_count: number | null;
  good_wait_rate: number | null;
}

export interface Question {
  card: Card;
  tiles: readonly string[];
  drawn: boolean;
  melds: readonly Meld[];
  visible: string;
  indicators: readonly string[];
  dora: readonly string[];
  river: readonly string[];
  others: readonly string[];
  kans: readonly string[];
  choices: readonly string[];
}

export interface Route {
  shanten: number | null;
  han: number | null;
  effective: Readonly<Record<string, number>>;
  count: number;
  nearest: Target | null;
  reason: "open" | "kan" | "open_tanyao" | "meld" | "no_room" | "copies" | "players" | "sets" | null;
}

export interface ShantenVerdict {
  asking: "shanten";
  best: boolean;
  shanten: number;
  forms: Forms;
  nearest: Target;
}

export interface Spellings {
  mpsz: string;
  unicode: string;
  tenhou: string;
}

export interface Step {
  question: Question;
  answer: string;
  verdict: DiscardVerdict | ShantenVerdict | WaitsVerdict;
}

export interface StoredCard {
  asking: "discard" | "shanten" | "waits";
  fields: Readonly<Record<string, string>>;
}

export interface Target {
  hand: string;
  blocks: readonly Block[];
  spare: readonly string[];
}

export interface Upgrade {
  draw: string;
  live: number;
  discard: string;
  count: number;
}

export interface WaitsVerdict {
  asking: "waits";
  best: boolean;
  shanten: number;
  splits: Readonly<Record<string, Target>>;
  missed: readonly string[];
  wrong: readonly string[];
}

export interface YakuAnalysis {
  hand: string;
  shanten: number;
  yaku: Readonly<Record<string, Route>>;
  fastest_has_no_yaku: boolean;
  discards: readonly Discard[];
}

export interface Operations {
  analyse: { request: { fields: Readonly<Record<string, string>> }; result: Analysed };
  deal: { request: { seed: number; players: number }; result: readonly string[] };
  spellings: { request: { hand: string }; result: Spellings };
  play: { request: { fields: Readonly<Record<string, string>>; moves: readonly string[]; graded: number; cards: readonly StoredCard[] }; result: Progress };
  check_cards: { request: { cards: readonly StoredCard[] }; result: number | null };
  survey_yaku: { request: { fields: Readonly<Record<string, string>> }; result: YakuAnalysis };
  yaku_discards: { request: { fields: Readonly<Record<string, string>>; yaku: string }; result: readonly Discard[] };
  upgrades: { request: { fields: Readonly<Record<string, string>> }; result: readonly Prospects[] };
  odds: { request: { fields: Readonly<Record<string, string>>; draws: number; extra: number }; result: Odds };
}

/** Each error code, with the names of its parameters. */
export interface EngineErrors {
  too_long: "limit";
  unreadable: "text" | "place";
  unknown_tile: "text" | "place";
  no_suit: "text" | "place";
  no_digits: "text" | "place";
  stray_red: "text" | "place";
  ambiguous_red: "text" | "place";
  ambiguous_letter: "text" | "place";
  ambiguous_digits: "text" | "place";
  ambiguous_kan: "text" | "place";
  bracket: "text" | "place";
  link_without_hand: never;
  link_repeats: "name";
  meld_among_tiles: "meld";
  not_a_tile: "text";
  not_a_meld: "meld";
  not_a_kan: "meld";
  too_many_melds: "count";
  fifth_copy: "count" | "tile";
  not_in_three_player: "tile";
  not_counts: "found";
  bad_count: "tile" | "count";
  not_a_batch: "found";
  bad_row: "row" | "count" | "tile" | "most";
  yaku_ruled_out: "yaku" | "why";
  lookahead_hand_size: "fewer" | "more" | "count";
  graph_too_large: "limit";
  bad_option: "name" | "allowed" | "value";
  no_such_hand: never;
  drill_hand_size: "count";
  yaku_with_odds: never;
  illegal_move: "move";
  pack_missing: "reason";
  pack_foreign: never;
  pack_version: "found" | "expected";
  pack_truncated: "found" | "expected";
  pack_damaged: never;
}
