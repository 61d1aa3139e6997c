"""What the page needs from the world outside Python."""

from collections.abc import Callable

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

    def set_language(self, language: str) -> None:
        """Tell screen readers which language the page is in."""

    def focus(self, selector: str) -> None:
        """Move the keyboard's focus."""

    def full_screen(self) -> bool:
        """Go in or out of full screen. False if that is forbidden."""
        return False
