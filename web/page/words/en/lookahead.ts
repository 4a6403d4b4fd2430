export const lookahead = {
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
};
