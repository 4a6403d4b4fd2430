import { remembered } from "./remembered";

export interface Preferences {
  language: "auto" | "en" | "ja";
  theme: "auto" | "light" | "dark";
  labels: boolean;
}

export const preferences = remembered<Preferences>("preferences", {
  language: "auto",
  theme: "auto",
  labels: false,
});

const BROWSER_LANGUAGE = navigator.language.startsWith("ja") ? "ja" : "en";

export function language(): "en" | "ja" {
  const chosen = preferences.value.language;
  return chosen === "en" || chosen === "ja" ? chosen : BROWSER_LANGUAGE;
}

const darkDevice = matchMedia("(prefers-color-scheme: dark)");

function apply(): void {
  const { theme } = preferences.value;
  const html = document.documentElement;
  html.lang = language();
  html.dataset.theme = theme === "auto" ? (darkDevice.matches ? "dark" : "light") : theme;
  html.toggleAttribute("data-labels", preferences.value.labels);
}

apply();
preferences.watch(apply);
darkDevice.addEventListener("change", apply);
