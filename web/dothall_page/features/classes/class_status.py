"""`ClassStatus` asks the server which of this browser's classes it still has."""

from collections.abc import Callable
from functools import partial

from dothall.core.markup import Content, tag
from dothall.core.words import say
from dothall.rooms.names import read_code
from dothall.rooms.protocol import MOST_LISTED, ListClasses
from dothall.rooms.replies import ClassSummary, Reply
from dothall_page.platform.connection import ConnectionListener
from dothall_page.routing import Visit
from dothall_page.state.room.seats import KeptClass, Seats
from dothall_page.widgets.fetch_failure import failure_message

_PATIENCE_MILLISECONDS = 6000


class ClassStatus(ConnectionListener):
    def __init__(self, visit: Visit, all_answered: Callable[[], None]) -> None:
        """Begin afresh, as a screen starts. The connection is closed when that screen is left."""
        self._connection, self._jobs = visit.shared.device.connection, visit.jobs
        self.seats = Seats(visit.shared.store, visit.shared.tablet.learners)
        self._all_answered = all_answered
        visit.at_the_end(self._close)
        #: These are all the classes in this browser, by their records' names.
        self.classes: dict[str, KeptClass] = {}
        #: This is what the server has said of each. None means that it has no such class.
        self.answers: dict[str, ClassSummary | None] = {}
        self._slow = False
        self._calling = False

    def update(self) -> None:
        """Read the classes again, and ask about any that are new."""
        self.classes = {one.record: one for one in self.seats.classes()}
        if self.unasked and not self._calling:
            self._calling = True
            self._jobs.later("patience", _PATIENCE_MILLISECONDS, self._ask_again)
            self._connection.open(self)

    @property
    def unasked(self) -> list[KeptClass]:
        return [
            one
            for one in self.classes.values()
            if one.token and read_code(one.room) and one.record not in self.answers
        ]

    @property
    def found(self) -> list[tuple[KeptClass, ClassSummary]]:
        """The classes that the server has, with those that are running first."""
        answers = ((one, self.answers.get(name)) for name, one in self.classes.items())
        found = [(one, summary) for one, summary in answers if summary]
        return sorted(found, key=lambda both: (both[1]["ended"], -both[1]["expires"]))

    @property
    def running(self) -> list[tuple[KeptClass, ClassSummary]]:
        return [(one, summary) for one, summary in self.found if not summary["ended"]]

    def waiting_words(self) -> Content:
        words = say("Calling the room server…")
        if self._slow:
            words = say("Out of touch. Trying to get back…")
        return tag("p", words, aria_busy="true"), failure_message(self._connection.failure)

    def _close(self) -> None:
        if self._calling:
            self._calling = False
            self._jobs.cancel("patience")
            self._connection.close()

    def connected(self) -> None:
        if not self._calling:
            return
        asked = {one.room: one for one in self.unasked[:MOST_LISTED]}
        listed = self._jobs.expect("list", partial(self._listed, asked))
        self._connection.ask(ListClasses({room: one.token for room, one in asked.items()}), listed)

    def _ask_again(self) -> None:
        self._slow = True
        self._jobs.later("patience", _PATIENCE_MILLISECONDS, self._ask_again)
        self.connected()

    def _listed(self, asked: dict[str, KeptClass], reply: Reply | None) -> None:
        if not (reply and "classes" in reply):
            return
        found = {summary["room"]: summary for summary in reply["classes"]}
        for room, one in asked.items():
            self.answers[one.record] = found.get(room)
            if room in found:
                self.seats.note_class(room, one.token)
        if self.unasked:
            self.connected()
        else:
            self._close()
            self._all_answered()
