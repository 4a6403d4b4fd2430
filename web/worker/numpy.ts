import { obtainEach } from "../shared/files";
import type { EngineFiles } from "../shared/protocol";
import installer from "./install_numpy.py";
import { gunzip, type Python, startPython } from "./python";

/** The runtime is at hand by now, so progress is that of the optional files alone. */
export async function startWithNumpy(
  root: string,
  files: EngineFiles,
  onShare: (share: number) => void,
): Promise<Python> {
  const { stdlib, micropip, wheel } = files.numpy.files;
  const downloads = obtainEach(root, [stdlib, micropip, wheel], onShare);
  const [python, stdlibZip, micropipZip, wheelZip] = await Promise.all([
    startPython(root, files, () => {}),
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
