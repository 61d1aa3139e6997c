from dothall_page.features.reports.records import CODE_MATCHES, HAND_INS
from dothall_page.routing import ForTeachers, InRoom, OfALesson, Route, route_named
from dothall_page.state.records.teacher import CLASS_MARKS

CLOSING, GROWTH = "closing", "growth"


class _OfHandIns(OfALesson):
    reads = HAND_INS, CLASS_MARKS, CODE_MATCHES


class AddHandInsRoute(_OfHandIns):
    pass


class ReportRoute(_OfHandIns):
    """A report is on a lesson, on a class's numbered assignment or, with neither, on all lessons.

    The class is the one whose `record` is named, or the room's, or the one that did the work last.
    """

    outlasts_a_class = True
    number: int = 0
    record: str = ""

    @property
    def parent(self) -> Route:
        return route_named("room", self.room) if self.room else super().parent


class KeptReportRoute(ReportRoute):
    """This report is made from the marks that this browser has kept, without asking the server."""

    @property
    def parent(self) -> Route:
        return route_named("my-classes")


class AttemptsRoute(ReportRoute):
    member: int = 0
    #: This is a skill, or else `CLOSING` or `GROWTH` for the attempts in those checks.
    skill: str = ""

    @property
    def parent(self) -> Route:
        return ReportRoute(self.room, self.lesson, self.number, self.record)


class FamilyPagesRoute(ReportRoute):
    """This has a page to print for each pupil in a report."""

    @property
    def parent(self) -> Route:
        return ReportRoute(self.room, self.lesson, self.number, self.record)


class FromPaperRoute(_OfHandIns):
    """The teacher enters the answers to a lesson's closing check from printed sheets."""

    required = ("lesson",)
    outlasts_a_class = True
    record: str = ""
    #: This is the number of the pupil whose paper is open, if one is.
    paper: int = 0
    #: This is the letter on their sheet. With none, the sheet that was entered is opened.
    letter: str = ""

    @property
    def parent(self) -> Route:
        if self.paper:
            return FromPaperRoute(self.room, self.lesson, self.record)
        return ReportRoute(self.room, self.lesson, 0, self.record)


class WorkingExampleRoute(ForTeachers, InRoom):
    """This shows a mistake that someone made in counting, in building a square or in its tiles."""

    outlasts_a_class = True
    kind: str = ""
    question: str = ""
    answer: str = ""

    @property
    def parent(self) -> Route:
        return ReportRoute(self.room)


class LabExampleRoute(ForTeachers, InRoom):
    """This shows a Length Lab picture, with the wrong answer that someone gave about it."""

    outlasts_a_class = True
    code: str = ""
    answer: str = ""

    @property
    def parent(self) -> Route:
        return ReportRoute(self.room)
