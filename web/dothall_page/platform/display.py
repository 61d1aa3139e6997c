"""The display is the window that the page is shown in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Patch(NamedTuple):
    """A patch is a change to one element. Its kind says what `change` holds:

    attributes  new values by name; None removes one
    contents    its new markup, to which its children are morphed
    children    its new children in order: each the index of one that stays, or markup
    """

    #: This leads from the page's root to the element, by the index of each child on the way.
    path: tuple[int, ...]
    kind: Literal["attributes", "contents", "children"]
    change: dict[str, str | None] | str | list[int | str]


class Display:
    locale = "en"
    #: Whether the page is in a frame or a sandbox, which may silently forbid downloads and more.
    confined = False
    #: Whether new tabs are forbidden. This is known only once `open_tab` has been tried.
    tabs_forbidden = False

    def apply(self, patches: Sequence[Patch]) -> None:
        return

    def present(self, language: str, view: str) -> None:
        """Tell screen readers the language, and the style sheet the view."""

    def reduces_motion(self) -> bool:
        return False

    def decimal_mark(self, locale: str) -> str:
        return "."

    def focus(self, selector: str) -> None: ...

    def select(self, selector: str, start: int, end: int) -> None:
        """Focus a text area whose lines do not wrap, select part of its text, and scroll to it."""

    def reveal(self, selector: str, centred: bool = False) -> None:
        """Scroll an element into view, without scrolling a page that we are embedded in."""

    def scrolled(self) -> float:
        """Return how many pixels down the screen has been scrolled."""
        return 0

    def scroll_to(self, pixels: float) -> None:
        return

    def full_screen(self) -> bool:
        """Toggle full screen or, failing that, fill a platform's window. False if neither works."""
        return False

    def copy(self, element_id: str) -> bool:
        """Select a field's text and copy it. Return False if the clipboard is denied."""
        return False

    def print_page(self) -> None:
        """Open the browser's print dialog. A sandbox may forbid that, and does not say so."""

    def print_in_new_tab(self, advice: str) -> bool:
        """Print a copy of the screen from a new tab. Return False if that is forbidden."""
        return False

    def open_window(self, address: str) -> bool:
        """Open a window that can be dragged to a projector. Return False if that is forbidden."""
        return False

    def open_tab(self, address: str) -> None:
        return
