import type { JSX } from "preact";
import { useStore } from "../store";
import { numberOptions, Select, Switch } from "../ui/controls";
import { localized } from "../words/localized";
import { YAKU_NAMES, yakuName } from "../yaku/names";
import { drillSettings, type Setting } from "./settings";

const words = localized(
  {
    title: "Drill settings",
    tiles: "Tiles",
    hands: "Hands",
    play: "Play",
    suits: { m: "Man (characters)", p: "Pin (circles)", s: "Sou (bamboo)", z: "Honours" },
    red: "Red fives",
    players: "Three players",
    form: "Seven pairs and thirteen orphans",
    opponents: "Opponents discard too",
    unsorted: "Unsorted hand",
    held: "Hold verdicts until the end",
    start: "Starting shanten",
    any: "Any",
    level: "Difficulty",
    levels: ["Easy", "Medium", "Hard", "Deceptive"],
    deceptive:
      "In “What would you discard?”, the widest discard is then never the likeliest to win.",
    yaku: "Play efficiency toward",
    anyHand: "Any hand",
    byOdds: "Grade by chance of winning",
    size: "Tiles in “Name the waits”",
    timer: "Timer",
    off: "Off",
    seconds: (n: string) => `${n} s a move`,
  },
  {
    title: "練習の設定",
    tiles: "使う牌",
    hands: "出題",
    play: "進め方",
    suits: { m: "萬子", p: "筒子", s: "索子", z: "字牌" },
    red: "赤5",
    players: "三人麻雀",
    form: "七対子・国士無双を考慮",
    opponents: "他家も捨てる",
    unsorted: "理牌しない",
    held: "判定を最後にまとめる",
    start: "開始時の向聴数",
    any: "指定なし",
    level: "難易度",
    levels: ["初級", "中級", "上級", "ひっかけ"],
    deceptive: "何切るで、受け入れ最大の打牌が和了率では最善にならない問題を出します。",
    yaku: "牌効率で目指す役",
    anyHand: "指定なし",
    byOdds: "和了率で採点",
    size: "待ち当ての枚数",
    timer: "制限時間",
    off: "なし",
    seconds: (n) => `1手${n}秒`,
  },
);

const SUITS = ["m", "p", "s", "z"] as const;

export function SettingsForm(): JSX.Element {
  const values = useStore(drillSettings);
  const toggle = (name: Setting, label: string, on = "1", off = "0"): JSX.Element => (
    <Switch
      label={label}
      checked={values[name] === on}
      onChange={(checked) => drillSettings.update({ [name]: checked ? on : off })}
    />
  );
  const select = (name: Setting, label: string, options: [string, string][]): JSX.Element => (
    <Select
      label={label}
      value={values[name]}
      options={options}
      onChange={(value) => drillSettings.update({ [name]: value })}
    />
  );
  const withSuit = (suit: string, on: boolean): string =>
    SUITS.filter((other) => (other === suit ? on : values.suits.includes(other))).join("");
  return (
    <section class="card drill-settings">
      <h2>{words.title}</h2>
      <fieldset>
        <legend>{words.hands}</legend>
        {select(
          "level",
          words.level,
          words.levels.map((name, index) => [`${index + 1}`, name]),
        )}
        {values.level === "4" && <small>{words.deceptive}</small>}
        {select("yaku", words.yaku, [
          ["", words.anyHand],
          ...Object.keys(YAKU_NAMES).map((id): [string, string] => [id, yakuName(id)]),
        ])}
        {select("start", words.start, [["", words.any], ...numberOptions(0, 6)])}
        {select(
          "size",
          words.size,
          ["7", "10", "13"].map((size) => [size, size]),
        )}
        {toggle("form", words.form, "all", "standard")}
      </fieldset>
      <fieldset>
        <legend>{words.play}</legend>
        {select("timer", words.timer, [
          ["0", words.off],
          ...["3", "5", "10", "20", "60"].map((n): [string, string] => [n, words.seconds(n)]),
        ])}
        {toggle("grade", words.byOdds, "odds", "count")}
        {toggle("opponents", words.opponents)}
        {toggle("unsorted", words.unsorted)}
        {toggle("held", words.held)}
      </fieldset>
      <fieldset>
        <legend>{words.tiles}</legend>
        {SUITS.map((suit) => (
          <span key={suit}>
            {toggle("suits", words.suits[suit], withSuit(suit, true), withSuit(suit, false))}
          </span>
        ))}
        {toggle("red", words.red)}
        {toggle("players", words.players, "3", "4")}
      </fieldset>
    </section>
  );
}
