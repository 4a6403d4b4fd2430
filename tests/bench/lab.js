// A worker for one contestant. They cannot share one: merely loading Pyodide turns off some of
// V8's fast paths for arrays, which makes majiang-core four times slower.
import Majiang from "@kobalab/majiang-core";

const OURS = `
import json, sys, time
sys.path.insert(0, "/engine.zip")
from hairi._engine import tables
from hairi._engine.discards import rank_discards
from hairi._notation.positions import position_of
tables.install(open("/core.pack", "rb").read())

def race(texts):
    positions = [position_of(text) for text in json.loads(texts)]
    for suit in (tables.core().suit, tables.core().honours):
        suit.clear()
    start = time.perf_counter()
    ranked = [rank_discards(p.goal, p.hand.counts, p.live) for p in positions]
    seconds = time.perf_counter() - start
    return json.dumps([seconds * 1000, [[[r.shanten, r.count] for r in rows] for rows in ranked]])
race`;

function majiangTable(hand) {
  const rows = [];
  for (const suit of "mpsz") {
    const held = hand._bingpai[suit];
    for (let n = 1; n < held.length; n++) {
      if (!held[n]) continue;
      const rest = hand.clone().dapai(suit + n);
      const effective = {};
      let count = 0;
      for (const tile of Majiang.Util.tingpai(rest)) {
        effective[tile] = 4 - hand._bingpai[tile[0]][tile[1]];
        count += effective[tile];
      }
      rows.push({ tile: suit + n, shanten: Majiang.Util.xiangting(rest), effective, count });
    }
  }
  return rows.sort((a, b) => a.shanten - b.shanten || b.count - a.count);
}

function majiangRace(texts) {
  const hands = texts.map((text) => Majiang.Shoupai.fromString(text.replace(/(\d)(\D)/g, "$2$1")));
  const start = performance.now();
  const ranked = hands.map(majiangTable);
  const milliseconds = performance.now() - start;
  return [milliseconds, ranked.map((rows) => rows.map((row) => [row.shanten, row.count]))];
}

async function perform({ peer, engine, pack, rounds }) {
  if (peer) return rounds.map(majiangRace);
  const start = performance.now();
  const { loadPyodide } = await import("/stock/pyodide.mjs");
  const pyodide = await loadPyodide({ indexURL: "/stock/" });
  if (!rounds) return { milliseconds: performance.now() - start };
  const zip = (await fetch(engine)).body.pipeThrough(new DecompressionStream("gzip"));
  pyodide.FS.writeFile("/engine.zip", await new Response(zip).bytes());
  pyodide.FS.writeFile("/core.pack", await (await fetch(pack)).bytes());
  const race = pyodide.runPython(OURS);
  return rounds.map((texts) => JSON.parse(race(JSON.stringify(texts))));
}

self.onmessage = ({ data }) =>
  perform(data).then(postMessage, (error) => postMessage({ error: String(error) }));
