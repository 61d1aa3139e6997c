"""`Evidence` gathers a class's kept marks and the hand-in codes, from which a report is made.

It works with no server. With one, a connection keeps the marks fresh and fetches the attempts.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from dothall.core.words import phrase, say
from dothall.lessons.follow_ups import idea_of
from dothall.lessons.hand_in import HandIn
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.reports.markbook import Entry, brought_up_to_date
from dothall.reports.summary import is_outdated
from dothall.reports.tomorrow import closing_score
from dothall.rooms.names import spoken_name
from dothall.tasks.task import FIRST, LAST
from dothall_page.features.reports.choices import Choice, done_by, most_recent, on_offer
from dothall_page.features.reports.class_marks import ClassMarks, controlled_classes
from dothall_page.features.reports.findings import (
    Findings,
    SubmittedWork,
    findings_of,
    with_first_checks,
    with_next_steps,
)
from dothall_page.features.reports.hooks import ReportHooks
from dothall_page.features.reports.markbooks import Markbook, Markbooks
from dothall_page.features.reports.matches import Code, Matches, Member
from dothall_page.features.reports.routes import AttemptsRoute, KeptReportRoute, ReportRoute
from dothall_page.routing import Visit

# These are in the archives `online` and `classes`, which are here whenever there is a connection.
if TYPE_CHECKING:
    from dothall.rooms.views import AssignmentView
    from dothall_page.features.reports.class_connection import ClassConnection

#: This says how up to date the marks are. They are only "kept" if the server was not asked.
Freshness = Literal["fresh", "kept", "unreachable", "gone"]
WHY_NOT_FRESH: dict[Freshness, str] = {
    "unreachable": phrase("The room server cannot be reached."),
    "gone": phrase("The server no longer has this class."),
}
# After this long, a report stops waiting for the server and shows what is kept.
_PATIENCE_MILLISECONDS = 2500


class Evidence:
    def __init__(self, visit: Visit, route: ReportRoute) -> None:
        shared = visit.shared
        self._visit, self._route, self._store, self._jobs = visit, route, shared.store, visit.jobs
        self._lesson = read_lesson(route.lesson) if route.lesson else None
        self._books = Markbooks(shared.store)
        #: This is the connection to the class that the teacher is in, if she is in one.
        self._inside: ClassConnection | None = None
        if shared.session:
            from dothall_page.features.reports import class_connection

            keeper = shared.hooks_of(ReportHooks).mark_keeper
            self._inside = class_connection.ClassConnection(keeper)
        self._connection = self._inside
        offline = isinstance(route, KeptReportRoute) or not shared.device.connection.available
        self._joins_the_class = not (self._inside or offline)
        #: This is None until the server has answered, or has had time to.
        self.findings: Findings | None = None
        #: Whether that wait has ended since `open` was last called.
        self.settled = False
        #: These are the teacher's classes, by their records' names.
        self.classes: dict[str, ClassMarks] = {}
        self._revealed = 0
        self._with_first_checks: Findings | None = None

    def open(self) -> None:
        """Read what this browser has, and ask the server for anything newer."""
        self._shown: int | None = None
        self.settled = False
        self._jobs.later("patience", _PATIENCE_MILLISECONDS, self._stop_waiting)
        self._record = self.class_in_hand()
        if self._joins_the_class and self._record in self.classes:
            self._jobs.fetch("connection", ("classes",), self._open_connection, self._stop_waiting)
        elif self._inside and self._inside.keeper.record == self._record:
            self._inside.open()
        else:
            self._connection, self.settled = None, True

    def class_in_hand(self) -> str:
        """Read `classes`, and return the record of the report's own, without asking the server."""
        self._read: dict[Lesson | None, list[Markbook]] = {}
        self._marked_again: set[str] = set()
        self._read_classes()
        return self._chosen_class()

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def update(self) -> None:
        """Bring the findings up to date. This is cheap if nothing has changed."""
        connection = self._connection
        caught_up = connection and connection.in_touch and not connection.keeper.busy
        if caught_up or (connection and connection.failed):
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
        answering = connection and connection.in_touch and not connection.keeper.failure
        if answering or not self.settled:
            return "fresh"
        return "unreachable" if connection or self._joins_the_class else "kept"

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
        return bool(connection and connection.keeper.session.live)

    @property
    def _recent_assignment(self) -> "AssignmentView | None":
        """The report's assignment, if it is one of the latest few, which pupils can still see."""
        connection, findings = self._connection, self.findings
        roll = connection.keeper.session.roll if connection and connection.in_touch else None
        return roll["assignments"].get(str(findings.number)) if roll and findings else None

    @property
    def revealed(self) -> int:
        """How many steps of the lesson's records are shown."""
        return assignment["revealed"] if (assignment := self._recent_assignment) else self._revealed

    def reveal(self, stage: int) -> None:
        self._revealed = stage
        if self._connection and (assignment := self._recent_assignment):
            self._connection.reveal(assignment["number"], stage)

    @property
    def can_assign(self) -> bool:
        connection = self._connection
        roll = connection.keeper.session.roll if connection and connection.in_touch else None
        return bool(roll and not roll["ended"])

    def assign(self, lesson: Lesson, members: list[int]) -> None:
        if self._connection and self.can_assign and "assign" not in self._jobs:
            self._connection.assign(lesson, members, self._visit.on_reply("assign", lambda _: None))

    def waiting_for(self, lesson: Lesson) -> set[int]:
        """Return the pupils who have been set a follow-up that is open, and have yet to finish."""
        marks = self.classes.get(self._record)
        return {
            member
            for one in (marks.assignments_of(lesson) if marks else ())
            for member, summary in (one.summaries or {}).items()
            if not (one.closed or ((score := closing_score(lesson, summary)) and score.finished))
        }

    def choices(self) -> dict[str, list[Choice]]:
        """Return by class, this one first, the reports on single lessons that go with this one."""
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
        """Return the class alias of each matched code's pupil, by the code's place in the book."""
        self._read_classes()
        aliases = {}
        for place, code in enumerate(Matches(self._store, self.classes).codes_in([book])):
            known = self.classes[code.member.record].aliases if code.member else {}
            if code.member and code.member.number in known:
                aliases[place] = spoken_name(known[code.member.number])
        return aliases

    def work_of(
        self, key: int, then: Callable[[list[SubmittedWork], str], None], growth: bool = False
    ) -> None:
        """Pass on a pupil's work, the oldest first, and a sentence if some could not be had.

        For `growth`, it is the work on every lesson, since the first check was on another day.
        """
        findings, connection = self.findings, self._connection
        assert findings
        if growth and self._with_first_checks:
            key = findings.keys_in(self._with_first_checks)[key]
            findings = self._with_first_checks
        try:
            coded = [
                SubmittedWork.read(code.lesson, code.entry.pupil, HandIn.read(code.entry.code).work)
                for code in findings.codes_with_work(key)
            ]
        except ValueError as error:
            then([], str(error))
            return

        def answered(pieces: list[SubmittedWork] | str) -> None:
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
        from dothall_page.features.reports.class_connection import OutsideConnection

        if not (self._connection and self._connection.keeper.record == self._record):
            refreshes = not isinstance(self._route, AttemptsRoute)
            self._connection = OutsideConnection(self._record, self._visit, refreshes)
        self._connection.open()

    def _read_classes(self) -> None:
        self.classes = controlled_classes(self._store)
        if inside := self._inside:
            self.classes[inside.keeper.record] = inside.keeper.marks

    def _chosen_class(self) -> str:
        if self._route.record:
            return self._route.record
        if self._inside:
            return self._inside.keeper.record
        codes = self._codes_of(self._lesson) if self.classes else []
        latest = most_recent(self.classes.values(), self._lesson, codes)
        return latest.record if latest else ""

    def _codes_of(self, lesson: Lesson | None) -> list[Code]:
        if lesson not in self._read:
            self._read[lesson] = [self._books.of(lesson)] if lesson else self._books.every()
            self._bring_up_to_date()
        return Matches(self._store, self.classes).codes_in(self._read[lesson])

    def _bring_up_to_date(self) -> None:
        """Mark again the codes that an earlier release marked, one lesson's at a time."""
        books = (book for read in self._read.values() for book in reversed(read))
        for book in books:
            fingerprint = book.lesson.fingerprint
            summaries = (entry.summary for entry in book.entries if entry.summary)
            if fingerprint not in self._marked_again and any(map(is_outdated, summaries)):
                work = brought_up_to_date(book.lesson, book.entries)
                self._jobs.work("marking-again", work, partial(self._brought_up_to_date, book))
                return

    def _brought_up_to_date(self, book: Markbook, entries: list[Entry]) -> None:
        self._marked_again.add(book.lesson.fingerprint)
        # What another tab has changed meanwhile must stand, and is marked at the next visit.
        if self._books.of(book.lesson).stored == book.stored:
            self._books.keep(book, entries)
        fresh = self._books.of(book.lesson)
        for read in self._read.values():
            read[:] = [fresh if one.lesson == book.lesson else one for one in read]
        self._shown = None
        self._bring_up_to_date()

    def _find(self) -> None:
        self._read_classes()
        lesson, number, marks = self._lesson, self._route.number, self.classes.get(self._record)
        assignments = marks.assignments_of(lesson) if marks else []
        if marks and (asked := [one for one in marks.assignments if one.number == number]):
            lesson, assignments = asked[0].lesson, asked
        elif lesson:
            assignments = assignments[-1:]
        self.findings = findings_of(lesson, marks, assignments, self._codes_of(lesson))
        if lesson and lesson.checkpoints == {LAST}:
            # The codes of any lesson may show that a browser has changed hands.
            codes = [code for code in self._codes_of(None) if code.lesson != lesson]
            codes += self._codes_of(lesson)
            given = marks.assignments_of(None) if marks else []
            before = [one for one in given if FIRST in one.lesson.checkpoints]
            before += (one for one in assignments if one not in before)
            self._with_first_checks = findings_of(None, marks, before, codes)
            self.findings = with_first_checks(self.findings, self._with_first_checks)
        self.findings = with_next_steps(self.findings, self._with_follow_ups(self.findings))

    def _with_follow_ups(self, findings: Findings) -> Findings:
        """Return the findings of a lesson together with every follow-up. The year's have them."""
        lesson, marks = findings.lesson, findings.marks
        if not lesson or idea_of(lesson):
            return findings
        given = [one for one in (marks.assignments if marks else ()) if idea_of(one.lesson)]
        coded = [one.lesson for one in self._books.every(with_entries=False) if idea_of(one.lesson)]
        if not (given or coded):
            return findings
        codes = [code for one in (lesson, *coded) for code in self._codes_of(one)]
        return findings_of(None, marks, findings.assignments + given, codes)
