import type { Words } from "../en";

export const settings: Words["settings"] = {
  settings: "設定",
  language: "語言",
  theme: "主題",
  auto: "跟隨系統",
  light: "淺色",
  dark: "深色",
  labels: "在牌上標註數字",
  credit: "牌面圖案由 FluffyStuff 繪製。距離表參考 tomohxx 的方法。",
  notices: "授權條款",
};
