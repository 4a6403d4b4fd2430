/** The files of the site, gathered in memory and written out in one go. */
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "../shared/crc32";
import type { SiteFile } from "../shared/files";

export type Content = Uint8Array | string;

export function digest(...parts: Content[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 10);
}

const describe = (path: string, bytes: Buffer): SiteFile => ({
  path,
  size: bytes.length,
  crc: crc32(bytes),
});

/** "core.pack" becomes "assets/core-1a2b3c4d5e.pack". */
const hashed = (name: string, content: Content): string =>
  `assets/${name.replace(".", `-${digest(content)}.`)}`;

/** A file that the device makes for itself, and that the host does not have. */
export const madeOnDevice = (name: string, bytes: Buffer): SiteFile =>
  describe(hashed(name, bytes), bytes);

export class Output {
  readonly contents = new Map<string, Buffer>();
  readonly files: SiteFile[] = [];

  add(path: string, content: Content): SiteFile {
    const bytes = Buffer.from(content);
    this.contents.set(path, bytes);
    const file = describe(path, bytes);
    this.files.push(file);
    return file;
  }

  addHashed(name: string, content: Content): SiteFile {
    return this.add(hashed(name, content), content);
  }

  write(folder: string): void {
    rmSync(folder, { recursive: true, force: true });
    for (const [path, bytes] of this.contents) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
  }
}
