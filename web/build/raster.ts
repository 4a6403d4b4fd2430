/** SVG to pixels, with encoders that are WebAssembly and so give the same bytes everywhere. */
import { readFileSync } from "node:fs";
import encode, { init } from "@jsquash/webp/encode.js";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
await init({ wasmBinary: readFileSync("node_modules/@jsquash/webp/codec/enc/webp_enc_simd.wasm") });

const render = (svg: string, value: number) =>
  new Resvg(svg, { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } }).render();

export function png(svg: string, width: number): Uint8Array {
  return render(svg, width).asPng();
}

/** Lossless, after rounding each channel to eight levels: flat art loses nothing that shows. */
export async function webp(svg: string, width: number): Promise<Buffer> {
  const { pixels, height } = render(svg, width);
  const round = (share: number): number => (Math.round(share * 7) * 255) / 7;
  const data = Uint8ClampedArray.from(pixels, (value, index) => {
    const alpha = pixels[index | 3] as number;
    // resvg's colours are premultiplied by alpha, and WebP's are not.
    return round(index % 4 === 3 ? alpha / 255 : alpha && value / alpha);
  });
  const image = { data, width, height, colorSpace: "srgb" } as const;
  return Buffer.from(await encode(image, { lossless: 1, quality: 90 }));
}
