/** The words of game review. They come with that page, to keep them out of the first download. */
import { language } from ".";
import { games as en } from "./en/games";
import { games as ja } from "./ja/games";
import type { Language } from "./languages";

const BY_LANGUAGE: Record<Language, typeof en> = { en, ja };

export const gameWords = (): typeof en => BY_LANGUAGE[language.value ?? "en"];
