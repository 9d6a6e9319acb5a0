/** Run by Node: `compile.mjs PYODIDE SOURCES.json BYTECODE.zip`. Only Pyodide's own Python can write its bytecode. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, sources, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
// Without the columns of each instruction, bytecode is much smaller. Tracebacks keep their line numbers.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("sources.json", readFileSync(sources));
python.runPython(`
import importlib.util, json, marshal, pathlib, zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("bytecode.zip", "w") as archive:
    for name, source, optimize in json.loads(pathlib.Path("sources.json").read_bytes()):
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        archive.writestr(name + "c", importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))
`);
writeFileSync(target, python.FS.readFile("bytecode.zip"));
