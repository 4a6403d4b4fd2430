/** Draws the hand and its table as a PNG, with the faces that the style sheet already holds. */

import type { Analysed } from "../../shared/operations";
import { words } from "../words";

const [WIDTH, MARGIN, SCALE] = [720, 20, 2];
const [BIG, SMALL, PER_LINE, LINE, TABLE_LEFT] = [46, 30, 17, 62, 156];

async function loadFace(tile: string): Promise<[string, HTMLImageElement]> {
  const probe = Object.assign(document.createElement("span"), { className: `t${tile}` });
  document.body.append(probe);
  const image = new Image();
  image.src = getComputedStyle(probe).backgroundImage.slice(5, -2);
  probe.remove();
  await image.decode();
  return [tile, image];
}

export async function picture({ analysis, layout }: Analysed): Promise<Blob> {
  const rows = analysis.discards.length
    ? analysis.discards
    : [{ ...analysis, tile: "", best: false }];
  const melded = layout.melds.flatMap((meld) => ["", ...meld.tiles]);
  const strips = [
    {
      label: "",
      tiles: [...layout.tiles, ...melded],
      size: BIG,
      perLine: 14 + (melded.length && 4),
    },
    { label: words.common.places.indicators, tiles: layout.indicators, size: SMALL, perLine: 22 },
    { label: words.common.places.river, tiles: layout.river, size: SMALL, perLine: 22 },
    { label: words.common.places.seen, tiles: layout.seen, size: SMALL, perLine: 22 },
  ].filter((strip) => strip.tiles.length);
  const used: string[] = [
    ...strips.flatMap((s): readonly string[] => s.tiles),
    ...rows.flatMap((r) => Object.keys(r.effective)),
  ];
  const kinds = new Set([...used, ...rows.map((row) => row.tile)].filter(Boolean));
  const faces = new Map(await Promise.all([...kinds].map(loadFace)));

  // The height is known only once all is laid out, so drawing is put off until then.
  const strokes: ((pen: CanvasRenderingContext2D) => void)[] = [];
  const box =
    (colour: string, x: number, y: number, w: number, h: number, radius = 0) =>
    (pen: CanvasRenderingContext2D): void => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.roundRect(x, y, w, h, radius);
      pen.fill();
    };
  const text = (content: string, x: number, y: number, font: string, colour = "#1c2621"): void =>
    void strokes.push((pen) => {
      Object.assign(pen, { font: `${font} system-ui, sans-serif`, fillStyle: colour });
      pen.fillText(content, x, y);
    });
  const tile = (name: string, x: number, y: number, size: number): void => {
    const face = faces.get(name);
    if (!face) return;
    strokes.push(box("#fffdf7", x, y, size, size * 1.4, size * 0.15));
    strokes.push((pen) => pen.drawImage(face, x, y, size, size * 1.4));
  };

  let y = MARGIN;
  for (const { label, tiles, size, perLine } of strips) {
    const step = Math.min(size, (WIDTH - 2 * MARGIN) / perLine);
    if (label) text(label, MARGIN, y + 12, "13px", "#d9eae1");
    y += label ? 18 : 0;
    tiles.forEach((name, index) => {
      tile(
        name,
        MARGIN + (index % perLine) * step,
        y + Math.floor(index / perLine) * step * 1.5,
        step,
      );
    });
    y += Math.ceil(tiles.length / perLine) * step * 1.5 + 8;
  }
  strokes.unshift(box("#1b5a46", 0, 0, WIDTH, y + 6));
  text(words.common.shanten(analysis.shanten), MARGIN, y + 44, "bold 26px", "#12694e");
  text(analysis.hand, 200, y + 42, "16px", "#56615a");
  y += 62;
  for (const row of rows) {
    const draws = Object.entries(row.effective);
    const height = Math.max(1, Math.ceil(draws.length / PER_LINE)) * LINE + 8;
    strokes.push(
      box(row.best ? "#e3f1e7" : "#fffefa", 0, y, WIDTH, height),
      box("#dcd6c5", 0, y, WIDTH, 1),
    );
    tile(row.tile, MARGIN, y + 10, 36);
    text(words.common.tiles(row.count), 68, y + 32, "bold 16px");
    text(words.common.shanten(row.shanten), 68, y + 52, "13px", "#56615a");
    draws.forEach(([name, count], index) => {
      const [x, top] = [
        TABLE_LEFT + (index % PER_LINE) * 32,
        y + 8 + Math.floor(index / PER_LINE) * LINE,
      ];
      tile(name, x, top, SMALL);
      text(`${count}`, x + 11, top + 56, "12px", "#56615a");
    });
    y += height;
  }

  const size = { width: WIDTH * SCALE, height: Math.ceil(y) * SCALE };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(SCALE, SCALE);
  for (const stroke of [box("#fffefa", 0, 0, WIDTH, y + 1), ...strokes]) stroke(pen);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}
