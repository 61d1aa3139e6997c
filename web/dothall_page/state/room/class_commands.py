"""These functions set a class its lessons, and find those that it has been set."""

from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.rooms import protocol
from dothall.rooms.protocol import Mode
from dothall.rooms.replies import RoomReply
from dothall.rooms.views import AssignmentView
from dothall_page.platform.clock import Clock
from dothall_page.state.jobs import Jobs
from dothall_page.state.own_lessons import OwnLessons
from dothall_page.state.room.calendar_days import coming_weekdays
from dothall_page.state.room.session import Session, Then


def open_assignment_of(session: Session, lesson: Lesson) -> AssignmentView | None:
    """Return the class's assignment of a lesson, if it is live or is homework."""
    recent = session.roll["assignments"].values() if session.roll else ()
    is_open = (one for one in recent if one["mode"] != "closed")
    return next((one for one in is_open if read_lesson(one["lesson"]) == lesson), None)


def assign(session: Session, lesson: Lesson, mode: Mode, clock: Clock, then: Then = None) -> None:
    """Set the class a lesson. If it is open already, it carries on with its work.

    The unit's homework is due on the next weekday, until the teacher says otherwise.
    """
    assert session.roll
    if begun := open_assignment_of(session, lesson):
        session.ask(protocol.SetMode(begun["number"], mode), then)
    else:
        due = coming_weekdays(clock)[0] if any(lesson == day.homework for day in UNIT.days) else ""
        session.ask(protocol.Assign(session.roll["count"] + 1, lesson.code, mode, due), then)


def add_to_own_lessons(session: Session, own_lessons: OwnLessons, jobs: Jobs) -> None:
    """Add to the teacher's own lessons any of hers that this class has been set.

    The view has only the latest few. Older ones are asked for only if the class is new here.
    """

    def answered(answer: RoomReply | str) -> None:
        if not isinstance(answer, str):
            session.credentials.new_here = False
            for one in answer["marks"]["lessons"]:
                own_lessons.notice(read_lesson(one["lesson"]), one["set_at"] * 1000)

    assert session.roll
    recent = session.roll["assignments"].values()
    for one in recent:
        own_lessons.notice(read_lesson(one["lesson"]), one["set_at"] * 1000)
    if session.credentials.new_here and session.roll["count"] > len(recent):
        session.ask(protocol.AskForMarks(session.roll["count"]), jobs.expect("filed", answered))
