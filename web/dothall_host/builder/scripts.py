"""The site's JavaScript and CSS, bundled by esbuild for the browsers that Pyodide supports."""

from dothall_host.builder.toolchain import NPM, STATIC, run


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
    return esbuild(str(NPM / "@pyscript/core/dist/core.js"), "--bundle", "--format=esm", *left_out)


def loader_script() -> str:
    # Old syntax, because this is what has to tell an old browser that it is too old.
    return esbuild("loader.js", target="es2017").decode().strip()


def style_sheet() -> str:
    return esbuild("css/site.css", "--bundle", "--external:static/*").decode().strip()
