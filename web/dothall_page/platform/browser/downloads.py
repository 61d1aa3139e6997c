"""Archives come through the loader, which watches for stalls and broken copies."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

from dothall_page.archives import mount
from dothall_page.platform.clock import Clock
from dothall_page.platform.downloads import Downloads


class BrowserDownloads(Downloads):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._waiting: dict[str, list[Callable[[str, bool], None]]] = {}

    def packed(self, names: Sequence[str], then: Callable[[dict[str, bytes] | None], None]) -> None:
        def arrived(contents: Any) -> None:
            then({name: one.to_bytes() for name, one in zip(names, contents, strict=True)})

        window.dothall.packedFiles(*names).then(arrived, lambda _: then(None))

    def save_file(self, name: str, content: bytes, media_type: str) -> None:
        blob = window.Blob.new(to_js([content]), type=media_type)
        link = document.createElement("a")
        link.href, link.download = window.URL.createObjectURL(blob), name
        link.click()
        self._clock.after(60_000, partial(window.URL.revokeObjectURL, link.href))

    def _download(self, archive: str, then: Callable[[str, bool], None]) -> None:
        path = _path_of(archive)

        def ended(whole: bool) -> None:
            for tell in self._waiting.pop(archive):
                tell(archive, whole)

        def arrived(content: Any) -> None:
            path.write_bytes(content.to_bytes())
            ended(True)

        if path.exists():
            then(archive, True)
        elif archive in self._waiting:
            self._waiting[archive].append(then)
        else:
            self._waiting[archive] = [then]
            window.dothall.fetchFile(path.name).then(arrived, lambda _: ended(False))

    def _mount(self, archive: str) -> None:
        mount(archive, str(_path_of(archive)))


def _path_of(archive: str) -> Path:
    return Path(f"/lib/{archive}.zip")
