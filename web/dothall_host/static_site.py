"""This module finds and copies the built site that comes inside the package."""

import gzip
import hashlib
import re
from pathlib import Path

from dothall_host.errors import CommandError

SITE = Path(__file__).with_name("site")

#: This file lists every file of a build, so that a later build knows which it may replace.
INVENTORY = "dothall-files.txt"


def built_site() -> Path:
    if not (SITE / INVENTORY).is_file():
        raise CommandError("The site is not built. In the checkout, run: ./run serve")
    return SITE


def packed_file(name: str) -> bytes:
    """Return the gzipped copy of a file under static/, given its name without the hash."""
    return next(built_site().glob(f"static/{name.replace('.', '.*.')}.gz")).read_bytes()


def copy_site(folder: Path, rooms: str = "") -> None:
    """Copy the site to a folder, replacing an earlier build but nothing else."""
    source = built_site()
    changed = _files_for_server(source, rooms)
    if folder.resolve() == source.resolve():
        raise CommandError(f"{folder} is the package's own copy. Choose another folder.")
    try:
        # The wheel has no Brotli with which to pack the changed files again.
        new, old = _inventory(source) - {f"{name}.br" for name in changed}, _inventory(folder)
        if theirs := sorted(name for name in new - old if (folder / name).exists()):
            raise CommandError(
                f"{folder / theirs[0]} is not from Dot Hall and would be lost. "
                "Choose another folder."
            )
        folder.mkdir(parents=True, exist_ok=True)
        # The inventory is written first, so that a copy that was cut short can be run again.
        (folder / INVENTORY).write_text("\n".join(sorted(new | old)), "utf-8")
        # The files at the top name the others, so they go last: a live site is never broken.
        for name in sorted(new, key=lambda name: "/" not in name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(changed.get(name) or (source / name).read_bytes())
        for name in old - new:
            if (folder / name).resolve().is_relative_to(folder.resolve()):
                (folder / name).unlink(missing_ok=True)
        (folder / INVENTORY).write_text("\n".join(sorted(new)), "utf-8")
    except OSError as error:
        raise CommandError(f"Cannot write to {folder}: {error.strerror}.") from error


def _files_for_server(source: Path, rooms: str) -> dict[str, bytes]:
    """Return the page and its worker, changed for a site whose rooms are elsewhere or nowhere."""
    server = re.fullmatch(r"http(s?://[\w.:\[\]-]+)(/[\w./~-]*)?", rooms)
    if rooms and not server:
        raise CommandError("--rooms takes an address like https://rooms.example.org/.")
    page, worker = ((source / name).read_text("utf-8") for name in ("index.html", "worker.js"))
    page = page.replace('name="rooms" content="."', f'name="rooms" content="{rooms}"')
    if server:
        policy = "connect-src 'self'"
        page = page.replace(policy, f"{policy} http{server[1]} ws{server[1]}")
    # The build gets another name, so that installed copies take up the change.
    build = page.split()[-2]
    renamed = hashlib.sha256(page.encode()).hexdigest()[:12]
    files = {
        name: text.replace(build, renamed).encode()
        for name, text in (("index.html", page), ("worker.js", worker))
    }
    return files | {f"{name}.gz": gzip.compress(text, mtime=0) for name, text in files.items()}


def _inventory(folder: Path) -> set[str]:
    listing = folder / INVENTORY
    return set(listing.read_text("utf-8").split()) if listing.is_file() else set()
