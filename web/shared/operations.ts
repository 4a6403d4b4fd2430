// Written by `python3 build.py types` from py/hairi/_bridge. Do not edit.

export type TileName = "1m" | "2m" | "3m" | "4m" | "5m" | "6m" | "7m" | "8m" | "9m" | "1p" | "2p" | "3p" | "4p" | "5p" | "6p" | "7p" | "8p" | "9p" | "1s" | "2s" | "3s" | "4s" | "5s" | "6s" | "7s" | "8s" | "9s" | "1z" | "2z" | "3z" | "4z" | "5z" | "6z" | "7z" | "0m" | "0p" | "0s";

export type Objection = "over" | "no_seat" | "out_of_turn" | "no_such_tile" | "not_held" | "no_tiles_left" | "not_on_offer" | "not_a_meld" | "no_chi" | "no_north" | "no_kan" | "fifth_kan" | "swap_call" | "in_riichi" | "open_hand" | "not_tenpai" | "not_complete" | "furiten";

export const DRILLS = ["efficiency", "discard", "shanten", "waits", "review"] as const;

/** The options that a player keeps, and those that belong to one hand. */
export const RULES = {"players": "4", "strict": "0", "kuitan": "1", "red": "1"} as const;
export const FACTS = {"sets": "", "form": "all", "seat": "E", "round": "E", "suits": "mpsz", "norths": "0", "turn": "", "draws": ""} as const;

/** As an address spells them. One that is left out has its default. */
export interface Options {
  players?: "3" | "4";
  strict?: "0" | "1";
  kuitan?: "0" | "1";
  red?: "0" | "1";
  sets?: "0" | "1" | "2" | "3" | "4";
  form?: "all" | "standard";
  seat?: "E" | "S" | "W" | "N";
  round?: "E" | "S" | "W" | "N";
  suits?: "mpsz" | "mps" | "mpz" | "msz" | "psz" | "mp" | "ms" | "mz" | "ps" | "pz" | "sz" | "m" | "p" | "s" | "z";
  norths?: "0" | "1" | "2" | "3" | "4";
  turn?: "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11" | "12" | "13" | "14" | "15" | "16" | "17" | "18";
  draws?: "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11" | "12" | "13" | "14" | "15" | "16" | "17" | "18" | "19" | "20" | "21" | "22" | "23" | "24" | "25" | "26" | "27" | "28" | "29" | "30";
}

export interface Analysed {
  layout: Layout;
  analysis: Analysis;
  dora: readonly TileName[];
  playable: boolean;
  turn: number;
  draws: number;
  new_hand: boolean;
}

export interface Analysis {
  hand: string;
  shanten: number;
  sets: number;
  forms: Forms;
  effective: Readonly<Partial<Record<TileName, number>>>;
  count: number;
  unnecessary: readonly TileName[];
  nearest: Target;
  discards: readonly Discard[];
  furiten: boolean;
  furiten_discards: readonly TileName[];
  warnings: readonly Caveat[];
}

export interface Block {
  tiles: readonly TileName[];
  held: readonly boolean[];
}

export interface Card {
  asking: "discard" | "shanten" | "waits";
  fields: Readonly<Record<string, string>>;
}

export interface Caveat {
  code: string;
  message: string;
  params: Readonly<Record<string, string | number>>;
}

export interface Discard {
  tile: TileName;
  shanten: number;
  effective: Readonly<Partial<Record<TileName, number>>>;
  count: number;
  best: boolean;
}

export interface DiscardOdds {
  tile: TileName;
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
  chosen: Outcome;
  ideal: Outcome;
  ties: readonly TileName[];
  step_back: boolean;
  given_up: Readonly<Partial<Record<TileName, number>>>;
  grading: "count" | "odds";
  kept: number;
  possible: number;
}

export interface Forms {
  standard: number;
  seven_pairs: number | null;
  thirteen_orphans: number | null;
}

export interface Layout {
  tiles: readonly TileName[];
  melds: readonly Meld[];
  river: readonly TileName[];
  seen: readonly TileName[];
  indicators: readonly TileName[];
  options: Options;
}

export interface Mark {
  best: boolean;
  grading: "count" | "odds" | null;
  kept: number;
  possible: number;
}

export interface Meld {
  tiles: readonly TileName[];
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

export interface Outcome {
  tile: TileName;
  kan: boolean;
  shanten: number;
  effective: Readonly<Partial<Record<TileName, number>>>;
  count: number;
  furiten: boolean;
  win: number | null;
}

export interface Progress {
  steps: readonly Step[];
  question: Question | null;
  length: number;
  standing: Standing;
}

export interface Prospects {
  tile: TileName | null;
  shanten: number;
  count: number;
  upgrades: readonly Upgrade[];
  upgrade_count: number;
  next_count: number | null;
  good_wait_rate: number | null;
}

export interface Question {
  card: Card;
  tiles: readonly TileName[];
  drawn: boolean;
  melds: readonly Meld[];
  visible: string;
  indicators: readonly TileName[];
  dora: readonly TileName[];
  river: readonly TileName[];
  others: readonly TileName[];
  kans: readonly TileName[];
  turn: number;
  choices: readonly string[];
}

export interface Route {
  shanten: number | null;
  han: number | null;
  effective: Readonly<Partial<Record<TileName, number>>>;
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

export interface Standing {
  best: number;
  score: number | null;
  grading: "count" | "odds";
}

export interface Step {
  question: Question;
  answer: string;
  verdict: DiscardVerdict | ShantenVerdict | WaitsVerdict;
  mark: Mark;
}

export interface Target {
  hand: string;
  blocks: readonly Block[];
  spare: readonly TileName[];
}

export interface Upgrade {
  draw: TileName;
  live: number;
  discard: TileName;
  count: number;
}

export interface WaitsVerdict {
  asking: "waits";
  best: boolean;
  shanten: number;
  splits: Readonly<Partial<Record<TileName, Target>>>;
  missed: readonly TileName[];
  wrong: readonly TileName[];
}

export interface YakuAnalysis {
  hand: string;
  shanten: number;
  yaku: Readonly<Record<string, Route>>;
  fastest_has_no_yaku: boolean;
  discards: readonly Discard[];
  warnings: readonly Caveat[];
}

export interface Operations {
  analyse: { request: { fields: Readonly<Record<string, string>> }; result: Analysed };
  analyse_typed: { request: { fields: Readonly<Record<string, string>>; text: string; wiped: boolean }; result: Analysed };
  deal: { request: { seed: number; players: number; red_fives: boolean }; result: readonly TileName[] };
  spellings: { request: { hand: string }; result: Spellings };
  play: { request: { fields: Readonly<Record<string, string>>; moves: readonly string[]; marks: readonly Mark[]; cards: readonly Card[] }; result: Progress };
  prepare_question: { request: { fields: Readonly<Record<string, string>>; number: number }; result: null };
  check_settings: { request: { fields: Readonly<Record<string, string>> }; result: null };
  check_cards: { request: { cards: readonly Card[] }; result: number | null };
  survey_yaku: { request: { fields: Readonly<Record<string, string>> }; result: YakuAnalysis };
  yaku_discards: { request: { fields: Readonly<Record<string, string>>; yaku: string }; result: readonly Discard[] };
  upgrades: { request: { fields: Readonly<Record<string, string>> }; result: readonly Prospects[] };
  odds: { request: { fields: Readonly<Record<string, string>>; extra: number }; result: Odds };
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
  hand_size: "count";
  chi_with_three: "meld";
  north_seat_with_three: never;
  norths_with_four: never;
  bad_deal: "players";
  illegal_event: "reason";
  not_counts: never;
  bad_count: "tile" | "count";
  not_a_batch: never;
  bad_row: "row" | "count" | "tile" | "most";
  yaku_ruled_out: "yaku" | "reason";
  lookahead_hand_size: "fewer" | "more" | "count";
  graph_too_large: "limit";
  bad_option: "name" | "allowed" | "value";
  bad_seed: "digits" | "value";
  no_such_hand: never;
  drill_hand_size: "count";
  yaku_with_odds: never;
  illegal_move: "move";
  pack_missing: "reason";
  pack_foreign: never;
  pack_version: never;
  pack_truncated: never;
  pack_damaged: never;
}
