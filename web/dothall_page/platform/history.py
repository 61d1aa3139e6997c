"""The history is the address bar, and the list behind Back and Forward."""


class History:
    """Each entry has an address, and a line of state that only this page writes.

    A browser refuses changes that come too fast, so each says whether it was made.
    """

    #: In a frame, this tells it from its host's other frames. It is None on a page of our own.
    frame: str | None = None

    def address(self) -> str:
        return "http://localhost/"

    def state(self) -> str:
        """Return the current entry's state, which is empty if a link made the entry."""
        return ""

    def push(self, address: str, state: str) -> bool:
        return False

    def replace(self, address: str, state: str) -> bool:
        return False

    def start_afresh(self) -> bool:
        """Drop every entry before this one. A browser lets no page do that to its own list."""
        return False

    def back(self) -> bool:
        """Go back. Return True if that has happened already, or else an event will say when."""
        return False
