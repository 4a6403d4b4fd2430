export const pages = {
  analyser: "Analyse",
  practice: "Practice",
  games: "Games",
  progress: "Progress",
};
