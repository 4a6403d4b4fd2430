import { localized } from "../words/localized";

export const words = localized(
  {
    han: (n: number, open: boolean): string =>
      n >= 13 ? "Yakuman" : `${n} han, ${open ? "open" : "closed"}`,
    beyond: (n: number): string => (n > 0 ? `+${n}` : "Fastest"),
    beyondAbout: "+1 means one step further than the fastest route.",
    far: (n: number) => `${n} further off`,
    ruledOut: (n: number) => `${n} ruled out`,
    spare: "Not needed",
    practise: (yaku: string) => `Practise toward ${yaku}`,
    noYaku: "This open hand has no yaku on its fastest route.",
    nearestYaku: (yaku: string, shanten: string) => `Nearest: ${yaku}, ${shanten}.`,
    reasons: {
      open: "Needs a closed hand.",
      kan: "Allows no kan.",
      open_tanyao: "Open tanyao is off.",
      meld: "The melds hold tiles or sets that it does not allow.",
      no_room: "The melds leave too few sets for it.",
      copies: "The melds hold copies that it would need.",
      players: "Three-player games lack its tiles.",
      sets: "Needs more sets than were given.",
    },
  },
  {
    han: (n, open) => (n >= 13 ? "役満" : `${open ? "副露" : "門前"}${n}翻`),
    beyond: (n) => (n > 0 ? `+${n}` : "最速"),
    beyondAbout: "+1 は最速の手順より1向聴遠いことを表します。",
    far: (n) => `遠い役 ${n}個`,
    ruledOut: (n) => `作れない役 ${n}個`,
    spare: "不要な牌",
    practise: (yaku) => `${yaku}を目指して練習`,
    noYaku: "副露しているため、最速の手順では役がありません。",
    nearestYaku: (yaku, shanten) => `最も近い役は${yaku}（${shanten}）です。`,
    reasons: {
      open: "門前限定です。",
      kan: "カンをすると成立しません。",
      open_tanyao: "喰いタンなしの設定です。",
      meld: "副露に使えない牌や面子があります。",
      no_room: "副露が多く、必要な面子を作れません。",
      copies: "必要な牌を副露で使っています。",
      players: "三人麻雀には必要な牌がありません。",
      sets: "指定した面子の数では足りません。",
    },
  },
);
