"""This display draws on the DOM."""

import json
from collections.abc import Sequence
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from dothall_page.platform.display import Display, Patch
from dothall_page.verbatim import with_verbatim_marked

_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode

_SCROLLERS = ".strip, .window, .scroll"


class BrowserDisplay(Display):
    def __init__(self) -> None:
        self._loader = window.dothall
        self.locale = window.navigator.language or "en"
        self.confined = self._loader.framed or window.origin == "null"

    def apply(self, patches: Sequence[Patch]) -> None:
        if self._loader.patch(_to_json([*map(_marked, patches)])):
            self.focus("h1")

    def present(self, language: str, view: str) -> None:
        document.documentElement.setAttribute("data-view", view)
        document.documentElement.lang = language

    def reduces_motion(self) -> bool:
        return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)

    def decimal_mark(self, locale: str) -> str:
        try:
            return "," if "," in window.Intl.NumberFormat.new(locale).format(1.5) else "."
        except JsException:  # some systems give a locale that is not a language tag
            return "."

    def focus(self, selector: str) -> None:
        if element := document.querySelector(selector):
            element.focus(to_js({"preventScroll": True}))
            if element.matches("input[type=text]"):
                element.setSelectionRange(len(element.value), len(element.value))

    def select(self, selector: str, start: int, end: int) -> None:
        if not (box := document.querySelector(selector)):
            return
        text = str(box.value)
        self.focus(selector)
        # A browser counts an emoji as two letters.
        box.setSelectionRange(
            *(len(text[:n].encode("utf-16-le", "replace")) // 2 for n in (start, end))
        )
        # Not every browser scrolls to a selection, so its place is worked out from its line.
        lines, before = text.expandtabs().split("\n"), text[:start].expandtabs().split("\n")
        across, down = len(before[-1]) / max(1, *map(len, lines)), (len(before) - 0.5) / len(lines)
        box.scrollLeft = across * box.scrollWidth - box.clientWidth / 2
        box.scrollTop = down * box.scrollHeight - box.clientHeight / 2
        self.reveal(selector)

    def reveal(self, selector: str, centred: bool = False) -> None:
        item = document.querySelector(selector)
        scroller = _scrolling(item.closest(_SCROLLERS)) if item else None
        if not scroller:
            return
        inner, outer = item.getBoundingClientRect(), scroller.getBoundingClientRect()
        across = down = 0
        if centred or inner.left < outer.left or inner.right > outer.right:
            across = (inner.left + inner.right - outer.left - outer.right) / 2
        if centred or inner.top < outer.top or inner.bottom > outer.bottom:
            down = (inner.top + inner.bottom - outer.top - outer.bottom) / 2
        # Both ways are scrolled in one call, since a second would cut a smooth scroll short.
        scroller.scrollBy(across, down)

    def scrolled(self) -> float:
        scroller = _scrolling(document.querySelector(".scroll"))
        return float(scroller.scrollTop) if scroller else 0

    def scroll_to(self, pixels: float) -> None:
        if scroller := _scrolling(document.querySelector(".scroll")):
            scroller.scrollTop = pixels

    def full_screen(self) -> bool:
        return bool(self._loader.toggleFullScreen())

    def copy(self, element_id: str) -> bool:
        box = document.getElementById(element_id)
        box.focus()
        box.setSelectionRange(0, box.textLength)
        # Unlike navigator.clipboard, this works over plain HTTP and in most frames.
        return bool(document.execCommand("copy"))

    def print_page(self) -> None:
        # Printing waits until the tap that asked for it has been drawn.
        window.setTimeout(window.print.bind(window), 0)

    def print_in_new_tab(self, advice: str) -> bool:
        return bool(self._loader.printInNewTab(advice))

    def open_window(self, address: str) -> bool:
        # The name brings the same window forward, if it is open already.
        return bool(window.open(address, "dothall-projector", "popup,width=1280,height=720"))

    def open_tab(self, address: str) -> None:
        # A tab opened by a sandboxed tab would be as confined as this one.
        try:
            self.tabs_forbidden = not (self._loader.framed and window.open(address, "_blank"))
        except JsException:
            self.tabs_forbidden = True


def _scrolling(element: Any) -> Any:
    """Return the element, or its page if that scrolls in its place: see zoomed.css."""
    passed_on = element and window.getComputedStyle(element).overflowY == "visible"
    return element.parentElement if passed_on else element


def _marked(patch: Patch) -> Patch:
    change = patch.change
    if isinstance(change, str):
        change = with_verbatim_marked(change)
    elif isinstance(change, list):
        change = [with_verbatim_marked(one) if isinstance(one, str) else one for one in change]
    return patch._replace(change=change)
