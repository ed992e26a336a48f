// `node bytecode.mjs IN.zip OUT.zip OPTIMIZE` compiles each Python file. Only Pyodide's own Python can make its byte code.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, compiled, optimize] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/in.zip", readFileSync(sources));
pyodide.runPython(`
import importlib.util, marshal, zipfile

# Flags of 1 say that the source is not to be checked, and its hash follows them.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/in.zip") as sources, zipfile.ZipFile("/out.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", optimize=${optimize})
        compiled.writestr(name, header + marshal.dumps(code))
`);
writeFileSync(compiled, pyodide.FS.readFile("/out.zip"));
