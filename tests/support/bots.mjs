// `node bots.mjs FOLDER SEED...` has four majiang-ai bots play a game for each seed that the
// folder lacks, and saves it there in Majiang's format.
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import Bot from "@kobalab/majiang-ai";
import Majiang from "@kobalab/majiang-core";
import "./quick_bots.mjs";
import { seeded } from "./seeded.mjs";

const TENHOU_RULES = Majiang.rule({ ダブル役満あり: false });

function play(seed) {
  Math.random = seeded(seed);
  const bots = [0, 1, 2, 3].map(() => new Bot());
  const logs = [];
  const game = new Majiang.Game(bots, (log) => logs.push(log), TENHOU_RULES, `Bots ${seed}`);
  game.model.player = ["Bot A", "Bot B", "Bot C", "Bot D"];
  game.do_sync();
  return logs[0];
}

const [folder, ...seeds] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const seed of seeds) {
  const path = `${folder}/${seed}.json`;
  if (existsSync(path)) continue;
  writeFileSync(`${path}.part`, JSON.stringify(play(Number(seed))));
  renameSync(`${path}.part`, path);
}
