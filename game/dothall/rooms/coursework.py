"""A class's coursework is the lessons that it has been set, and its pupils' work on them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.lessons.votes import Vote, VoteStep, after_step, counted, new_vote, votes_in
from dothall.rooms import protocol
from dothall.rooms.parts import LESSON, WORK, Parts, part_name
from dothall.rooms.protocol import Refused
from dothall.rooms.pupil_work import NO_WORK, MarkedTask, PupilWork, WorkByTry, taken_in
from dothall.tasks.task import LessonTask
from dothall.work import SHARED, TaskWork

#: This many lessons stay in the class's document, and can take late work. Older ones are filed.
#: The lessons of a unit that the class is following stay as well, and are not counted.
MOST_IN_HAND = 4
#: This many lessons that are for only some pupils stay too. An older one is filed, even if open.
MOST_FOR_GROUPS = 12
MOST_ASSIGNMENTS = 200
_SEEDS_APART = 1000
_UNIT_DAYS = {lesson.name: number for number, day in enumerate(UNIT.days, 1) for lesson in day}


def _is_on_the_calendar(year: int, month: int, day: int) -> bool:
    """Whether there is such a day. The engine may not import `datetime`, which has a clock."""
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    lengths = 31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31
    return 1 <= month <= len(lengths) and 1 <= day <= lengths[month - 1]


@dataclass
class Assignment:
    """An assignment is a lesson as it was set on one day. `AssignmentView` explains its fields."""

    number: int
    lesson: str
    #: The lesson was set at this time, in seconds since 1970.
    set_at: int
    homework: bool = False
    revealed: int = 0
    #: This gives the try that counts, for each member whom the teacher has had start again.
    tries: dict[int, int] = field(default_factory=dict)
    due: str = ""
    pupils: list[int] = field(default_factory=list)
    votes: dict[int, Vote] = field(default_factory=dict)
    hidden: list[tuple[int, int]] = field(default_factory=list)

    def is_for(self, member: int) -> bool:
        return not self.pupils or member in self.pupils

    def set_due(self, day: str) -> None:
        if day and not _is_on_the_calendar(*map(int, day.split("-"))):
            raise Refused("malformed")
        self.due = day

    def set_mode(self, mode: protocol.Mode) -> None:
        """A day of the unit stays open after it has been live, so that pupils can catch up."""
        self.homework = mode == "homework" or (mode == "live" and self.lesson in _UNIT_DAYS)
        if mode == "live":
            self.due = ""

    def key_of(self, member: int) -> tuple[int, int, int]:
        """Return the assignment, member and try, with which the names of a pupil's parts start."""
        return self.number, member, self.tries.get(member, 0)

    def seed_of(self, member: int) -> int:
        """Return a pupil's seed. It differs at each try, so work from the last try is refused."""
        return (self.set_at + self.number + self.tries.get(member, 0)) * _SEEDS_APART + member

    def allows(self, task: LessonTask, work: TaskWork) -> bool:
        """Whether a tablet may send this. Shared work must be on a classmate's questions."""
        tried = work.seed // _SEEDS_APART - self.set_at - self.number
        dealt = 0 <= tried < _SEEDS_APART and work.seed % _SEEDS_APART
        return not work.source or bool(
            work.source == SHARED and dealt and not task.is_taken_in_turn
        )


@dataclass
class Coursework:
    in_hand: list[Assignment] = field(default_factory=list)
    #: This counts every lesson that has ever been set.
    count: int = 0
    #: This names the unit that the class is following. Setting any of its lessons begins it.
    unit: str = ""

    def __post_init__(self) -> None:
        #: The server keeps this work on the lessons in hand in memory from one change to the next.
        self.by_try: WorkByTry = {}

    def assignment(self, number: int) -> Assignment:
        for assignment in self.in_hand:
            if assignment.number == number:
                return assignment
        raise Refused("no-lesson")

    @property
    def unit_days(self) -> dict[int, int]:
        """The unit's day for the latest assignment of each of its lessons, by number."""
        latest = {one.lesson: one.number for one in self.in_hand if one.lesson in _UNIT_DAYS}
        return {number: _UNIT_DAYS[name] for name, number in latest.items()} if self.unit else {}

    def assign(self, order: protocol.Assign, live: int, parts: Parts, now: float) -> None:
        """Set a lesson. `live` is the number of one that will be live afterwards, or 0."""
        if order.number != self.count + 1:
            raise Refused("stale")
        if self.count >= MOST_ASSIGNMENTS:
            raise Refused("worn-out")
        try:
            lesson = read_lesson(order.lesson)
        except ValueError as error:
            raise Refused("malformed") from error
        self.count += 1
        self.in_hand.append(new := Assignment(self.count, lesson.code, int(now)))
        new.pupils = sorted({*order.pupils})
        new.set_due(order.due)
        if lesson.code in _UNIT_DAYS:
            self.unit = UNIT.name
        self._file_the_oldest((live, new.number), parts)

    def _file_the_oldest(self, needed: tuple[int, ...], parts: Parts) -> None:
        """File closed lessons until few enough are in hand, or refuse if too many are open."""
        in_unit = self.unit_days
        counted = [one for one in self.in_hand if not (one.number in in_unit or one.pupils)]
        closed = [one for one in counted if not one.homework and one.number not in needed]
        extra = max(0, len(counted) - MOST_IN_HAND)
        if extra > len(closed):
            raise Refused("too-many-lessons")
        for_groups = [one for one in self.in_hand if one.pupils and one.number != needed[0]]
        for_groups.sort(key=lambda one: one.homework or one.number in needed)
        for oldest in closed[:extra] + for_groups[:-MOST_FOR_GROUPS]:
            self.in_hand.remove(oldest)
            parts.put(part_name(LESSON, oldest.number), oldest)
            self.by_try = {k: one for k, one in self.by_try.items() if k[0] != oldest.number}

    def part_for(self, member: int, sent: protocol.SendWork) -> str:
        return part_name(WORK, *self.assignment(sent.number).key_of(member), sent.task)

    def take(self, member: int, sent: protocol.SendWork, parts: Parts, now: float) -> bool:
        """Merge in a task's work, mark it, and return whether classmates see any change."""
        assignment = self.assignment(sent.number)
        if sent.seed != assignment.seed_of(member) or not assignment.is_for(member):
            raise Refused("stale")
        lesson, name = read_lesson(assignment.lesson), self.part_for(member, sent)
        held, before = parts.get(name, MarkedTask), self.work_of(assignment, member)
        order = before.progress["order"] if before.progress else 0
        try:
            task, work = lesson.tasks[sent.task], TaskWork.read(sent.work)
            if not assignment.allows(task, work):
                raise Refused("illegal")
            marked = taken_in(lesson, sent.task, sent.seed, held, work, int(now), order + 1)
        except (ValueError, IndexError) as error:
            raise Refused("illegal") from error
        if not task.is_assessed and self._has_been_taught(member):
            # A pupil who catches up on day 1 afterwards no longer shows where they started.
            marked.summary["checks"] = held.summary.get("checks", {}) if held else {}
        parts.put(name, marked)
        after = self.by_try[assignment.key_of(member)] = before.plus(sent.task, marked)
        return (after.bests, after.offerings) != (before.bests, before.offerings)

    def step_vote(self, number: int, task: int, step: VoteStep, pupils: Sequence[int]) -> None:
        assignment = self.assignment(number)
        if not read_lesson(assignment.lesson).tasks[task].is_a_vote:
            raise Refused("not-now")
        texts = (self.work_of(assignment, pupil).work.get(str(task), "0") for pupil in pupils)
        vote = assignment.votes.get(task, new_vote())
        counts = counted(vote, (votes_in(TaskWork.read(text)) for text in texts))
        assignment.votes[task] = after_step(vote, step, counts)

    def _has_been_taught(self, member: int) -> bool:
        """Whether a pupil has finished any task of the unit that comes after its first day."""
        later = (one for one in self.in_hand if _UNIT_DAYS.get(one.lesson, 0) > 1)
        progress = (self.work_of(one, member).progress for one in later)
        return any(one and one["done"] for one in progress)

    def load_work(self, parts: Parts) -> None:
        """Bring the work in memory up to date with parts that have been read from the store."""
        in_hand = {one.number for one in self.in_hand}
        by_try = {key: one for key, one in self.by_try.items() if key[0] in in_hand}
        for numbers, marked in parts.every(MarkedTask):
            if numbers[0] in in_hand:
                key = numbers[:-1]
                by_try[key] = by_try.get(key, NO_WORK).plus(numbers[-1], marked)
        self.by_try = by_try

    def work_of(self, assignment: Assignment, member: int) -> PupilWork:
        return self.by_try.get(assignment.key_of(member), NO_WORK)
