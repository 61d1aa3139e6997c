"""Compiles each archive, with the standard modules that it imports, and leaves it uncompressed.

Uncompressed, because the web server's Brotli does better than zip, and imports are quicker.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

STAGE = Path("/stage")
LIBRARY = Path(next(path for path in sys.path if path.endswith(".zip")))

# Imported inside functions of the standard library, where no import of ours shows them.
_CODECS = "ascii cp437 latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32"
HIDDEN = [f"encodings.{codec}" for codec in _CODECS.split()]
# Tried at start-up by modules that do without them.
OPTIONAL = ("bz2", "lzma", "compression", "ssl")


def import_what_is_named_in(folder: Path) -> None:
    for source in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names = [node.module]
            for name in names:
                if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
                    importlib.import_module(name)


def library_in_use() -> dict[str, bytes]:
    # Frozen modules, such as `os`, are inside the interpreter already.
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    files = [Path(spec.origin) for spec in specs if spec and spec.origin]
    names = [str(file.relative_to(LIBRARY)) for file in files if file.is_relative_to(LIBRARY)]
    with zipfile.ZipFile(LIBRARY) as library:
        return {name: library.read(name) for name in names if not name.startswith(OPTIONAL)}


def without_signature_types(source: bytes) -> ast.Module:
    """Each annotated function costs a second code object, and nothing here reads them."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def write(archive_name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(STAGE / f"{archive_name}.zip", "w") as archive:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                # Pyodide reads its own docstrings as it starts.
                level = 0 if name.startswith("_pyodide") else 2
                source = without_signature_types(content) if name.startswith("dothall") else content
                code = compile(source, name, "exec", dont_inherit=True, optimize=level)
                # Flags of 1: there is no source to check this against.
                header = importlib.util.MAGIC_NUMBER + b"\1" + bytes(11)
                name, content = name + "c", header + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), content)


def files_in(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def pack() -> None:
    for name in HIDDEN:
        importlib.import_module(name)
    import_what_is_named_in(STAGE / "pyscript")
    import_what_is_named_in(STAGE / "sources/page")
    at_start, started_with = library_in_use(), set(sys.modules)
    # Start-up makes little garbage, so it is not searched for any until the page is ready.
    write("stdlib", at_start | {"sitecustomize.py": b"import gc; gc.disable()"})
    packed: dict[str, dict[str, bytes]] = {}
    for name, needs in json.loads((STAGE / "needs.json").read_text()).items():
        for module in set(sys.modules) - started_with:
            del sys.modules[module]
        folder = STAGE / "sources" / name
        import_what_is_named_in(folder)
        here_already = {*at_start, *(file for need in needs for file in packed[need])}
        packed[name] = {f: code for f, code in library_in_use().items() if f not in here_already}
        write(name, files_in(folder) | packed[name])


pack()
