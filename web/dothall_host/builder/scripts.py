"""esbuild bundles the site's JavaScript and CSS for the browsers that Pyodide supports."""

import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from dothall_host.builder.interpreter import interpreter_folder
from dothall_host.builder.toolchain import NPM, STATIC, patched, run_esbuild
from dothall_page.feature_list import FEATURES

_PYSCRIPT_PATCHES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # PyScript takes an interpreter's address with no // for a version number, and calls its CDN.
    # For the one file, an import map would get round that, but one with a blob: address in it
    # cannot be hashed for the Content-Security-Policy.
    (re.escape(r"|[a-z0-9-]+:\/\/)"), lambda found: "|blob:" + found[0]),
    # It also resolves paths, none of which we use, and no path is relative to a frame's srcdoc.
    (re.escape('.replace(/^blob:/,"")'), '.replace(/^(blob|about|data):[^]*/,"file:///")'),
    # It would write out its Python package, and compile that, at each start. We ship the bytecode.
    (r'(?s)\{pyscript:\{"__init__\.py":.*(?=\),[\w$]+\.push\("import pyscript as _pyscript)', "{}"),
    ("from pathlib import Path as _Path", "_Path = None"),
    # It dies where IndexedDB is denied. It opens that for a cache of packages, and we have none.
    (r"new [\w$]+\(`\$\{\w+\}@\$\{\w+\}`\)", "Object.assign(new Map,{sync(){},close(){}})"),
    # It opens IndexedDB again for the folders that a program has mounted.
    (r'("@pyscript\.fs",[^;]{0,60}=)new [\w$]+\([\w$]+\)', r"\1null"),
)
# Chromium then compiles all of a module as it arrives, off the page's thread.
_EAGER = "--banner:js=//# allFunctionsCalledOnLoad"


def esbuild(source: str, *flags: str, target: str = "safari16.4,chrome112,firefox112") -> bytes:
    return run_esbuild(STATIC / source, *flags, "--minify", f"--target={target}")


def runtime_module() -> bytes:
    """Bundle Pyodide's JavaScript inside our wrapper, less the branches that only Node takes."""
    node_only = ("--external:node:*", "--external:ws")
    ours = f"--alias:interpreter={interpreter_folder() / 'pyodide.asm.mjs'}"
    return esbuild("runtime.js", "--bundle", "--format=esm", _EAGER, ours, *node_only)


def pyscript_module() -> bytes:
    """Bundle PyScript, less the editors, terminals and parsers that we never ask for."""
    unused = ("codemirror", "deprecations", "donkey", "py-", "pyodide_graph", "toml", "zip")
    left_out = (f"--external:./{name}*" for name in unused)
    core = str(NPM / "@pyscript/core/dist/core.js")
    module = esbuild(core, "--bundle", "--format=esm", _EAGER, *left_out).decode()
    for theirs, ours in _PYSCRIPT_PATCHES:
        module = patched(module, theirs, ours)
    return module.encode()


def loader_script(source: str) -> str:
    # The loader uses old syntax, because it has to tell an old browser that it is too old.
    script = esbuild(source, "--bundle", "--supported:dynamic-import=true", target="es2017")
    return script.decode().strip()


def style_sheet() -> str:
    """Bundle the shared style sheets, and after them every sheet in each feature's folder.

    The features' sheets are sorted by path, so the order of `FEATURES` makes no difference.
    """
    own = sorted(sheet for feature in FEATURES for sheet in Path(feature.folder).rglob("*.css"))
    imports = (f'@import "{sheet.as_posix()}";' for sheet in (STATIC / "css/shared.css", *own))
    with TemporaryDirectory() as scratch:
        everything = Path(scratch, "site.css")
        everything.write_text("\n".join(imports), "utf-8")
        return esbuild(str(everything), "--bundle", "--external:static/*").decode().strip()
