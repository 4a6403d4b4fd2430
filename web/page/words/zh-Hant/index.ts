import type { Words } from "../en";
import { advice } from "./advice";
import { analyser } from "./analyser";
import { calls } from "./calls";
import { common } from "./common";
import { danger } from "./danger";
import { drillSettings } from "./drill-settings";
import { engine } from "./engine";
import { lookahead } from "./lookahead";
import { offline } from "./offline";
import { options } from "./options";
import { pages } from "./pages";
import { practice } from "./practice";
import { progress } from "./progress";
import { refusals } from "./refusals";
import { score } from "./score";
import { settings } from "./settings";
import { share } from "./share";
import { yaku } from "./yaku";

export const words: Words = {
  advice,
  analyser,
  calls,
  common,
  danger,
  drillSettings,
  engine,
  lookahead,
  offline,
  options,
  pages,
  practice,
  progress,
  refusals,
  score,
  settings,
  share,
  yaku,
};
