"""What makes a class last a year: a card for each pupil, and the lessons that they are set.

A pupil is a member from the moment that the teacher lists them. The server knows only how many
there are: the names stay in her browser.
"""

from dataclasses import dataclass, field

from dothall.lessons.marking import mark_work
from dothall.lessons.reading import read_lesson
from dothall.lessons.summary import Summary, pooled, pooled_guesses, summarise
from dothall.lessons.work import TaskWork, read_work, write_work
from dothall.rooms import protocol
from dothall.rooms.protocol import Mode, Refused
from dothall.rooms.views import AssignmentView, Card, Progress, RollView, Support, no_support
from dothall.slices import finish

#: These stay in the room's document, where they can still take late work. Older ones are filed.
MOST_IN_HAND = 4
MOST_ASSIGNMENTS = 200
_SEEDS_APART = 1000


@dataclass
class Effort:
    """One pupil's work on one assignment."""

    work: str
    summary: Summary
    progress: Progress


@dataclass
class Assignment:
    """A lesson, as it was set on one day. See `AssignmentView`."""

    number: int
    lesson: str
    #: When it was set, in seconds since 1970.
    set_at: int
    mode: Mode
    pace: int = 0
    revealed: int = 0
    #: By member.
    efforts: dict[int, Effort] = field(default_factory=dict)
    #: By member: how often the teacher has had them start again.
    restarts: dict[int, int] = field(default_factory=dict)

    def seed_of(self, member: int) -> int:
        return (self.set_at + self.number + self.restarts.get(member, 0)) * _SEEDS_APART + member


@dataclass
class Roll:
    #: A game is on, in place of the lessons.
    playing: bool = False
    assignments: list[Assignment] = field(default_factory=list)
    #: How many there have ever been.
    count: int = 0
    #: By member.
    supports: dict[int, Support] = field(default_factory=dict)

    def assignment(self, number: int) -> Assignment:
        for assignment in self.assignments:
            if assignment.number == number:
                return assignment
        raise Refused("no-lesson")

    def assign(self, order: protocol.Assign, now: float) -> list[Assignment]:
        """Returns any that has to be filed to make room."""
        if order.number != self.count + 1:
            raise Refused("stale")
        if self.count >= MOST_ASSIGNMENTS:
            raise Refused("worn-out")
        try:
            lesson = read_lesson(order.lesson)
        except ValueError as error:
            raise Refused("malformed") from error
        self.count += 1
        self.assignments.append(Assignment(self.count, lesson.code, int(now), "closed"))
        self.set_mode(self.count, order.mode)
        if len(self.assignments) <= MOST_IN_HAND:
            return []
        oldest = next((one for one in self.assignments[:-1] if one.mode == "closed"), None)
        if not oldest:
            raise Refused("too-many-lessons")
        self.assignments.remove(oldest)
        return [oldest]

    def set_mode(self, number: int, mode: Mode) -> None:
        """Only one is live at a time."""
        chosen = self.assignment(number)
        for other in self.assignments:
            if mode == other.mode == "live":
                other.mode = "closed"
        chosen.mode, chosen.pace = mode, 0

    def set_pace(self, number: int, task: int) -> None:
        assignment = self.assignment(number)
        if assignment.mode != "live" or task > len(read_lesson(assignment.lesson).tasks):
            raise Refused("not-now")
        assignment.pace = task

    def restart(self, number: int, member: int) -> None:
        """A new seed, so that no tablet can send the old work back."""
        assignment = self.assignment(number)
        assignment.efforts.pop(member, None)
        assignment.restarts[member] = assignment.restarts.get(member, 0) + 1

    def take(self, member: int, sent: protocol.SendWork, now: float) -> None:
        """It is marked here, from its answers alone. An older copy changes nothing."""
        assignment = self.assignment(sent.number)
        lesson, effort = read_lesson(assignment.lesson), assignment.efforts.get(member)
        if sent.seed != assignment.seed_of(member):
            raise Refused("stale")
        work = list(read_work(effort.work if effort else "", len(lesson.tasks)))
        try:
            task = TaskWork.read(sent.work)
            if task.edits > work[sent.task].edits:
                work[sent.task] = task
            marks = finish(mark_work(lesson, sent.seed, tuple(work)))
        except (ValueError, IndexError) as error:
            raise Refused("illegal") from error
        progress = Progress(
            task=sent.task,
            done=[number for number, one in enumerate(marks) if one.done],
            stuck=marks[sent.task].stuck,
            at=int(now),
        )
        assignment.efforts[member] = Effort(write_work(tuple(work)), summarise(marks), progress)

    def shared_views(self) -> dict[str, AssignmentView]:
        """What everyone sees of each assignment."""
        return {
            str(one.number): AssignmentView(
                number=one.number,
                lesson=one.lesson,
                set_at=one.set_at,
                mode=one.mode,
                pace=one.pace,
                revealed=one.revealed,
                bests=pooled(e.summary for e in one.efforts.values() if e.summary["bests"]),
                guesses={},
                seed=0,
                work="",
                progress={},
            )
            for one in self.assignments
        }

    def pupils_view(
        self, member: int, attended: bool, shared: dict[str, AssignmentView]
    ) -> RollView:
        own: dict[str, AssignmentView] = {}
        for one in self.assignments:
            effort = one.efforts.get(member)
            own[str(one.number)] = {
                **shared[str(one.number)],
                "seed": one.seed_of(member),
                "work": effort.work if effort else "",
                "progress": {str(member): effort.progress if effort else None},
            }
        supports = {str(member): self.supports.get(member, no_support())}
        return RollView(
            attended=attended,
            playing=self.playing,
            count=self.count,
            assignments=own,
            supports=supports,
            cards={},
            dealt=0,
        )

    def teachers_view(
        self, cards: dict[str, Card], dealt: int, shared: dict[str, AssignmentView]
    ) -> RollView:
        """Every pupil has a key from the start, so that an answer patches only their own."""
        assignments: dict[str, AssignmentView] = {}
        for one in self.assignments:
            efforts = ((member, one.efforts.get(int(member))) for member in cards)
            progress = {member: effort.progress if effort else None for member, effort in efforts}
            assignments[str(one.number)] = {
                **shared[str(one.number)],
                "guesses": pooled_guesses(effort.summary for effort in one.efforts.values()),
                "progress": progress,
            }
        return RollView(
            attended=True,
            playing=self.playing,
            count=self.count,
            assignments=assignments,
            supports={member: self.supports.get(int(member), no_support()) for member in cards},
            cards=cards,
            dealt=dealt,
        )
