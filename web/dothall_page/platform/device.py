"""What the page needs from the world outside Python."""

from collections.abc import Callable
from typing import Any

from dothall.markup import Markup


class StorageError(Exception):
    """The browser will not store this: storage is blocked, or full."""


class Device:
    """A device with no screen and a clock that stands still.

    The site builder draws the first screen on one. `browser.Browser` is the real thing.
    """

    locale = "en"
    #: In a frame or a sandbox, where downloads and more may be forbidden without notice.
    confined = False
    #: The room server's address; empty on a static site that has none.
    rooms = ""

    def __init__(self) -> None:
        self.url = "http://localhost/"
        self.stored: dict[str, str] = {}

    def address(self) -> str:
        return self.url

    def set_address(self, url: str) -> None:
        """Change the address without adding to the Back button."""
        self.url = url

    def read(self, key: str) -> str | None:
        return self.stored.get(key)

    def write(self, key: str, text: str) -> None:
        self.stored[key] = text

    def now(self) -> float:
        """Milliseconds since some moment."""
        return 0

    def today(self) -> int:
        """The local date, as the number YYYYMMDD."""
        return 2000_01_01

    def after(self, milliseconds: float, then: Callable[[], None]) -> None:
        """Call back later, once the page has had a chance to draw."""

    def paint(self, view: Markup) -> None:
        """Make the page look like this."""

    def fetch_part(self, name: str, then: Callable[[bool], None]) -> None:
        """Make an archive of code importable, then say whether that worked."""
        then(True)

    def download(self, name: str, content: bytes, kind: str) -> None:
        """Hand the user a file."""

    def open_tab(self, url: str) -> bool:
        """False if that is forbidden."""
        return False

    def copy(self, field: str) -> bool:
        """Select a field's text and copy it. False if the clipboard is denied."""
        return False

    def present(self, language: str, view: str) -> None:
        """Tell screen readers the language, and the style sheet the view."""

    def focus(self, selector: str) -> None:
        """Move the keyboard's focus."""

    def full_screen(self) -> bool:
        """Go in or out of full screen. False if that is forbidden."""
        return False

    def tab_note(self) -> str:
        """A little text that outlasts a reload of this tab, even where nothing can be stored."""
        return ""

    def set_tab_note(self, text: str) -> None:
        return

    def dial(self, heard: Callable[[str, Any], None]) -> None:
        """Connect to the room server, for good. The events are connect, disconnect and room."""

    def redial(self) -> None:
        """Drop a connection that may be dead, and make another."""

    def hang_up(self) -> None:
        return

    def ask(self, message: dict[str, Any], then: Callable[[Any], None]) -> None:
        """Pass on the server's answer, or None if there was none in time."""

    def reveal(self, selector: str, within: str) -> None:
        """Scroll one element so that another is in its middle."""

    def local_time(self, moment: float) -> str:
        """Seconds since 1970, in words, on this device's clock."""
        return str(moment)

    def clock_face(self, moment: float) -> str:
        """The same, as the value of a date and time field."""
        return str(moment)

    def read_clock_face(self, text: str) -> int:
        """Back to seconds since 1970; 0 if it is not a time."""
        return 0
