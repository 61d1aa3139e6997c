"""This module finds the builder's materials, runs its Node tools, and caches its slow steps."""

import hashlib
import re
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

from dothall_host.errors import CommandError

BUILDER = Path(__file__).parent
WEB = BUILDER.parents[1]
ROOT = WEB.parent
STATIC = WEB / "dothall_page" / "static"
NPM = WEB / "node_modules"
LOCK = WEB / "package-lock.json"
CACHE = ROOT / "build" / "cache"


def digest(*ingredients: bytes) -> str:
    return hashlib.sha256(b"\0".join(ingredients)).hexdigest()[:12]


def digest_files(paths: Iterable[Path]) -> str:
    """Hash files in the order given, since sorted paths would depend on where the checkout is."""
    return digest(*(path.name.encode() + path.read_bytes() for path in paths))


def cached(name: str, key: str, make: Callable[[], bytes]) -> bytes:
    """Return what `make` returns, and keep it on disk for as long as the key stays the same."""
    kept = CACHE / name / key
    if not kept.is_file():
        content = make()
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir(parents=True)
        kept.with_suffix(".part").write_bytes(content)
        kept.with_suffix(".part").replace(kept)
    return kept.read_bytes()


def run(tool: str, *arguments: str | Path, given: bytes = b"") -> bytes:
    done = subprocess.run([_find(tool), *arguments], cwd=WEB, input=given, capture_output=True)
    if done.returncode:
        raise CommandError(f"{tool} failed:\n{done.stderr.decode(errors='replace')[-3000:]}")
    return done.stdout


def run_esbuild(*arguments: str | Path, given: bytes = b"") -> bytes:
    return run(str(NPM / ".bin/esbuild"), *arguments, "--log-level=error", given=given)


def patched(script: str, theirs: str, ours: str | Callable[[re.Match[str]], str]) -> str:
    """Apply `re.sub` to a library's script. The build stops if a new version has no such text."""
    changed, count = re.subn(theirs, ours, script)
    if not count:
        raise CommandError(f"A library has changed, and no longer has this pattern: {theirs}")
    return changed


def install_npm_packages() -> None:
    _find("npm")
    stamp, wanted = NPM / ".installed", digest_files([LOCK])
    if not stamp.is_file() or stamp.read_text() != wanted:
        print("Fetching Pyodide and PyScript with npm…", flush=True)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted)


def _find(tool: str) -> str:
    found = shutil.which(tool)
    if not found:
        raise CommandError(
            f"Building Dot Hall needs {tool}, which is not on PATH. "
            "Install Node.js 20 or later (npm comes with it), then try again."
        )
    return found
