import type { Words } from "../en";

export const calls: Words["calls"] = {
  offered: "他家打出的牌",
  none: "这手牌没有可鸣的牌。",
  prompt: "点选一张牌，比较鸣与不鸣。",
  worth: "值得鸣的牌",
  nothingWorth: "目前没有值得鸣的牌。",
  weighing: "正在比较鸣牌…",
  from: "打出者",
  names: { pass: "跳过", chi: "吃", pon: "碰", kan: "杠" },
  thenDiscard: "切",
  closed: "保持门清，争取立直",
  yakuAt: (yaku, shanten) => `${yaku}：${shanten}`,
  noYaku: "做不出役",
  ron: "这张牌可以荣和。",
  forTenpai: "推荐鸣牌只是为了流局时听牌。",
  play: "就这样鸣",
  limits: "模型不考虑之后的鸣牌和防守，因此会低估离听牌较远时的鸣牌。也不计杠宝牌。",
};
