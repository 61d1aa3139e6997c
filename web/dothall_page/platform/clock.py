"""Timers, and the time of day."""

from collections.abc import Callable


class Clock:
    def now(self) -> float:
        """Milliseconds since some moment. It never goes back."""
        return 0

    def timestamp(self) -> int:
        """Milliseconds since 1970, as far as this device knows."""
        return 0

    def today(self) -> int:
        """The local date, as the number YYYYMMDD."""
        return 2000_01_01

    def after(self, milliseconds: float, then: Callable[[], None]) -> None:
        """Call back later."""

    def after_frame(self, then: Callable[[], None]) -> None:
        """Call back once the browser has drawn the page as it is now."""

    def in_words(self, moment: float) -> str:
        """Seconds since 1970, as a local date and time."""
        return str(moment)

    def day_in_words(self, moment: float) -> str:
        """The same, as a date alone."""
        return str(int(moment // 86_400))

    def to_field(self, moment: float) -> str:
        """The same, as the value of a date and time field."""
        return str(moment)

    def from_field(self, text: str) -> int:
        """Back to seconds since 1970; 0 if it is not a time."""
        return 0
