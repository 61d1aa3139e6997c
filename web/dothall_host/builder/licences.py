"""This module gathers the licence notices that must be published with the site."""

import json
from importlib import metadata

from dothall_host.builder.toolchain import BUILDER, LOCK, ROOT, WEB

_PYTHON_LIBRARIES = ("chardet", "pydyf", "segno", "xlsx2csv")
# These are tools and Node-only dependencies, of which nothing reaches the site.
_NOT_SHIPPED = ("esbuild", "@esbuild/", "@types/", "ws", "xmlhttprequest")


def licences() -> bytes:
    notices = [("Dot Hall", (ROOT / "LICENSE").read_text("utf-8"))]
    for path, facts in json.loads(LOCK.read_text("utf-8"))["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name and not facts.get("dev") and not name.startswith(_NOT_SHIPPED):
            texts = [file.read_text("utf-8") for file in sorted((WEB / path).glob("LICEN[CS]E*"))]
            author = json.loads((WEB / path / "package.json").read_bytes()).get("author", name)
            summary = f"By {author}, under the {facts.get('license')} licence, given in full below."
            notices.append((f"{name} {facts['version']}", "\n".join(texts) or summary))
    for name in _PYTHON_LIBRARIES:
        found = metadata.distribution(name)
        texts = [file.read_text() for file in found.files or () if file.name.startswith("LICEN")]
        notices.append((f"{name} {found.version}", "\n".join(texts)))
    # Pyodide's npm package carries no licence files, for itself or for what is inside it.
    for file in sorted((BUILDER / "notices").glob("*.txt")):
        title, _, text = file.read_text("utf-8").partition("\n")
        notices.append((title, text))
    rule = "=" * 78
    return "\n".join(
        f"{rule}\n{title}\n{rule}\n{text.strip()}\n" for title, text in notices
    ).encode()
