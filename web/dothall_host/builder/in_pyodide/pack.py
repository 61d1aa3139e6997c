"""This script compiles each archive, with the standard modules that it imports.

Archives are left uncompressed, because the web server's Brotli does better, and imports are
quicker.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import os
import sys

# pathlib is avoided, since whatever this script imports is taken for part of the library in use.
LIBRARY = json.__path__[0].removesuffix("json")

# The standard library imports these inside functions, where no import of ours shows them.
_CODECS = "ascii cp437 latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32"
HIDDEN = [f"encodings.{codec}" for codec in _CODECS.split()]
# These are tried at start-up by modules that can do without them.
OPTIONAL = ("bz2", "lzma", "compression", "ssl")


def import_what_is_named_in(files: dict[str, bytes]) -> None:
    for source in (content for name, content in files.items() if name.endswith(".py")):
        for node in ast.walk(ast.parse(source)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            inner = []
            if isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names, inner = [node.module], [alias.name for alias in node.names]
            for name in names:
                if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
                    __import__(name, fromlist=inner)


def library_in_use() -> dict[str, bytes]:
    # Frozen modules, such as `os`, are inside the interpreter already.
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    paths = [spec.origin for spec in specs if spec and spec.origin]
    names = [path.removeprefix(LIBRARY) for path in paths if path.startswith(LIBRARY)]
    return {name: read(LIBRARY + name) for name in names if not name.startswith(OPTIONAL)}


def without_signature_types(source: bytes) -> ast.Module:
    """Strip functions' annotations, which nothing reads and which cost a second code object."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def compiled(name: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings as it starts.
    level = 0 if name.startswith("_pyodide") else 2
    tree = without_signature_types(source) if name.startswith("dothall") else source
    code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
    # The flags are 1, which says that there is no source to check this against.
    return importlib.util.MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def write(archive: str, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        if name.endswith(".py"):
            name, content = name + "c", compiled(name, content)
        path = f"/stage/packed/{archive}/{name}"
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content)


def sources_of(archive: str) -> dict[str, bytes]:
    top = f"/stage/sources/{archive}/"
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(top) for name in names)
    return {path.removeprefix(top): read(path) for path in paths}


def pack() -> None:
    for name in HIDDEN:
        importlib.import_module(name)
    import_what_is_named_in(sources_of("page"))
    at_start, started_with = library_in_use(), set(sys.modules)
    # Start-up makes little garbage, so it is not searched for any until the page is ready.
    write("stdlib", at_start | {"sitecustomize.py": b"import gc; gc.disable()"})
    packed: dict[str, dict[str, bytes]] = {}
    for name, needs in json.loads(read("/stage/needs.json")).items():
        for module in set(sys.modules) - started_with:
            del sys.modules[module]
        sources = sources_of(name)
        import_what_is_named_in(sources)
        here_already = {*at_start, *(file for need in needs for file in packed[need])}
        packed[name] = {f: code for f, code in library_in_use().items() if f not in here_already}
        write(name, sources | packed[name])


def compile_ahead() -> None:
    """Compile the code that dataclasses and named tuples generate: see slim/_generated.py."""
    sys.path.append("/stage/sources/page")
    importlib.import_module("dothall_page.shell.warm_up")
    write("page", {"_generated.marshal": marshal.dumps(generated.COMPILED)})


generated = sys.modules["_generated"]
pack()
compile_ahead()
