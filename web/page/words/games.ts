/** The words of game review. They come with that page, to keep them out of the first download. */
import { language } from ".";
import { games as en } from "./en/games";
import { games as ja } from "./ja/games";
import type { Language } from "./languages";
import { games as zhHans } from "./zh-Hans/games";
import { games as zhHant } from "./zh-Hant/games";

const BY_LANGUAGE: Record<Language, typeof en> = { en, ja, "zh-Hans": zhHans, "zh-Hant": zhHant };

export const gameWords = (): typeof en => BY_LANGUAGE[language.value ?? "en"];
