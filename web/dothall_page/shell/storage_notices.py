"""What the page says about the store: that it is not saving, or that it has met damage."""

from dothall.core.words import say
from dothall_page.actions import OpenInNewTab
from dothall_page.state.notices import Notice, Notices


class StorageNotices:
    def __init__(self, notices: Notices, confined: bool) -> None:
        self._notices, self._confined = notices, confined
        self._was_failing = False

    def follow(self, failing: bool, offering_a_file: bool) -> None:
        """Say once that nothing is being saved, unless the lasting offer of a file says so."""
        began, self._was_failing = failing and not self._was_failing, failing
        if not failing:
            self._notices.withdraw(self)
        elif began and not offering_a_file:
            sentence = say("You can play, but this browser is not saving your games here.")
            self._notices.tell(self, Notice(sentence, OpenInNewTab() if self._confined else None))

    def tell_of_damage(self, newer: bool) -> None:
        sentence = (
            say("Your saved games are from a newer Dot Hall. They have been set aside, unharmed.")
            if newer
            else say("A saved game was damaged. It has been set aside, so you can play on.")
        )
        self._notices.tell("damage", Notice(sentence))
