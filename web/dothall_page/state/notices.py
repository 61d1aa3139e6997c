"""A notice is a sentence for the bar at the edge of the screen. One shows at a time.

A notice ends when it is dismissed, when the child goes on to do something else, or when its owner
withdraws it: a screen as it is left, or the save once it works again.
"""

from typing import NamedTuple

from dothall_page.actions import Action


class Notice(NamedTuple):
    sentence: str
    #: It offers this besides OK, such as another try.
    offer: Action | None = None
    #: This labels the offer's button, if that is not for another try or a new tab.
    label: str = ""
    #: Whether it shows for as long as it is true, and so has no OK.
    lasting: bool = False
    #: This line is to be passed on to the school's IT staff.
    for_it: str = ""


class Notices:
    def __init__(self) -> None:
        self._by_owner: dict[object, Notice] = {}

    @property
    def showing(self) -> Notice | None:
        return next(reversed(self._by_owner.values()), None)

    def tell(self, owner: object, notice: Notice) -> None:
        """Show a notice, in place of whatever that owner said before."""
        self.withdraw(owner)
        self._by_owner[owner] = notice

    def withdraw(self, owner: object) -> None:
        self._by_owner.pop(owner, None)

    def dismiss(self) -> None:
        """End the notice that is showing. One that it was hiding gets its turn."""
        if self._by_owner:
            self._by_owner.popitem()
