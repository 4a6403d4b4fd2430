// Answers a JSON list of [function name, argument] on standard input. It converts logs with
// kobalab's packages, and has Majiang referee hands that are full of rare events.
import { readFileSync } from "node:fs";
import Bot from "@kobalab/majiang-ai";
import Majiang from "@kobalab/majiang-core";
import fromXml from "@kobalab/tenhou-log";
import toTenhouJson from "@kobalab/tenhou-url-log";
import "./quick_bots.mjs";
import { seeded } from "./seeded.mjs";

const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

/** It makes most kans, declares every riichi, and lets some calls go by. */
class Eager extends Bot {
  constructor(calling) {
    super();
    this.calling = calling;
  }

  select_pingju() {
    return this.allow_pingju(this.shoupai);
  }

  select_gang() {
    return Math.random() < 0.7 && pick(this.get_gang_mianzi(this.shoupai));
  }

  select_fulou({ l, p }) {
    const tile = p.slice(0, 2) + "_+=-"[(4 + l - this._menfeng) % 4];
    const kinds = ["get_gang_mianzi", "get_peng_mianzi", "get_chi_mianzi"];
    const calls = kinds.flatMap((kind) => this[kind](this.shoupai, tile) ?? []);
    return Math.random() < this.calling && pick(calls);
  }

  select_dapai() {
    const tiles = this.get_dapai(this.shoupai);
    if (this.throwsDraw) return tiles.at(-1);
    const left = tiles.map((tile) => Majiang.Util.xiangting(this.shoupai.clone().dapai(tile)));
    const best = tiles.filter((_, index) => left[index] === Math.min(...left));
    const tile = best.find((one) => one.startsWith("z1")) ?? pick(best);
    return tile + (this.allow_lizhi(this.shoupai, tile) ? "*" : "");
  }
}

/** Nearly in order. Dealt in blocks it brings kans, and dealt in turn it brings like hands. */
function stackedWall(rule) {
  const wall = new Majiang.Shan(rule);
  const [spread, start] = [pick([4, 12, 40, 90]), Math.floor(Math.random() * 34) * 4];
  const order = wall._pai.toSorted().map((tile, index) => {
    return { tile, key: ((index + start) % 136) + spread * Math.random() };
  });
  let tiles = order.sort((a, b) => a.key - b.key).map(({ tile }) => tile);
  if (Math.random() < 0.6) {
    const dealt = tiles.splice(0, 52);
    tiles = [0, 1, 2, 3].flatMap((seat) => dealt.filter((_, i) => i % 4 === seat)).concat(tiles);
  }
  wall._pai = tiles.reverse();
  [wall._baopai, wall._fubaopai] = [[wall._pai[4]], [wall._pai[9]]];
  return wall;
}

const waitsOf = (hand) => (Majiang.Util.xiangting(hand) ? [] : (Majiang.Util.tingpai(hand) ?? []));

/** Brings up the tiles that make for a robbed kan, a triple ron or a winning replacement. */
class Rigged extends Majiang.Game {
  qipai() {
    super.qipai(stackedWall(this._rule));
  }

  bringUp(wanted, to) {
    const wall = this.model.shan._pai;
    const from = wall.findLastIndex((tile, index) => index > 13 && wanted(tile));
    if (from >= 0) [wall[from], wall[to]] = [wall[to], wall[from]];
  }

  zimo() {
    const { shoupai, lunban, shan } = this.model;
    const own = shoupai[(lunban + 1) % 4];
    const waits = shoupai.filter((hand) => hand !== own).map(waitsOf);
    const robs = (tile) => own._fulou.some((meld) => meld.startsWith(tile + tile[1] + tile[1]));
    const winners = (tile) => waits.filter((tiles) => tiles.includes(tile)).length;
    this.bringUp((tile) => winners(tile) >= (robs(tile) ? 1 : 3), shan._pai.length - 1);
    const drawer = this._players[this.model.player_id[(lunban + 1) % 4]];
    drawer.throwsDraw = winners(shan._pai.at(-1)) === 3;
    super.zimo();
  }

  gangzimo() {
    const waits = waitsOf(this.model.shoupai[this.model.lunban]);
    if (Math.random() < 0.4) this.bringUp((tile) => waits.includes(tile), 0);
    super.gangzimo();
  }

  last() {
    this.jieju();
  }
}

const FUNCTIONS = {
  fromXml: (xml) => fromXml(xml),
  toTenhouJson: (game) => toTenhouJson(game),

  eagerHand({ seed, rules }) {
    Math.random = seeded(seed);
    const rule = Majiang.rule({ ダブル役満あり: false, ...rules });
    const calling = pick([0, 0.5, 0.9]);
    const players = [0, 1, 2, 3].map(() => new Eager(calling));
    const logs = [];
    const game = new Rigged(players, (log) => logs.push(log), rule, "Eager");
    game.model.player = ["Bot A", "Bot B", "Bot C", "Bot D"];
    game.do_sync();
    return logs[0];
  },
};

const calls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(calls.map(([name, argument]) => FUNCTIONS[name](argument))));
