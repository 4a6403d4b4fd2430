import { localized } from "../words/localized";

export const words = localized(
  {
    titles: { upgrades: "Upgr.", next: "Next", good: "Good", tenpai: "Tenpai", win: "Win" },
    about: {
      upgrades: "Live tiles that keep the shanten but, after the best discard, widen the hand.",
      next: "The mean count of effective tiles after an effective draw and the best discard.",
      good: "At 1-shanten, the share of effective tiles that can give a wait of five tiles or more.",
      tenpai: "The chance of reaching tenpai within the draws left, when playing for that.",
      win: "The chance of a self-drawn win within the draws left, under best play.",
    },
    legend: "What the figures mean",
    upgrades: "Upgrades: draw, discard, new count",
    odds: "Odds of winning",
    download: (size: string) => `Downloads ${size} the first time, then works offline.`,
    draws: "Draws left",
    extra: "Allow one upgrade or step back",
    differs: (odds: string, count: string) =>
      `The widest discard is not the likeliest to win. By odds: ${odds}. By count: ${count}.`,
    chart: (goal: string) => `${goal}, against the draws left`,
    chartGoal: "Chart",
    chartLabel: (goal: string, draws: number, best: string) =>
      `${goal}, against the draws left. With ${draws} left, at best ${best}.`,
    limits:
      "The model has one player who only self-draws: no calls, no opponents’ discards, no yaku and no scoring.",
  },
  {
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
  },
);
