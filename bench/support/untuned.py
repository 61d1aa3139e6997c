"""The baseline for start-up: a PyScript page as shipped."""

import contextlib
import gzip
import shutil
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import uvicorn

from dothall_host.builder.toolchain import NPM
from dothall_host.server import listen
from dothall_host.static_files import PrecompressedFiles

UNTUNED = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="static/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./static/pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""


@contextlib.contextmanager
def untuned_site() -> Iterator[str]:
    """The same server code and cache headers, with the npm packages as they come, gzipped."""
    with tempfile.TemporaryDirectory() as scratch, listen("127.0.0.1", 0) as listener:
        folder = Path(scratch)
        shutil.copytree(NPM / "pyodide", folder / "static/pyodide")
        shutil.copytree(NPM / "@pyscript/core/dist", folder / "static/pyscript")
        (folder / "index.html").write_text(UNTUNED)
        for file in [path for path in folder.rglob("*.*") if path.suffix != ".map"]:
            Path(f"{file}.gz").write_bytes(gzip.compress(file.read_bytes()))
        files = PrecompressedFiles(directory=folder, html=True)
        server = uvicorn.Server(uvicorn.Config(files, log_level="error", lifespan="off"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server.should_exit = True
        thread.join()
