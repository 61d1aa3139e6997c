"""Archives come through the loader, which watches for stalls and broken copies."""

import importlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

from dothall_page.platform.clock import Clock
from dothall_page.platform.downloads import Downloads, FetchFailure


def failure_in(error: Any) -> FetchFailure:
    kind, blanks = getattr(error, "kind", "download"), getattr(error, "blanks", None)
    return FetchFailure(kind, **blanks.to_py()) if blanks else FetchFailure(kind)


class BrowserDownloads(Downloads):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock

    def packed(self, names: Sequence[str], then: Callable[[dict[str, bytes] | None], None]) -> None:
        def arrived(contents: Any) -> None:
            then({name: one.to_bytes() for name, one in zip(names, contents, strict=True)})

        window.dothall.packedFiles(*names).then(arrived, partial(self._failed, partial(then, None)))

    def save_file(self, name: str, content: bytes, media_type: str) -> None:
        blob = window.Blob.new(to_js([content]), type=media_type)
        link = document.createElement("a")
        link.href, link.download = window.URL.createObjectURL(blob), name
        link.click()
        self._clock.after(60_000, partial(window.URL.revokeObjectURL, link.href))

    def _download(self, archive: str, then: Callable[[str, bool], None]) -> None:
        def installed(_: object) -> None:
            importlib.invalidate_caches()
            then(archive, True)

        failed = partial(self._failed, partial(then, archive, False))
        window.dothall.installArchive(archive).then(installed, failed)

    def _failed(self, then: Callable[[], None], error: Any) -> None:
        self.failure = failure_in(error)
        then()
