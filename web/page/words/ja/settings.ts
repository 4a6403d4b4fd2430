import type { Words } from "../en";

export const settings: Words["settings"] = {
  settings: "設定",
  language: "言語",
  theme: "テーマ",
  auto: "端末に合わせる",
  light: "ライト",
  dark: "ダーク",
  labels: "牌に数字を表示",
  credit: "牌の絵柄は FluffyStuff 氏、距離テーブルは tomohxx 氏の手法によります。",
  notices: "ライセンス",
};
