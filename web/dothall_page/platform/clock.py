"""The clock has timers, and tells the time of day."""

from collections.abc import Callable


class Clock:
    def now(self) -> float:
        """Return the milliseconds since some moment. The number never goes back."""
        return 0

    def timestamp(self) -> int:
        """Return the milliseconds since 1970, as far as this device knows."""
        return 0

    def today(self) -> int:
        """Return the local date, as the number YYYYMMDD."""
        return 2000_01_01

    def after(self, milliseconds: float, then: Callable[[], None]) -> None: ...

    def after_frame(self, then: Callable[[], None]) -> None:
        """Call back once the browser has drawn the page as it is now."""

    def in_words(self, moment: float) -> str:
        """Write a time in seconds since 1970 as a local date and time."""
        return str(moment)

    def day_in_words(self, moment: float) -> str:
        """Write a time in seconds since 1970 as a local date."""
        return str(int(moment // 86_400))

    def calendar_day_in_words(self, day: str) -> str:
        """Write a day such as 2027-01-05 with its weekday. It is that day in every time zone."""
        return day

    def to_field(self, moment: float) -> str:
        """Write a time in seconds since 1970 as the value of a date and time field."""
        return str(moment)

    def from_field(self, text: str) -> int:
        """Read a date and time field as seconds since 1970, or as 0 if it holds no time."""
        return 0
