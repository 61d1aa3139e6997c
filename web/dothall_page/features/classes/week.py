"""The week shows a teacher how far her class is through the unit, and begins what comes next."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT, Day
from dothall.rooms.protocol import Mode
from dothall.rooms.views import AssignmentView, RollView
from dothall_page.actions import Action
from dothall_page.features.classes.due_dates import due_in_words
from dothall_page.features.lesson_editor.routes import LessonNotesRoute
from dothall_page.platform.clock import Clock
from dothall_page.widgets.controls import button


class BeginLesson(Action):
    once = True
    lesson: str
    mode: Mode


class EndDay(Action):
    """End the live day with this assignment's number, and set that homework."""

    once = True
    number: int
    homework: str


class ShowAssignment(Action):
    number: int


def is_a_day(assignment: AssignmentView) -> bool:
    """Whether this is one of the five lessons of the class's unit, and not their homework."""
    day = assignment["day"]
    return bool(day) and assignment["lesson"] == UNIT.days[day - 1].lesson.name


def mode_in_words(assignment: AssignmentView) -> str:
    at_will = say("Open to work on alone") if is_a_day(assignment) else say("Homework")
    modes = {"live": say("Now, in class"), "homework": at_will, "closed": say("Closed")}
    return modes[assignment["mode"]]


def has_finished(assignment: AssignmentView, member: int | str) -> bool:
    progress = assignment["progress"].get(str(member))
    return bool(progress and len(progress["done"]) == len(read_lesson(assignment["lesson"]).tasks))


def finished_in_words(assignment: AssignmentView) -> str:
    members = assignment["progress"]
    count = sum(has_finished(assignment, member) for member in members)
    return say("Finished: {count} of {all}.", count=count, all=len(members))


class Week:
    def __init__(self, room: str, roll: RollView, clock: Clock) -> None:
        self._room, self._clock = room, clock
        ours = (one for one in roll["assignments"].values() if one["day"])
        #: These are the unit's assignments by their lessons' names, in the order they were set.
        self.begun = {one["lesson"]: one for one in sorted(ours, key=lambda one: one["number"])}
        days = [one["day"] for one in self.begun.values() if is_a_day(one)]
        #: This is the day that was begun last, or 0.
        self.latest_day = days[-1] if days else 0
        ahead = range(self.latest_day + 1, len(UNIT.days) + 1) if roll["has_unit"] else ()
        #: This is the day to begin next, or 0 if there is none.
        self.next_day = next((day for day in ahead if day not in days), 0)

    def next_button(self) -> Markup | None:
        if not self.next_day:
            return None
        teach = BeginLesson(UNIT.days[self.next_day - 1].lesson.name, "live")
        label = say("Teach day {number}", number=self.next_day)
        return button(label, teach, picture="play", cls="main")

    def ending_button(self, live: AssignmentView) -> Markup | None:
        """Return the button that ends a live day and sets its homework, unless that is set."""
        homework = UNIT.days[live["day"] - 1].homework.name
        if homework in self.begun:
            return None
        return button(say("End, and set the homework"), EndDay(live["number"], homework))

    def view(self, shown: int) -> Markup:
        """Draw a row for each day. The assignment with the number `shown` is open below."""
        rows = (self._row(number, day, shown) for number, day in enumerate(UNIT.days, 1))
        return tag("ol", rows, cls="days")

    def _row(self, number: int, day: Day, shown: int) -> Markup:
        lesson, homework = self.begun.get(day.lesson.name), self.begun.get(day.homework.name)
        in_class: Content = tag("small", say("Not open yet"))
        at_home: Content = None
        if lesson:
            in_class = self._standing(lesson, shown)
            at_home = _begin(say("Set the homework"), day.homework, "homework")
        elif number == self.next_day:
            alone = _begin(say("Pupils work alone"), day.lesson, "homework")
            in_class = _begin(say("Teach"), day.lesson, "live"), alone
        if homework:
            at_home = self._standing(homework, shown)
        notes = button(day.lesson.heading, LessonNotesRoute(self._room, day.lesson.name))
        cells = (tag("div", cell) for cell in (notes, in_class, at_home))
        return tag("li", cells, aria_current="step" if number == self.next_day else None)

    def _standing(self, assignment: AssignmentView, shown: int) -> Markup:
        number, words = assignment["number"], mode_in_words(assignment)
        facts = f"{due_in_words(assignment['due'], self._clock)} {finished_in_words(assignment)}"
        return button(
            (words, " ", tag("small", facts)),
            ShowAssignment(number),
            pressed=number == shown,
            aria_label=labelled(read_lesson(assignment["lesson"]).heading, f"{words}. {facts}"),
        )


def _begin(label: str, lesson: Lesson, mode: Mode) -> Markup:
    spoken = labelled(label, lesson.heading)
    return button(label, BeginLesson(lesson.name, mode), aria_label=spoken)
