"""Homework is due on a calendar day, such as 2027-01-05, which is the same in every time zone."""

from datetime import date, timedelta

from dothall_page.platform.clock import Clock

_SATURDAY = 5


def _today(clock: Clock) -> date:
    return date.fromisoformat(str(clock.today()))


def days_until(day: str, clock: Clock) -> int:
    """Return how far ahead a day is on this device's calendar. Yesterday is -1."""
    return (date.fromisoformat(day) - _today(clock)).days


def coming_weekdays(clock: Clock) -> list[str]:
    """Return the next five days from Monday to Friday, after today."""
    week = (_today(clock) + timedelta(ahead) for ahead in range(1, 8))
    return [day.isoformat() for day in week if day.weekday() < _SATURDAY]
