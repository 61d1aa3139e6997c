"""A listed class's work, as its teacher asks the server for it."""

from collections.abc import Callable

from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.lessons.report import Pupil
from dothall.lessons.work import read_work
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import Mode
from dothall.rooms.replies import Answer
from dothall.rooms.views import AssignmentView, Person
from dothall.words import say
from dothall_page.platform.clock import Clock
from dothall_page.state.room.session import Session
from dothall_page.state.tasks import Tasks
from dothall_page.state.teaching.evidence import Choice, Findings, Piece
from dothall_page.state.teaching.shelf import Shelf


def pupils_of(session: Session) -> list[Person]:
    view = session.view
    return view["pupils"] if view["kind"] != "player" and view["kind"] != "entrant" else []


def is_live(session: Session) -> bool:
    roll = session.roll
    return bool(
        roll and (roll["playing"] or any(a["mode"] == "live" for a in roll["assignments"].values()))
    )


def set_game(session: Session, board: str, settings: dict[str, str]) -> None:
    session.ask(protocol.SetGame(board, settings))


def open_on(session: Session, lesson: Lesson) -> AssignmentView | None:
    """The lesson, if the class has it now, live or as homework."""
    in_hand = session.roll["assignments"].values() if session.roll else ()
    is_open = (one for one in in_hand if one["mode"] != "closed")
    return next((one for one in is_open if read_lesson(one["lesson"]) == lesson), None)


def assign(
    session: Session, lesson: Lesson, mode: Mode, then: Callable[[Answer | str], None]
) -> None:
    """One that is open already carries on, with its work."""
    assert session.roll
    if begun := open_on(session, lesson):
        session.ask(protocol.SetMode(begun["number"], mode), then)
    else:
        session.ask(protocol.Assign(session.roll["count"] + 1, lesson.code, mode), then)


def shelve_the_lessons(session: Session, shelf: Shelf, tasks: Tasks) -> None:
    """Put on the teacher's list any lesson of her own that this class has been set.

    The older ones have been filed, and are asked for only when the class is new to this browser.
    """

    def answered(answer: Answer | str) -> None:
        if not isinstance(answer, str):
            session.ticket.new_here = False
            for one in answer["marks"]["lessons"]:
                shelf.notice(read_lesson(one["lesson"]), one["set_at"] * 1000)

    assert session.roll
    in_hand = session.roll["assignments"].values()
    for one in in_hand:
        shelf.notice(read_lesson(one["lesson"]), one["set_at"] * 1000)
    if session.ticket.new_here and session.roll["count"] > len(in_hand):
        session.ask(protocol.AskForMarks(session.roll["count"]), tasks.expect("filed", answered))


class InClass:
    """The evidence of one assignment or, with 0, of them all."""

    def __init__(self, session: Session, number: int, clock: Clock) -> None:
        self._session, self._number, self._clock = session, number, clock
        #: Of a lesson that has been filed, which no pupil is looking at.
        self._revealed = 0

    @property
    def revision(self) -> int:
        return self._session.view["revision"]

    @property
    def live(self) -> bool:
        return is_live(self._session)

    @property
    def _in_hand(self) -> AssignmentView | None:
        roll = self._session.roll
        return roll["assignments"].get(str(self._number)) if roll else None

    @property
    def revealed(self) -> int:
        return self._in_hand["revealed"] if self._in_hand else self._revealed

    def reveal(self, stage: int) -> None:
        self._revealed = stage
        if self._in_hand:
            self._session.ask(protocol.Reveal(self._number, stage))

    def findings(self, tasks: Tasks, then: Callable[[Findings | str], None]) -> None:
        def answered(answer: Answer | str) -> None:
            then(answer if isinstance(answer, str) else self._findings(answer))

        self._session.ask(protocol.AskForMarks(self._number), tasks.expect("findings", answered))

    def _findings(self, answer: Answer) -> Findings:
        listed, summaries = answer["marks"]["lessons"], answer["marks"]["summaries"]
        lessons = {one["number"]: read_lesson(one["lesson"]) for one in listed}
        names, day = self._session.ticket.names, self._clock.day_in_words
        pupils = [
            Pupil(
                pupil["member"],
                spoken_name(pupil["name"]),
                pupil["name"],
                names.name_of(pupil["member"]),
                summaries.get(str(pupil["member"])),
            )
            for pupil in pupils_of(self._session)
        ]
        choices = [
            Choice(f"{lessons[one['number']].heading}, {day(one['set_at'])}", number=one["number"])
            for one in listed
        ]
        size = sum(len(lesson.tasks) for n, lesson in lessons.items() if self._number in (0, n))
        damaged = say("Some of this class’s past could not be read, and may be missing here.")
        warning = damaged if answer.get("unreadable") else ""
        return Findings(lessons.get(self._number), size, pupils, choices, warning=warning)

    def work_of(self, key: int, tasks: Tasks, then: Callable[[list[Piece] | str], None]) -> None:
        def answered(answer: Answer | str) -> None:
            if isinstance(answer, str):
                then(answer)
                return
            sent = ((read_lesson(one["lesson"]), one) for one in answer["work"])
            then(
                [
                    Piece(lesson, one["seed"], read_work(one["work"], len(lesson.tasks)))
                    for lesson, one in sent
                ]
            )

        self._session.ask(protocol.AskForWork(self._number, key), tasks.expect("work", answered))
