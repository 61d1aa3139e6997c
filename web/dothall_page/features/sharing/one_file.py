"""This module packs the whole game, but for its rooms, as one HTML file: a page and its parts."""

import base64
import json
import zlib
from collections.abc import Mapping

from dothall.core.links import FOR_PUPILS, Link
from dothall.core.markup import tag
from dothall.core.pausable import Pausable
from dothall.lessons.lesson import Lesson
from dothall_page.archives import ARCHIVES, AT_START, WHEN_A_FILE_IS_OPENED, with_needs
from dothall_page.platform.packaging import Packaging

#: This is the page. It is one of its own parts, so that one file can make another.
SHELL = "one-file.txt"
#: The parts go by their plain names under static/.
PARTS = (
    *AT_START,
    *(f"{name}.wasm" for name in ARCHIVES if {"page", "online"}.isdisjoint(with_needs([name]))),
    "licences.txt",
    SHELL,
)


def edition_for(lesson: Lesson | None, language: str, site: str, scorm: bool) -> Packaging:
    """Describe what a file opens with. With no language, it uses each browser's own."""
    query, fragment = {"lang": language} if language else {}, ""
    if lesson:
        query |= {**FOR_PUPILS, "lesson": lesson.name or "own"}
        fragment = "" if lesson.name else lesson.code
    return Packaging(True, site, str(Link("", query, fragment)), scorm)


def one_file(packed: Mapping[str, bytes], packaging: Packaging) -> Pausable[bytes]:
    """Build the file from `packed`, which has each of PARTS in gzip."""
    facts = tag("meta", name="edition", content=json.dumps(packaging._asdict())).encode()
    shell = zlib.decompress(packed[SHELL], wbits=31)
    shell = shell.replace(b'<meta name="edition" content="">', facts)
    page, end, rest = shell.rpartition(b"</body>")
    pieces = [page]
    # Pupils download a package at every launch, and its lesson opens no files.
    unwanted = WHEN_A_FILE_IS_OPENED if packaging.scorm else ()
    for name in (name for name in PARTS if name not in unwanted):
        opening = f'<script type="text/plain" data-file="{name}">'.encode()
        pieces += opening, base64.b64encode(packed[name]), b"</script>\n"
        yield
    # A file without this has been cut off.
    return b"".join((*pieces, b'<i id="end" hidden></i>', end, rest))
