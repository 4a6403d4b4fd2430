import type { Words } from "../en";

export const calls: Words["calls"] = {
  offered: "他家打出的牌",
  none: "這手牌沒有可鳴的牌。",
  prompt: "點選一張牌，比較鳴與不鳴。",
  worth: "值得鳴的牌",
  nothingWorth: "目前沒有值得鳴的牌。",
  weighing: "正在比較鳴牌…",
  from: "打出者",
  names: { pass: "跳過", chi: "吃", pon: "碰", kan: "槓" },
  thenDiscard: "切",
  closed: "保持門清，爭取立直",
  yakuAt: (yaku, shanten) => `${yaku}：${shanten}`,
  noYaku: "做不出役",
  ron: "這張牌可以榮和。",
  forTenpai: "推薦鳴牌只是為了流局時聽牌。",
  play: "就這樣鳴",
  limits: "模型不考慮之後的鳴牌和防守，因此會低估離聽牌較遠時的鳴牌。也不計槓寶牌。",
};
