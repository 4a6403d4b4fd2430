/** Starts Python from verified bytes, and returns the bridge's `run`. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { FileError, obtain, obtainAll, type SiteFile } from "../shared/files";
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
  const [glue, [wasm, stdlib, engine, pack]] = await Promise.all([
    importGlue(root, files.glue),
    obtainAll(root, [files.wasm, files.stdlib, files.engine, files.pack], onShare),
  ]);
  const failure = instantiateFrom(WebAssembly.compile(wasm));
  const [stdlibZip, engineZip] = await Promise.all([gunzip(stdlib), gunzip(engine)]);
  serveFromMemory({ "pyodide.asm.wasm": new Uint8Array(), "python_stdlib.zip": stdlibZip });
  const pyodide = await Promise.race([
    failure,
    glue.loadPyodide({
      indexURL: IN_MEMORY,
      packageBaseUrl: IN_MEMORY,
      lockFileContents: JSON.stringify({ info: files.lockInfo, packages: {} }),
      createPyodideModule: glue.createPyodideModule,
    }),
  ]);
  pyodide.FS.writeFile("/lib/hairi.zip", engineZip);
  pyodide.FS.writeFile("/lib/core.pack", pack);
  const run = pyodide.runPython(`
import gc, sys
gc.disable()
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
export async function gunzip(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Pyodide only takes addresses. Answering them here also keeps it from reaching any host. */
function serveFromMemory(files: Record<string, Uint8Array<ArrayBuffer>>): void {
  self.fetch = async (input) => {
    const name = String(input).replace(IN_MEMORY, "");
    const bytes = files[name];
    if (!bytes) throw new Error(`Python may not fetch ${input}`);
    delete files[name];
    return new Response(bytes);
  };
}

/**
 * Has Pyodide instantiate a module that is already compiling. The promise rejects if that fails,
 * for Pyodide itself would hang.
 */
function instantiateFrom(compiling: Promise<WebAssembly.Module>): Promise<never> {
  return new Promise((_, reject) => {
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
