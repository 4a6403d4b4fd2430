import type { Words } from "../en";

export const advice: Words["advice"] = {
  title: "推荐切牌",
  outlook: "前景",
  advised: "推荐",
  widest: "最广",
  noYaku: "无役",
  discard: (tile) => `推荐：切${tile}`,
  worth: (points, chance) => `期望 ${points}点，和牌率 ${chance}`,
  rough: "（估算）",
  byCount: "仅按进张数和宝牌判断",
  noWin: "已来不及和牌，按进张数判断",
  weighing: "正在比较切牌…",
  loading: (size) => `暂按进张数，正在加载期望值（${size}）`,
  fetch: (size) => `暂按进张数。获取期望值（${size}）`,
  retry: "暂按进张数。期望值加载失败，重试",
  titles: { points: "期望值", win: "和牌率" },
  about: {
    points: "切这张牌后平均能得到的点数，没和牌算0点。",
    win: "按期望值最高的打法，荣和或自摸的概率。假设每巡有10%的概率本局先行结束。",
  },
  assumes: (seat, dealer, round, draws) =>
    `期望值按${round}场${seat}家${dealer ? "（庄家）" : ""}、还能摸${draws}次计算，不考虑鸣牌和防守。`,
  change: "设置风位和巡目",
  noDora: "尚未输入宝牌。",
  limits: "门清时会立直，副露后必须有役。离听牌较远时为“估算”，不含改良和退向。",
  waits: {
    title: "各和牌张的点数",
    wait: "听",
    ron: "荣和",
    tsumo: "自摸",
    riichiRon: "立直荣和",
    riichiTsumo: "立直自摸",
    after: (tile) => `切${tile}后`,
    about: "所得的总点数，不计里宝牌和一发，和牌张不按赤五计。",
  },
};
