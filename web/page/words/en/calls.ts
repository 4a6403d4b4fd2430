export const calls = {
  offered: "Tile on offer",
  none: "This hand can call no tile.",
  prompt: "Tap a tile to compare calling it with passing.",
  worth: "Worth calling",
  nothingWorth: "No tile is worth calling now.",
  weighing: "Weighing the calls…",
  from: "Discarded by",
  names: { pass: "Pass", chi: "Chi", pon: "Pon", kan: "Kan" },
  thenDiscard: "then",
  closed: "Stays closed, for riichi",
  yakuAt: (yaku: string, shanten: string) => `${yaku}: ${shanten}`,
  noYaku: "No yaku in reach",
  ron: "This tile wins the hand: call ron.",
  forTenpai: "Advised only to be tenpai when the wall runs out.",
  play: "Make this call",
  limits:
    "The model makes no later calls and never defends, so it underrates a call far from tenpai. A kan gets no new dora.",
};
