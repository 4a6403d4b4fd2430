/** Has Pyodide itself, under Node, find and compile the Python that the site needs. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadPyodide, version } from "pyodide";
import { digest } from "./output";

const STEP = "web/build/python";

function sources(folder: string): Buffer[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(py|json)$/.test(name))
    .sort()
    .flatMap((name) => [Buffer.from(name), readFileSync(join(folder, name))]);
}

/** Returns a reader of the archives, which are reused while their sources stay the same. */
export async function compilePython(): Promise<(name: string) => Buffer> {
  const key = digest(version, readFileSync("tools/wheels.txt"), ...["py", STEP].flatMap(sources));
  const folder = `.cache/python/${key}`;
  if (!existsSync(folder)) {
    rmSync(".cache/python", { recursive: true, force: true });
    mkdirSync(".cache/python/new", { recursive: true });
    // A fixed hash seed gives the same bytes each time, so unchanged files keep their names.
    const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };
    const pyodide = await loadPyodide({
      env,
      // It starts as the site's Python does, or it would count the modules that are put off.
      fsInit: async (FS, { sitePackages }) =>
        FS.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync(`${STEP}/sitecustomize.py`)),
    });
    pyodide.mountNodeFS("/project", resolve("."));
    await pyodide.runPython(`
import sys
sys.path[:0] = ["/project/py", "/project/${STEP}"]
import archives
archives.write_all("/project/.cache/python/new")`);
    renameSync(".cache/python/new", folder);
  }
  return (name) => readFileSync(join(folder, name));
}
