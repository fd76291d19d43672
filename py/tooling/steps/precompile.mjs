// Runs a function of precompile.py in Pyodide, whose bytecode only Pyodide can write.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [name, folder] = process.argv.slice(2);
const library = join(folder, "python_stdlib.zip");
const pyodide = await loadPyodide({
  // Pyodide would read its folder from a stack trace, and misread a name with brackets.
  indexURL: fileURLToPath(new URL(".", import.meta.resolve("pyodide"))),
  env: { PYTHONNODEBUGRANGES: "1" },
  // With a compiled library it starts much sooner.
  ...(existsSync(library) && { stdLibURL: library }),
});
pyodide.mountNodeFS("/given", folder);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
const made = pyodide.globals.get(name)(readFileSync(join(folder, "argument"), "utf8"));
writeFileSync(join(folder, "made"), made.toJs());
