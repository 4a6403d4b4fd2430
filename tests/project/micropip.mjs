// Installs a wheel with micropip in a stock Pyodide, and prints a hand's shanten.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [micropip, wheel] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(micropip)), "wheel");
pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
await pyodide.runPythonAsync(`
import micropip
await micropip.install("emfs:/tmp/${basename(wheel)}")
import hairi
print(hairi.analyze("234578m1689p357s1z").shanten)`);
