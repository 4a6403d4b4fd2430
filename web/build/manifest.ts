import { basename } from "node:path";
import type { SiteFile } from "../shared/files";
import type { Icons } from "./icons";

/** Addresses are relative to the manifest, which lies in assets/ with the icons. */
export function manifest(icons: Icons): string {
  const icon = (file: SiteFile, size: number, purpose: string) => ({
    src: basename(file.path),
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return JSON.stringify({
    name: "Hairi",
    short_name: "Hairi",
    description: "Riichi mahjong hand analyser and trainer",
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: "#123f32",
    theme_color: "#123f32",
    icons: [
      icon(icons.small, 192, "any"),
      icon(icons.large, 512, "any"),
      icon(icons.maskable, 512, "maskable"),
    ],
  });
}
