import type { SiteFile } from "../shared/files";
import type { Icons } from "./icons";

/** It lies at the root under a fixed name, since installed apps look there for changes. */
export function manifest(icons: Icons): string {
  const icon = (file: SiteFile, size: number, purpose: string) => ({
    src: file.path,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return JSON.stringify({
    // An id is relative to the origin, not to the site. With none it is the start address, so this
    // one is also that of the apps installed from /hairi/ without it.
    id: "/hairi/",
    name: "Hairi",
    short_name: "Hairi",
    description: "Riichi mahjong hand analyser and trainer",
    start_url: "./",
    scope: "./",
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
