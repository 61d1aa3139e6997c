"""Adding a part of the program that was left out of start-up."""

import sys

import dothall
import dothall_page


def mount(archive: str) -> None:
    """A part holds whole libraries, and also sub-packages of our own packages."""
    sys.path.append(archive)
    for package in dothall, dothall_page:
        package.__path__.append(f"{archive}/{package.__name__}")
