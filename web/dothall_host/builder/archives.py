"""The Python that the browser runs: archives of bytecode, compiled by Pyodide itself."""

import importlib.util
import io
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from dothall_host.builder.toolchain import BUILDER, LOCK, NPM, digest_files, remembered, run

#: Each archive's packages. `page` is needed to start; the others are fetched when first used.
#: A part may import from those before it.
PARTS = {
    "page": ["dothall", "dothall_page"],
    "search": [
        "dothall.search",
        "dothall.games.ariadne.search",
        "dothall.games.snakes.search",
        "dothall.records",
        "dothall.tables",
        "dothall_page.screens.coaching",
    ],
    "pit": ["dothall.games.pit", "dothall_page.screens.pit"],
    "print": ["dothall_print", "dothall_page.screens.paper", "pydyf", "segno"],
    "online": ["dothall.rooms", "dothall_page.screens.online"],
}

_NOT_FOR_THE_BROWSER = shutil.ignore_patterns("__pycache__", "static", "py.typed", "*.po")


def python_archives() -> dict[str, bytes]:
    """Each part's archive, and `stdlib`: the standard library that `page` needs."""
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        for part, packages in PARTS.items():
            for package in packages:
                path = package.replace(".", "/")
                target = stage / "parts" / part / path
                if (stage / "parts/page" / f"{path}.py").exists():
                    shutil.move(stage / "parts/page" / f"{path}.py", f"{target}.py")
                elif "." in package:
                    shutil.move(stage / "parts/page" / path, target)
                else:
                    shutil.copytree(_source(package), target, ignore=_NOT_FOR_THE_BROWSER)
        _keep_only_the_encoder(stage / "parts/print/segno")
        (stage / "parts.txt").write_text(" ".join(PARTS))
        shutil.copytree(NPM / "@pyscript/core/src/stdlib/pyscript", stage / "pyscript")
        shutil.copytree(BUILDER / "in_pyodide", stage / "tools", ignore=_NOT_FOR_THE_BROWSER)
        key = digest_files([LOCK, *(path for path in stage.rglob("*") if path.is_file())])
        bundle = zipfile.ZipFile(io.BytesIO(remembered("archives", key, lambda: _compile(stage))))
        return {name: bundle.read(name) for name in bundle.namelist()}


def _keep_only_the_encoder(segno: Path) -> None:
    """Its writers import XML, HTTP and e-mail: a megabyte that a tablet would never use."""
    for file in segno.iterdir():
        if file.name not in ("encoder.py", "consts.py"):
            file.unlink()
    (segno / "__init__.py").touch()


def _source(package: str) -> Path:
    found = importlib.util.find_spec(package)
    assert found
    assert found.origin
    return Path(found.origin).parent


def _compile(stage: Path) -> bytes:
    print("Compiling Python for the browser…", flush=True)
    runner = BUILDER / "in_pyodide/run.mjs"
    run("node", runner, stage, "pack.py", "{}")
    # A second Pyodide starts from the cut library alone, and proves that nothing is missing.
    run("node", runner, stage, "check.py", json.dumps({"stdLibURL": str(stage / "stdlib.zip")}))
    bundle = io.BytesIO()
    with zipfile.ZipFile(bundle, "w") as archive:
        for name in ("stdlib", *PARTS):
            archive.write(stage / f"{name}.zip", name)
    return bundle.getvalue()
