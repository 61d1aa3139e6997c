"""This module downloads archives of our own code, and saves files for the user."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dothall_page.archives import with_needs


class FetchFailure(NamedTuple):
    """This says why something could not be fetched: see static/download.js."""

    kind: str = "download"
    site: str = ""
    file: str = ""
    #: This is what the network answered, if anything. It has no words, since none is translated.
    answer: str = ""


class Downloads:
    #: This says why the last download that failed did so.
    failure = FetchFailure()

    def __init__(self) -> None:
        self._installed = {"page"}

    def missing(self, archives: tuple[str, ...]) -> list[str]:
        return [name for name in with_needs(archives) if name not in self._installed]

    def fetch(self, archives: tuple[str, ...], then: Callable[[bool], None]) -> None:
        """Make archives importable, with all that they need. Then say whether that worked."""
        wanted = self.missing(archives)
        waiting = set(wanted)

        def arrived(name: str, whole: bool) -> None:
            if name not in waiting:
                return  # another has failed
            waiting.remove(name)
            if not whole:
                waiting.clear()
                then(False)
            elif not waiting:
                self._installed.update(wanted)
                then(True)

        if not wanted:
            then(True)
        for name in wanted:
            self._download(name, arrived)

    def packed(self, names: Sequence[str], then: Callable[[dict[str, bytes] | None], None]) -> None:
        """Pass on some of our own files, each in gzip, or None if any did not arrive."""

    def save_file(self, name: str, content: bytes, media_type: str) -> None:
        return

    def _download(self, archive: str, then: Callable[[str, bool], None]) -> None:
        return
