import { language } from "../preferences";

/** Japanese, romanised, English. */
export const YAKU_NAMES: Record<string, readonly [string, string, string]> = {
  tanyao: ["断么九", "Tanyao", "All simples"],
  yakuhai: ["役牌", "Yakuhai", "Value triplet"],
  pinfu: ["平和", "Pinfu", "No-points hand"],
  iipeikou: ["一盃口", "Iipeikou", "Twin runs"],
  chiitoitsu: ["七対子", "Chiitoitsu", "Seven pairs"],
  sanshoku: ["三色同順", "Sanshoku", "Three-colour runs"],
  ittsu: ["一気通貫", "Ittsu", "Full straight"],
  chanta: ["混全帯么九", "Chanta", "Half outside hand"],
  toitoi: ["対々和", "Toitoi", "All triplets"],
  sanankou: ["三暗刻", "Sanankou", "Three concealed triplets"],
  sanshoku_doukou: ["三色同刻", "Sanshoku doukou", "Three-colour triplets"],
  shousangen: ["小三元", "Shousangen", "Little three dragons"],
  honroutou: ["混老頭", "Honroutou", "Terminals and honours"],
  honitsu: ["混一色", "Honitsu", "Half flush"],
  junchan: ["純全帯么九", "Junchan", "Full outside hand"],
  ryanpeikou: ["二盃口", "Ryanpeikou", "Double twin runs"],
  chinitsu: ["清一色", "Chinitsu", "Full flush"],
  kokushi: ["国士無双", "Kokushi musou", "Thirteen orphans"],
  suuankou: ["四暗刻", "Suuankou", "Four concealed triplets"],
  daisangen: ["大三元", "Daisangen", "Big three dragons"],
  shousuushii: ["小四喜", "Shousuushii", "Little four winds"],
  daisuushii: ["大四喜", "Daisuushii", "Big four winds"],
  tsuuiisou: ["字一色", "Tsuuiisou", "All honours"],
  chinroutou: ["清老頭", "Chinroutou", "All terminals"],
  ryuuiisou: ["緑一色", "Ryuuiisou", "All green"],
  chuuren: ["九蓮宝燈", "Chuuren poutou", "Nine gates"],
};

export const yakuName = (id: string): string => YAKU_NAMES[id]?.[language() === "ja" ? 0 : 1] ?? id;
