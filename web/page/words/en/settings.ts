export const settings = {
  settings: "Settings",
  language: "Language",
  theme: "Theme",
  auto: "As on this device",
  light: "Light",
  dark: "Dark",
  labels: "Number labels on tiles",
  credit: "Tile art by FluffyStuff. Distance tables after tomohxx’s method.",
  notices: "Licences",
};
