/** Starts Python from verified bytes, and returns the bridge's `run`. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { type Bytes, FileError, obtain, obtainEach, type SiteFile } from "../shared/files";
import type { EngineFiles } from "../shared/protocol";

interface Glue {
  loadPyodide: typeof loadPyodide;
  createPyodideModule: NonNullable<Parameters<typeof loadPyodide>[0]>["createPyodideModule"];
}

export interface Python {
  readonly pyodide: PyodideAPI;
  readonly run: PyCallable;
}

const IN_MEMORY = "memory:/";

export async function startPython(
  root: string,
  files: EngineFiles,
  onShare: (share: number) => void,
): Promise<Python> {
  const wanted = [files.wasm, files.stdlib, files.engine, files.pack] as const;
  const [wasm, stdlib, engine, pack] = obtainEach(root, wanted, onShare);
  // The wasm is most of the download, so all else is made ready while it is on its way.
  const load = async (): Promise<PyodideAPI> => {
    const [glue, stdlibZip] = await Promise.all([importGlue(root, files.glue), gunzip(stdlib)]);
    serveFromMemory({ "pyodide.asm.wasm": new Uint8Array(), "python_stdlib.zip": stdlibZip });
    return glue.loadPyodide({
      indexURL: IN_MEMORY,
      packageBaseUrl: IN_MEMORY,
      lockFileContents: JSON.stringify({ info: files.lockInfo, packages: {} }),
      createPyodideModule: glue.createPyodideModule,
    });
  };
  const [pyodide, engineZip, packBytes] = await Promise.race([
    instantiateFrom(wasm.then((bytes) => WebAssembly.compile(bytes))),
    Promise.all([load(), gunzip(engine), pack]),
  ]);
  pyodide.FS.writeFile("/lib/hairi.zip", engineZip);
  pyodide.FS.writeFile("/lib/core.pack", packBytes);
  const run = pyodide.runPython(`
import gc, sys
sys.path.insert(0, "/lib/hairi.zip")
from hairi._engine.tables import install
from hairi._bridge import run
with open("/lib/core.pack", "rb") as pack:
    install(pack.read())
gc.freeze()  # or a full collection would walk all of this in the middle of some tap
gc.enable()
run`);
  return { pyodide, run };
}

async function importGlue(root: string, file: SiteFile): Promise<Glue> {
  try {
    return await import(root + file.path);
  } catch {
    // import() gives no cause. A checked download finds it.
    await obtain(root, file);
    throw new FileError("damaged", file.path);
  }
}

/** Hosts do not compress archives, so ours come gzipped whole, under a neutral extension. */
export async function gunzip(download: Promise<Bytes>): Promise<Bytes> {
  const stream = new Blob([await download]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Pyodide only takes addresses. Answering them here also keeps it from reaching any host. */
function serveFromMemory(files: Record<string, Bytes>): void {
  self.fetch = async (input) => {
    const name = String(input).replace(IN_MEMORY, "");
    const bytes = files[name];
    if (!bytes) throw new Error(`Python may not fetch ${input}`);
    delete files[name];
    return new Response(bytes);
  };
}

/**
 * Has Pyodide instantiate a module that is on its way. The promise rejects if that fails,
 * for Pyodide itself would hang.
 */
function instantiateFrom(compiling: Promise<WebAssembly.Module>): Promise<never> {
  return new Promise((_, reject) => {
    compiling.catch(reject);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      try {
        const module = await compiling;
        const instance = await WebAssembly.instantiate(module, imports);
        // For tests and the benchmark: nothing else tells how much memory Python holds.
        Object.assign(self, { pythonMemory: imports?.env?.memory ?? instance.exports.memory });
        return { module, instance };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}
