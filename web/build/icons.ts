/** The app's icons: a red five on green felt, inside the safe zone of any mask. */
import type { SiteFile } from "../shared/files";
import type { Output } from "./output";
import { png } from "./raster";
import { face } from "./tiles";

export type Icons = { tab: string } & Record<"small" | "large" | "maskable" | "apple", SiteFile>;

const FELT = "#17513f";

function icon(scale: number, corner: number): string {
  const art = face("0p").replace("<svg", '<svg x="-120" y="-176" width="240" height="320"');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-256 -256 512 512">
    <rect x="-256" y="-256" width="512" height="512" rx="${corner}" fill="${FELT}"/>
    <g transform="rotate(-8) scale(${scale})">
      <rect x="-150" y="-180" width="300" height="396" rx="40" fill="#db9249"/>
      <rect x="-150" y="-216" width="300" height="400" rx="40" fill="#fdfbf4"/>${art}
    </g></svg>`;
}

export function addIcons(output: Output): Icons {
  const add = (name: string, svg: string, width: number): SiteFile =>
    output.addHashed(`${name}.png`, png(svg, width));
  return {
    // Inline, because Chromium fetches the icon again whenever the address changes: at every tap.
    tab: `data:image/png;base64,${Buffer.from(png(icon(1.05, 100), 32)).toString("base64")}`,
    small: add("icon-small", icon(0.9, 112), 192),
    large: add("icon-large", icon(0.9, 112), 512),
    maskable: add("icon-maskable", icon(0.76, 0), 512),
    apple: add("icon-apple", icon(0.85, 0), 180),
  };
}
