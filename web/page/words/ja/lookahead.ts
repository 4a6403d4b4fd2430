import type { Words } from "../en";

export const lookahead: Words["lookahead"] = {
  titles: { upgrades: "改良", next: "次", good: "好形", tenpai: "聴牌率", win: "和了率" },
  about: {
    upgrades: "向聴数は変わらないものの、最善の打牌で受け入れが増える牌の枚数です。",
    next: "有効牌を引いて最善の打牌をした後の、受け入れ枚数の平均です。",
    good: "1向聴の有効牌のうち、5枚以上の待ちに取れるものの割合です。",
    tenpai: "聴牌を目指して打った場合に、残りのツモで聴牌する確率です。",
    win: "最善に打った場合に、残りのツモでツモ和了する確率です。",
  },
  legend: "数値の意味",
  upgrades: "改良: ツモ、打牌、新しい枚数",
  odds: "和了率を計算",
  download: (size) => `初回のみ ${size} を取得します。以後はオフラインでも使えます。`,
  draws: "残りツモ回数",
  extra: "手替わり・向聴戻しを1回考慮",
  differs: (odds, count) =>
    `受け入れ最大の打牌と和了率最大の打牌が異なります。和了率では${odds}、枚数では${count}。`,
  chart: (goal) => `残りツモ回数と${goal}`,
  chartGoal: "グラフ",
  chartLabel: (goal, draws, best) => `残りツモ回数と${goal}。残り${draws}回で最大${best}。`,
  limits: "一人麻雀のツモのみを考えます。鳴き・他家の捨て牌・役・打点は考慮しません。",
};
