export const pages = { analyser: "Analyse", practice: "Practice", progress: "Progress" };
