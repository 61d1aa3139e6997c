"""This module has Pyodide compile the browser's Python into archives of bytecode."""

import json
import marshal
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

from dothall_host.builder.interpreter import interpreter_folder
from dothall_host.builder.toolchain import BUILDER, LOCK, NPM, STATIC, cached, digest_files, run
from dothall_host.builder.wasm import module_of_files
from dothall_page.archives import ARCHIVES, archive_of, with_needs
from dothall_page.routing.route import SCREEN_MODULES

_RUNNER = BUILDER / "in_pyodide/run.mjs"
_NOT_FOR_THE_BROWSER = shutil.ignore_patterns(
    "__pycache__", "static", "py.typed", "*.po", "*.css", "*.so", "*.pyd", "*.yaml"
)
_UNUSED_IN_CHARDET = "__main__", "cli", "equivalences", "evaluation", "universaldetector"
# These codecs are not for files of text, or are only for Windows.
_NO_TEXT = "_codec|escape|idna|mbcs|oem|punycode|rot_13"
# Only segno's encoder is shipped. Its writers import a megabyte of XML, HTTP and e-mail.
_SEGNO_ENCODER = ("encoder.py", "consts.py")
# These are all that `window` and `document` need of PyScript's package.
_PYSCRIPT_CONTEXT = ("context.py", "ffi.py", "util.py")


def python_archives() -> dict[str, bytes]:
    """Return each of ARCHIVES, and `stdlib`, which is the standard library that `page` needs."""
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        stage_sources(stage)
        tools = LOCK, STATIC / "archive.mjs", interpreter_folder() / "pyodide.asm.mjs"
        key = digest_files([*tools, *sorted(path for path in stage.rglob("*") if path.is_file())])
        return dict(marshal.loads(cached("archives", key, lambda: _compile(stage))))


def stage_sources(stage: Path) -> None:
    """Sort every file into a folder for its archive, beside the tools that will pack them."""
    packages = {held.partition(".")[0] for archive in ARCHIVES.values() for held in archive.holds}
    everything = stage / "all"
    everything.mkdir()
    for package in packages:
        source = Path(str(import_module(package).__file__))
        if source.stem == "__init__":
            shutil.copytree(source.parent, everything / package, ignore=_NOT_FOR_THE_BROWSER)
        else:
            shutil.copy(source, everything)
    _trim_libraries(everything)
    for file in [path for path in everything.rglob("*") if path.is_file()]:
        inside = file.relative_to(everything)
        module = ".".join(inside.with_suffix("").parts)
        if archive := archive_of(module):
            target = stage / "sources" / archive / inside
            target.parent.mkdir(parents=True, exist_ok=True)
            file.rename(target)
        else:
            file.unlink()  # or a change to the server alone would have everything compiled again
    for module in SCREEN_MODULES.values():
        if archive_of(module) != "page":
            # A feature finds its screens by their files' names, before they have been downloaded.
            (stage / "sources/page" / f"{module.replace('.', '/')}.later").touch()
    needs = {name: with_needs([name])[:-1] for name in with_needs(ARCHIVES)}
    (stage / "needs.json").write_text(json.dumps(needs))
    pyscript = stage / "sources/page/pyscript"
    pyscript.mkdir()
    (pyscript / "__init__.py").write_text("from pyscript.context import document, window\n")
    for name in _PYSCRIPT_CONTEXT:
        shutil.copy(NPM / "@pyscript/core/src/stdlib/pyscript" / name, pyscript)
    shutil.copytree(BUILDER / "in_pyodide", stage / "tools", ignore=_NOT_FOR_THE_BROWSER)


def _trim_libraries(folder: Path) -> None:
    """Drop what the page never uses of its libraries, and show the packer their hidden imports."""
    for file in (folder / "segno").iterdir():
        if file.name not in _SEGNO_ENCODER:
            file.unlink()
    (folder / "segno/__init__.py").touch()
    for name in _UNUSED_IN_CHARDET:
        (folder / f"chardet/{name}.py").unlink()
    with zipfile.ZipFile(NPM / "pyodide/python_stdlib.zip") as library:
        found = (re.fullmatch(r"encodings/([a-z]\w+)\.py", name) for name in library.namelist())
    codecs = [f"encodings.{one[1]}" for one in found if one and not re.search(_NO_TEXT, one[1])]
    hidden = {
        "chardet/__init__.py": [*codecs, "importlib.readers", "importlib.resources._adapters"],
        "xlsx2csv.py": ["xml.dom.expatbuilder"],
    }
    for name, modules in hidden.items():
        with (folder / name).open("a", encoding="utf-8") as source:
            source.write(f"\nif False:\n    import {', '.join(modules)}\n")


def pack(stage: Path) -> None:
    with zipfile.ZipFile(NPM / "pyodide/python_stdlib.zip") as library:
        files = {name: library.read(name) for name in library.namelist() if name[-1] != "/"}
    files["dataclasses.py"] += b"from _generated import exec\n"
    files["collections/__init__.py"] += b"from _generated import eval\n"
    (stage / "whole.wasm").write_bytes(module_of_files(files | _files_in(stage / "tools/slim")))
    run("node", _RUNNER, interpreter_folder(), stage, "pack.py", "whole")
    for folder in (stage / "packed").iterdir():
        (stage / f"{folder.name}.wasm").write_bytes(module_of_files(_files_in(folder)))


def check(stage: Path, archives: Iterable[str]) -> None:
    """Check each archive in a Pyodide of its own, with only the cut library and its own needs."""
    names, interpreter = list(archives), interpreter_folder()

    def check_half(half: int) -> None:
        if names[half::2]:
            run("node", _RUNNER, interpreter, stage, "check.py", "stdlib", *names[half::2])

    with ThreadPoolExecutor() as pool:
        list(pool.map(check_half, (0, 1)))


def _files_in(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _compile(stage: Path) -> bytes:
    print("Compiling Python for the browser…", flush=True)
    pack(stage)
    check(stage, ARCHIVES)
    names = "stdlib", *ARCHIVES
    return marshal.dumps({name: (stage / f"{name}.wasm").read_bytes() for name in names})
