/** The words of the player's language. Each language is one file of the site, fetched on use. */
import type { Refusal } from "../../shared/protocol";
import { preferences } from "../base/preferences";
import { Store } from "../base/store";
import type { Words } from "./en";
import { LANGUAGES, type Language, languageFor } from "./languages";

/** The language of `words`. Nothing is drawn until there is one. */
export const language = new Store<Language | null>(null);
export let words: Words;

const wanted = (): Language => languageFor(preferences.value.language, navigator.languages);

/** Where the wanted language cannot be fetched, the one in use stays, or else English steps in. */
export async function loadWords(name = wanted()): Promise<void> {
  try {
    const loaded = await LANGUAGES[name].load();
    if (language.value && name !== wanted()) return;
    words = loaded.words;
    document.documentElement.lang = name;
    language.set(name);
  } catch (error) {
    if (language.value) return;
    if (name === "en") throw error;
    await loadWords("en");
  }
}

preferences.watch(() => wanted() !== language.value && loadWords());

export type YakuId = keyof Words["yaku"]["names"];

export const yakuName = (id: string): string =>
  Object.hasOwn(words.yaku.names, id) ? (words.yaku.names[id as YakuId][0] as string) : id;

/** One of the engine's errors, in the player's language. */
export function explain({ code, params }: Refusal): string {
  const named = "yaku" in params ? { ...params, yaku: yakuName(`${params.yaku}`) } : params;
  return (words.refusals[code] as (given: Refusal["params"]) => string)(named);
}
