import type { Words } from "../en";

export const advice: Words["advice"] = {
  title: "推薦切牌",
  outlook: "前景",
  advised: "推薦",
  widest: "最廣",
  noYaku: "無役",
  discard: (tile) => `推薦：切${tile}`,
  worth: (points, chance) => `期望 ${points}點，和牌率 ${chance}`,
  rough: "（估算）",
  byCount: "僅按進張數和寶牌判斷",
  noWin: "已來不及和牌，按進張數判斷",
  weighing: "正在比較切牌…",
  loading: (size) => `暫按進張數，正在載入期望值（${size}）`,
  fetch: (size) => `暫按進張數。取得期望值（${size}）`,
  retry: "暫按進張數。期望值載入失敗，重試",
  titles: { points: "期望值", win: "和牌率" },
  about: {
    points: "切這張牌後平均能得到的點數，沒和牌算0點。",
    win: "按期望值最高的打法，榮和或自摸的機率。假設每巡有10%的機率本局先行結束。",
  },
  assumes: (seat, dealer, round, draws) =>
    `期望值按${round}場${seat}家${dealer ? "（莊家）" : ""}、還能摸${draws}次計算，不考慮鳴牌和防守。`,
  change: "設定風位和巡目",
  noDora: "尚未輸入寶牌。",
  limits: "門清時會立直，副露後必須有役。離聽牌較遠時為「估算」，不含改良和退向。",
  waits: {
    title: "各和牌張的點數",
    wait: "聽",
    ron: "榮和",
    tsumo: "自摸",
    riichiRon: "立直榮和",
    riichiTsumo: "立直自摸",
    after: (tile) => `切${tile}後`,
    about: "所得的總點數，不計裡寶牌和一發，和牌張不按赤五計。",
  },
};
