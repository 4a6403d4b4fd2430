import { gunzip, obtainEach } from "../shared/files";
import installer from "./install_numpy.py";
import { compile, type Python, startPython } from "./python";
import type { Sources } from "./sources";

/** It always has the whole runtime. Progress is that of the optional files alone. */
export async function startWithNumpy(sources: Sources): Promise<Python> {
  const { root, files, onShare } = sources;
  sources.onShare = () => {};
  const { stdlib, micropip, wheel } = files.numpy.files;
  const downloads = obtainEach(root, [stdlib, micropip, wheel], onShare);
  const [python, stdlibZip, micropipZip, wheelZip] = await Promise.all([
    startPython(sources, compile(sources.whole()), { forLibraries: true }),
    gunzip(downloads[0]),
    gunzip(downloads[1]),
    gunzip(downloads[2]),
  ]);
  const { pyodide } = python;
  const wheelPath = `/tmp/${files.numpy.wheelName}`;
  pyodide.FS.writeFile("/tmp/stdlib.zip", stdlibZip);
  pyodide.FS.writeFile("/tmp/micropip.zip", micropipZip);
  pyodide.FS.writeFile(wheelPath, wheelZip);
  await pyodide.runPython(`${installer}\ninstall_numpy("${wheelPath}")`);
  pyodide.FS.unlink(wheelPath);
  return python;
}
