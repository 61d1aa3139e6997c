"""The site's JavaScript and CSS, bundled by esbuild for the browsers that Pyodide supports."""

from dothall_host.builder.toolchain import NPM, STATIC, run
from dothall_host.errors import CommandError

_FOR_THE_ONE_FILE = (
    # PyScript takes an interpreter's address with no // for a version number, and calls its CDN.
    # An import map would get round that, but one with a blob: address in it cannot be hashed for
    # the Content-Security-Policy.
    (rb"|[a-z0-9-]+:\/\/)", rb"|blob:|[a-z0-9-]+:\/\/)"),
    # It also resolves paths, none of which we use, and no path is relative to a frame's srcdoc.
    (rb'.replace(/^blob:/,"")', rb'.replace(/^(blob|about|data):[^]*/,"file:///")'),
)


def esbuild(source: str, *flags: str, target: str = "safari16.4,chrome112,firefox112") -> bytes:
    flags += ("--minify", "--log-level=error", f"--target={target}")
    return run(str(NPM / ".bin/esbuild"), STATIC / source, *flags)


def runtime_module() -> bytes:
    """Pyodide's JavaScript inside our wrapper, less the branches that only Node takes."""
    node_only = ("--external:node:*", "--external:ws")
    return esbuild("runtime.js", "--bundle", "--format=esm", *node_only)


def pyscript_module() -> bytes:
    """PyScript in one file, less the editors, terminals and parsers that we never ask for."""
    unused = ("codemirror", "deprecations", "donkey", "py-", "pyodide_graph", "toml", "zip")
    left_out = (f"--external:./{name}*" for name in unused)
    module = esbuild(
        str(NPM / "@pyscript/core/dist/core.js"), "--bundle", "--format=esm", *left_out
    )
    for theirs, ours in _FOR_THE_ONE_FILE:
        if theirs not in module:
            raise CommandError(f"This PyScript has no {theirs.decode()}: see builder/scripts.py.")
        module = module.replace(theirs, ours)
    return module


def loader_script(source: str) -> str:
    # Old syntax, because this is what has to tell an old browser that it is too old.
    return (
        esbuild(source, "--bundle", "--supported:dynamic-import=true", target="es2017")
        .decode()
        .strip()
    )


def style_sheet() -> str:
    return esbuild("css/site.css", "--bundle", "--external:static/*").decode().strip()
