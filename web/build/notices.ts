/** The licence of everything that the site ships, as one text file. */
import { readdirSync, readFileSync } from "node:fs";

const licenceOf = (folder: string): string =>
  `${folder}/${readdirSync(folder).find((name) => name.startsWith("LICENSE"))}`;

export function notices(): string {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  // Pyodide's npm package has no licence file; web/licences has it, and those of its parts.
  const bundled = Object.keys(dependencies).filter((name) => name !== "pyodide");
  const texts: (readonly [string, string])[] = [
    ["Hairi", "LICENSE"],
    ["What the site ships", "NOTICES.md"],
    ...bundled.map((name) => [name, licenceOf(`node_modules/${name}`)] as const),
    ...readdirSync("web/licences")
      .sort()
      .map((name) => [name.replace(".txt", ""), `web/licences/${name}`] as const),
  ];
  return texts
    .map(([title, path]) => `${"=".repeat(80)}\n${title}\n\n${readFileSync(path, "utf8")}`)
    .join("\n");
}
