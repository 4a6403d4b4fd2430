import { localized } from "./localized";

function tileNamer(honours: string, name: (digit: number, suit: number) => string, red: string) {
  const honourNames = honours.split(",");
  return (tile: string): string => {
    const [digit, suit] = [Number(tile[0]), "mps".indexOf(tile[1] as string)];
    if (suit < 0) return honourNames[digit - 1] as string;
    return digit ? name(digit, suit) : red + name(5, suit);
  };
}

export const common = localized(
  {
    tile: tileNamer(
      "East,South,West,North,White dragon,Green dragon,Red dragon",
      (digit, suit) => `${digit} ${["man", "pin", "sou"][suit]}`,
      "red ",
    ),
    shanten: (n: number): string => (n < 0 ? "Complete" : n ? `${n}-shanten` : "Tenpai"),
    left: (tile: string, n: number) => `${tile}, ${n} left`,
    tiles: (n: number) => `${n} ${n === 1 ? "tile" : "tiles"}`,
    discard: (tile: string) => `Discard ${tile}`,
    nearest: "Nearest winning hand",
    lacking: "lacking",
    effective: "Effective tiles",
    allGone: "Every copy is gone.",
    best: "Best",
    indicators: "Dora indicator",
    closedKan: "Closed kan",
    winds: ["East", "South", "West", "North"],
    close: "Close",
    cancel: "Cancel",
    retry: "Try again",
    working: "Working…",
  },
  {
    tile: tileNamer(
      "東,南,西,北,白,發,中",
      (digit, suit) => `${"一二三四五六七八九"[digit - 1]}${"萬筒索"[suit]}`,
      "赤",
    ),
    shanten: (n) => (n < 0 ? "和了" : n ? `${n}向聴` : "聴牌"),
    left: (tile, n) => `${tile} 残り${n}枚`,
    tiles: (n) => `${n}枚`,
    discard: (tile) => `${tile}を切る`,
    nearest: "最も近い和了形",
    lacking: "不足",
    effective: "有効牌",
    allGone: "すべて場に見えています。",
    best: "最善",
    indicators: "ドラ表示牌",
    closedKan: "暗槓",
    winds: ["東", "南", "西", "北"],
    close: "閉じる",
    cancel: "キャンセル",
    retry: "再試行",
    working: "計算中…",
  },
);
