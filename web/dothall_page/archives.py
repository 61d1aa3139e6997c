"""Adding a part of the program that was left out of start-up."""

import sys
from importlib import import_module

_SPLIT = (
    "dothall",
    "dothall.games",
    "dothall.games.ariadne",
    "dothall.games.snakes",
    "dothall_page",
    "dothall_page.screens",
)


def mount(archive: str) -> None:
    """A part holds whole libraries, and also sub-packages of our own packages."""
    sys.path.append(archive)
    for package in _SPLIT:
        import_module(package).__path__.append(f"{archive}/{package.replace('.', '/')}")
