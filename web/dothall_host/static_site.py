"""The built site that travels inside the package."""

import shutil
from pathlib import Path

from dothall_host.errors import CommandError

SITE = Path(__file__).with_name("site")

#: Names every file of a build, so that a later build knows which files are its own to replace.
INVENTORY = "dothall-files.txt"


def built_site() -> Path:
    if not (SITE / INVENTORY).is_file():
        raise CommandError("The site is not built. In the checkout, run: ./run serve")
    return SITE


def copy_site(folder: Path) -> None:
    """Put the site in a folder, in place of an earlier build but of nothing else."""
    source = built_site()
    if folder.resolve() == source.resolve():
        raise CommandError(f"{folder} is the package's own copy. Choose another folder.")
    try:
        new, old = _inventory(source), _inventory(folder)
        if theirs := sorted(name for name in new - old if (folder / name).exists()):
            raise CommandError(
                f"{folder / theirs[0]} is not from Dot Hall and would be lost. "
                "Choose another folder."
            )
        folder.mkdir(parents=True, exist_ok=True)
        # Written first, so that a copy that was cut short can be run again.
        (folder / INVENTORY).write_text("\n".join(sorted(new | old)), "utf-8")
        # The files at the top name the others, so they go last: a live site is never broken.
        for name in sorted(new, key=lambda name: "/" not in name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, folder / name)
        for name in old - new:
            if (folder / name).resolve().is_relative_to(folder.resolve()):
                (folder / name).unlink(missing_ok=True)
        shutil.copyfile(source / INVENTORY, folder / INVENTORY)
    except OSError as error:
        raise CommandError(f"Cannot write to {folder}: {error.strerror}.") from error


def _inventory(folder: Path) -> set[str]:
    listing = folder / INVENTORY
    return set(listing.read_text("utf-8").split()) if listing.is_file() else set()
