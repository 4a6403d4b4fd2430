import { remembered } from "./remembered";

export interface Preferences {
  /** "auto", or the name of a language. */
  language: string;
  theme: "auto" | "light" | "dark";
  labels: boolean;
}

export const preferences = remembered<Preferences>("preferences", {
  language: "auto",
  theme: "auto",
  labels: false,
});

const darkDevice = matchMedia("(prefers-color-scheme: dark)");

function apply(): void {
  const { theme } = preferences.value;
  const html = document.documentElement;
  html.dataset.theme = theme === "auto" ? (darkDevice.matches ? "dark" : "light") : theme;
  html.toggleAttribute("data-labels", preferences.value.labels);
}

apply();
preferences.watch(apply);
darkDevice.addEventListener("change", apply);
