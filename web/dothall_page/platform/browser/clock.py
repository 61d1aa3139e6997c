"""This clock uses the browser's timers, and its idea of local time."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable, to_js
from pyscript import document, window

from dothall_page.platform.clock import Clock


class BrowserClock(Clock):
    def __init__(self) -> None:
        self._date = window.Date
        self._now, self._timestamp = window.performance.now, self._date.now

    def now(self) -> float:
        return float(self._now())

    def timestamp(self) -> int:
        return int(self._timestamp())

    def today(self) -> int:
        date = self._date.new()
        return int(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate())

    def after(self, milliseconds: float, then: Callable[[], None]) -> None:
        window.setTimeout(create_once_callable(then), milliseconds)

    def after_frame(self, then: Callable[[], None]) -> None:
        window.requestAnimationFrame(create_once_callable(lambda _: self.after(0, then)))

    def in_words(self, moment: float) -> str:
        return self._written(moment, {"dateStyle": "medium", "timeStyle": "short"})

    def day_in_words(self, moment: float) -> str:
        return self._written(moment, {"dateStyle": "medium"})

    def calendar_day_in_words(self, day: str) -> str:
        noon = self.from_field(f"{day}T12:00")
        return self._written(noon, {"weekday": "long", "day": "numeric", "month": "long"})

    def _written(self, moment: float, style: dict[str, str]) -> str:
        date = self._date.new(float(moment) * 1000)
        return str(date.toLocaleString(document.documentElement.lang, to_js(style)))

    def to_field(self, moment: float) -> str:
        behind = self._date.new(float(moment) * 1000).getTimezoneOffset() * 60
        return str(self._date.new(float(moment - behind) * 1000).toISOString()[:16])

    def from_field(self, text: str) -> int:
        milliseconds = self._date.parse(text)
        return int(milliseconds // 1000) if milliseconds > 0 else 0
