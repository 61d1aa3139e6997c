"""What a report is made from: a class's marks as this browser keeps them, and the hand-in codes.

It works with no server. With one, the class's line keeps the marks fresh and fetches the attempts.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from dothall.core.words import phrase, say
from dothall.lessons.hand_in import HandIn
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.lessons.work import read_work
from dothall.rooms.names import spoken_name
from dothall_page.features.reports.choices import Choice, done_by, most_recent, on_offer
from dothall_page.features.reports.class_marks import ClassMarks, controlled_classes
from dothall_page.features.reports.findings import Findings, Piece, findings_of
from dothall_page.features.reports.hooks import ReportHooks
from dothall_page.features.reports.markbooks import Markbook, Markbooks
from dothall_page.features.reports.matches import Code, Matches, Member
from dothall_page.features.reports.routes import (
    AddHandInsRoute,
    AttemptsRoute,
    KeptReportRoute,
    ReportRoute,
)
from dothall_page.routing.screen import Visit
from dothall_page.state.jobs import Jobs
from dothall_page.storage.store import Store

# It is in the archive called `classes`, which is here whenever there is a line.
if TYPE_CHECKING:
    from dothall_page.features.reports.class_connection import ClassConnection

#: How the marks stand with the server. They are only "kept" if it was not asked.
Freshness = Literal["fresh", "kept", "unreachable", "gone"]
WHY_NOT_FRESH: dict[Freshness, str] = {
    "unreachable": phrase("The room server cannot be reached."),
    "gone": phrase("The server no longer has this class."),
}
# After this long, a report stops waiting for the server and shows what is kept.
_PATIENCE_MILLISECONDS = 2500


class ReportSubject(NamedTuple):
    """What a report was asked to be on. With no lesson and no number, it is on all lessons."""

    #: With no number, it means the class's latest assignment of it.
    lesson: Lesson | None
    number: int = 0
    #: The name of a class's records. If it is empty, the class is the one that did the work last.
    record: str = ""


class Evidence:
    def __init__(
        self,
        subject: ReportSubject,
        store: Store,
        jobs: Jobs,
        inside: "ClassConnection | None" = None,
        connect: "Callable[[str], ClassConnection] | None" = None,
    ) -> None:
        """`inside` is the line of the class that she is in. Otherwise `connect` may make a line."""
        self._subject, self._store, self._jobs = subject, store, jobs
        self._inside, self._connect, self._connection = inside, connect, inside
        self._books = Markbooks(store)
        #: None until the server has answered, or has had time to.
        self.findings: Findings | None = None
        #: Whether that wait is over, since it was last opened.
        self.settled = False
        #: By record.
        self.classes: dict[str, ClassMarks] = {}
        self._revealed = 0

    def open(self) -> None:
        """Read what this browser has, and ask the server for anything newer."""
        self._read: dict[Lesson | None, list[Markbook]] = {}
        self._shown: int | None = None
        self.settled = False
        self._jobs.later("patience", _PATIENCE_MILLISECONDS, self._stop_waiting)
        self._read_classes()
        self._record = self._chosen_class()
        if self._connect and self._record in self.classes:
            self._jobs.fetch("connection", ("classes",), self._open_connection, self._stop_waiting)
        elif self._inside and self._inside.keeper.record == self._record:
            self._inside.open()
        else:
            self._connection, self.settled = None, True

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def update(self) -> None:
        """Bring the findings up to date. This is cheap if nothing has changed."""
        connection = self._connection
        if connection and (
            connection.failed or (connection.in_touch and not connection.keeper.busy)
        ):
            self.settled = True
        revision = connection.keeper.revision if connection else 0
        if self.settled and revision != self._shown:
            self._shown = revision
            self._find()

    @property
    def freshness(self) -> Freshness:
        connection = self._connection
        if connection and connection.gone:
            return "gone"
        if connection and connection.in_touch and not connection.keeper.failure:
            return "fresh"
        if not self.settled:
            return "fresh"
        return "unreachable" if connection or self._connect else "kept"

    @property
    def damaged(self) -> bool:
        """Whether some of the class's marks could not be read, here or on the server."""
        assignments = self.findings.assignments if self.findings else []
        unread = any(one.summaries is None for one in assignments)
        return unread or bool(self._connection and self._connection.keeper.damaged)

    @property
    def live(self) -> bool:
        """Whether the teacher's screen is likely to be on the projector."""
        connection = self._inside or self._connection
        return bool(connection and connection.live)

    @property
    def revealed(self) -> int:
        """How many steps of the lesson's records are shown."""
        recent = (
            self._connection and self.findings and self._connection.recent(self.findings.number)
        )
        return recent["revealed"] if recent else self._revealed

    def reveal(self, stage: int) -> None:
        self._revealed = stage
        if self._connection and self.findings and self._connection.recent(self.findings.number):
            self._connection.reveal(self.findings.number, stage)

    def choices(self) -> dict[str, list[Choice]]:
        """By class, this one first, the reports on single lessons that go with this report."""
        assert self.findings
        lesson, marks = self.findings.lesson, self.findings.marks
        choices = {self._record: on_offer(marks, self._books.every(with_entries=False))}
        codes = self._codes_of(lesson) if lesson else []
        for record, other in self.classes.items():
            choices.setdefault(record, done_by(other, lesson, codes) if lesson else [])
        return choices

    def match(self, codes: list[Code], member: Member | None) -> None:
        """Count these codes for a pupil or, with None, for none."""
        Matches(self._store, self.classes).match(codes, member)
        self._find()

    def class_aliases(self, book: Markbook) -> dict[int, str]:
        """By its place in the book, the alias in their class of each matched code's pupil."""
        self._read_classes()
        aliases = {}
        for place, code in enumerate(Matches(self._store, self.classes).codes_in([book])):
            known = self.classes[code.member.record].aliases if code.member else {}
            if code.member and code.member.number in known:
                aliases[place] = spoken_name(known[code.member.number])
        return aliases

    def work_of(self, key: int, then: Callable[[list[Piece], str], None]) -> None:
        """Pass on a pupil's work, the oldest first, and a sentence if some could not be had."""
        findings, connection = self.findings, self._connection
        assert findings
        try:
            coded = [*map(_piece_in, findings.codes.get(key, ()))]
        except ValueError as error:
            then([], str(error))
            return

        def answered(pieces: list[Piece] | str) -> None:
            then(*((coded, pieces) if isinstance(pieces, str) else (pieces + coded, "")))

        if not findings.class_work(key):
            then(coded, "")
        elif connection and connection.in_touch:
            connection.work_of(findings.number, key, self._jobs.expect("work", answered))
        else:
            why = say(WHY_NOT_FRESH[self.freshness]) if self.freshness in WHY_NOT_FRESH else ""
            then(coded, f"{why} {say('The attempts from class are not kept in this browser.')}")

    def _stop_waiting(self) -> None:
        self.settled = True

    def _open_connection(self) -> None:
        assert self._connect
        if not (self._connection and self._connection.keeper.record == self._record):
            self._connection = self._connect(self._record)
        self._connection.open()

    def _read_classes(self) -> None:
        self.classes = controlled_classes(self._store)
        if inside := self._inside:
            self.classes[inside.keeper.record] = inside.keeper.marks

    def _chosen_class(self) -> str:
        lesson, _, record = self._subject
        if record or self._inside or not self.classes:
            return record or (self._inside.keeper.record if self._inside else "")
        latest = most_recent(self.classes.values(), lesson, self._codes_of(lesson))
        return latest.record if latest else ""

    def _codes_of(self, lesson: Lesson | None) -> list[Code]:
        if lesson not in self._read:
            self._read[lesson] = [self._books.of(lesson)] if lesson else self._books.every()
        return Matches(self._store, self.classes).codes_in(self._read[lesson])

    def _find(self) -> None:
        self._read_classes()
        (lesson, number, _), marks = self._subject, self.classes.get(self._record)
        assignments = marks.assignments_of(lesson) if marks else []
        if marks and (asked := [one for one in marks.assignments if one.number == number]):
            lesson, assignments = asked[0].lesson, asked
        elif lesson:
            assignments = assignments[-1:]
        self.findings = findings_of(lesson, marks, assignments, self._codes_of(lesson))


def _piece_in(code: Code) -> Piece:
    """Raises ValueError."""
    work = read_work(HandIn.read(code.entry.code).work, len(code.lesson.tasks))
    return Piece(code.lesson, code.entry.pupil, work)


def evidence_for(visit: Visit, route: ReportRoute | AddHandInsRoute) -> Evidence:
    """Make a route's evidence, with a connection to its class if it should have one."""
    shared, inside = visit.shared, None

    def connect(record: str) -> "ClassConnection":
        from dothall_page.features.reports.class_connection import OutsideConnection

        return OutsideConnection(record, visit, refreshes=not isinstance(route, AttemptsRoute))

    if shared.session:
        from dothall_page.features.reports.class_connection import ClassConnection

        inside = ClassConnection(shared.hooks_of(ReportHooks).mark_keeper)
    if isinstance(route, AddHandInsRoute):
        return Evidence(ReportSubject(read_lesson(route.lesson)), shared.store, visit.jobs, inside)
    subject = ReportSubject(
        read_lesson(route.lesson) if route.lesson else None, route.number, route.record
    )
    connects = shared.device.connection.available and not (
        inside or isinstance(route, KeptReportRoute)
    )
    return Evidence(subject, shared.store, visit.jobs, inside, connect if connects else None)
