import { obtainAll } from "../shared/files";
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
  const [python, archives] = await Promise.all([
    startPython(root, files, () => {}),
    obtainAll(root, [stdlib, micropip, wheel], onShare),
  ]);
  const { pyodide } = python;
  const wheelPath = `/tmp/${files.numpy.wheelName}`;
  pyodide.FS.writeFile("/tmp/stdlib.zip", await gunzip(archives[0]));
  pyodide.FS.writeFile("/tmp/micropip.zip", await gunzip(archives[1]));
  pyodide.FS.writeFile(wheelPath, await gunzip(archives[2]));
  await pyodide.runPythonAsync(`${installer}\nawait install_numpy("${wheelPath}")`);
  pyodide.FS.unlink(wheelPath);
  return python;
}
