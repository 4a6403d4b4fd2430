import type { Words } from "../en";

export const settings: Words["settings"] = {
  settings: "设置",
  language: "语言",
  theme: "主题",
  auto: "跟随系统",
  light: "浅色",
  dark: "深色",
  labels: "在牌上标注数字",
  credit: "牌面图案由 FluffyStuff 绘制。距离表参考 tomohxx 的方法。",
  notices: "许可证",
};
