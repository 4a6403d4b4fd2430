/** Builds the site into dist/. Run from the project's root, by build.py. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { EngineFiles } from "../shared/protocol";
import { addIcons } from "./icons";
import { notices } from "./notices";
import { Output } from "./output";
import { compilePython } from "./python";
import { addPage, bundle, bundleGlue, bundleStyles } from "./scripts";

const PYODIDE = "node_modules/pyodide";

const output = new Output();
const archive = await compilePython();
const gzipped = (name: string): Buffer => gzipSync(archive(name), { level: 9 });

const files: EngineFiles = {
  worker: output.addHashed("worker.js", await bundle({ entryPoints: ["web/worker/main.ts"] })),
  glue: output.addHashed("pyodide.js", await bundleGlue()),
  wasm: output.addHashed("pyodide.wasm", readFileSync(`${PYODIDE}/pyodide.asm.wasm`)),
  stdlib: output.addHashed("stdlib.bin", gzipped("stdlib.zip")),
  engine: output.addHashed("engine.bin", gzipped("engine.zip")),
  pack: output.addHashed("core.pack", readFileSync("py/hairi/packs/core.pack")),
  lockInfo: JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8")).info,
};
const styles = output.addHashed("app.css", await bundleStyles());
const page = await addPage(output, files);
const icons = addIcons(output);
output.add("notices.txt", notices());

const blanks: Record<string, string> = {
  styles: styles.path,
  script: page.entry.path,
  preloads: page.eager.map((file) => `<link rel="modulepreload" href="${file.path}">`).join(""),
  icon: icons.tab,
};
output.add(
  "index.html",
  readFileSync("web/index.html", "utf8").replace(/%(\w+)%/g, (_, name) => blanks[name] as string),
);
output.write("dist");
