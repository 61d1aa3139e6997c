"""This module strips Pyodide of what it offers to shared libraries, since we load none.

It exports 8,500 symbols, and carries WebGL, SDL and OpenAL in its script, in case a package should
want them. Linking all that is most of what a start from a snapshot would otherwise do. No
WebAssembly code is changed: only the list of exports, and the script round it. Dropping
unreachable code with Binaryen would save only 0.18 MB with Brotli, and needs a tool of 104 MB.
"""

import json
import re
from pathlib import Path

from dothall_host.builder import wasm
from dothall_host.builder.toolchain import (
    CACHE,
    LOCK,
    NPM,
    cached,
    digest_files,
    patched,
    run,
    run_esbuild,
)

_PYODIDE = NPM / "pyodide"
_LIST_IMPORTS = """
const module = new WebAssembly.Module(require("fs").readFileSync(0));
console.log(JSON.stringify(WebAssembly.Module.imports(module).map(({ name }) => name)));
"""
# These patterns match lines of the script, as esbuild lays it out.
_OFFER = r'(?m)^  Module\["(\w+)"\] = [\w.]+;\n'
_EXPORT = r'(?m)^    (_\w+) = Module\["\w+"\] = wasmExports2\["\w+"\][^=\n]*\n'
_SIGNATURE = r'(?m)^  ([\w$]+)\.sig = "\w+";\n'
_IMPORTS = r"(?m)^  var wasmImports = \{ (.*) \};$"
_DECLARATIONS = r"(?m)^  var _.*;\n(?=  function assignWasmExports)"
_WHOLE = (
    r"(?s)\Aasync function _createPyodideModule\(moduleArg = \{\}\) \{(.*)  return moduleRtn;.*"
)
_ABORT = "__abort_js"
#: runtime.js and PyScript ask the module for these, beyond what Pyodide's own scripts do.
_ALSO_USED = {"PATH_FS", "_emscripten_stack_get_current", "_emscripten_stack_get_end", "_sbrk"}


def interpreter_folder() -> Path:
    """Return a folder that holds the stripped pyodide.asm.mjs and pyodide.asm.wasm."""
    key = digest_files([LOCK, Path(__file__), Path(wasm.__file__)])
    script = cached("interpreter.mjs", key, _script)
    words = _words(script.decode())
    module = cached("interpreter.wasm", key, lambda: wasm.exporting_only(_module(), words))
    folder = CACHE / "interpreter"
    folder.mkdir(exist_ok=True)
    for name, content in ("pyodide.asm.mjs", script), ("pyodide.asm.wasm", module):
        if not (folder / name).is_file() or (folder / name).read_bytes() != content:
            (folder / name).write_bytes(content)
    return folder


def _module() -> bytes:
    return (_PYODIDE / "pyodide.asm.wasm").read_bytes()


def _script() -> bytes:
    body = patched(_esbuild((_PYODIDE / "pyodide.asm.mjs").read_text("utf-8")), _WHOLE, r"\1")
    # A direct eval can see every name, so none could be dropped. Only libraries' code needs it.
    body = patched(body, r"(?<![.\w])eval\(", "(0, eval)(")
    # Only libraries look up the address of a function that is in the module's table already.
    body = patched(body, r"updateGOT\(origExports\);|updateTableMap\(0, wasmTable.length\);", "")
    body = _with_only_the_modules_imports(body)
    body = patched(body, _DECLARATIONS, "")
    bare = _pruned(patched(patched(body, _OFFER, ""), _EXPORT, ""))
    bare += (_PYODIDE / "pyodide.mjs").read_text("utf-8")
    asked_for = {*re.findall(r'(?:\.|\[")(\w+)', bare), *_ALSO_USED}
    body = patched(body, _OFFER, lambda line: line[0] if line[1] in asked_for else "")
    used = _words(_pruned(patched(body, _EXPORT, ""))) | asked_for
    body = patched(body, _EXPORT, lambda line: line[0] if line[1] in used else "")
    names = ", ".join(re.findall(_EXPORT, body))
    body = _pruned(f"var memory, __indirect_function_table, wasmMemory, wasmTable, {names};{body}")
    body = patched(body, r"\bfinished\(moduleRtn\);", "return moduleRtn;")
    return f"export default async function (moduleArg) {{\n{body}}}\n".encode()


def _with_only_the_modules_imports(body: str) -> str:
    wanted = set(json.loads(run("node", "-e", _LIST_IMPORTS, given=_module())))
    functions = {_ABORT}

    def cut(line: re.Match[str]) -> str:
        kept = {}
        for entry in line[1].split(", "):
            name, _, function = entry.partition(": ")
            if name in wanted:
                # The module takes the addresses of WebGL's functions, for libraries to look up.
                kept[name] = _ABORT if name.startswith("emscripten_gl") else function or name
        functions.update(kept.values())
        return f"  var wasmImports = {{ {', '.join(map(': '.join, kept.items()))} }};"

    body = patched(body, _IMPORTS, cut)
    return patched(body, _SIGNATURE, lambda line: line[0] if line[1] in functions else "")


def _pruned(body: str) -> str:
    """Drop a function's unused code, by putting it at the top level, where esbuild can."""
    return _esbuild(f"{body}\nfinished(moduleRtn);", "--tree-shaking=true")


def _esbuild(script: str, *flags: str) -> str:
    return run_esbuild(*flags, "--format=esm", given=script.encode()).decode()


def _words(script: str) -> set[str]:
    return set(re.findall(r"\w+", script))
