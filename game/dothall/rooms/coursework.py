"""The lessons that a class has been set, and what its pupils have done of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dothall.lessons.merging import merged
from dothall.lessons.questions import task_seed
from dothall.lessons.reading import read_lesson
from dothall.lessons.work import TaskWork
from dothall.rooms import protocol
from dothall.rooms.efforts import NO_EFFORT, Answered, Effort, Efforts, marked
from dothall.rooms.papers import LESSON, WORK, Papers, named
from dothall.rooms.protocol import Refused
from dothall.rooms.views import AssignmentView

#: These stay in the class's document, where they can still take late work. Older ones are filed.
MOST_IN_HAND = 4
MOST_ASSIGNMENTS = 200
_SEEDS_APART = 1000


@dataclass
class Assignment:
    """A lesson, as it was set on one day. See `AssignmentView`."""

    number: int
    lesson: str
    #: When it was set, in seconds since 1970.
    set_at: int
    homework: bool = False
    revealed: int = 0
    #: By member, which try counts, for those whom the teacher has had start again.
    tries: dict[int, int] = field(default_factory=dict)

    def key_of(self, member: int) -> tuple[int, int, int]:
        """The numbers with which the names of a pupil's papers start."""
        return self.number, member, self.tries.get(member, 0)

    def seed_of(self, member: int) -> int:
        """Each try has another, so that no tablet can send the work of the last one."""
        return (self.set_at + self.number + self.tries.get(member, 0)) * _SEEDS_APART + member


@dataclass
class Coursework:
    in_hand: list[Assignment] = field(default_factory=list)
    #: How many lessons have ever been set.
    count: int = 0

    def __post_init__(self) -> None:
        #: Those on the lessons in hand. The server keeps them in memory from change to change.
        self.efforts: Efforts = {}

    def assignment(self, number: int) -> Assignment:
        for assignment in self.in_hand:
            if assignment.number == number:
                return assignment
        raise Refused("no-lesson")

    def assign(self, order: protocol.Assign, live: int, papers: Papers, now: float) -> None:
        """Set a lesson. `live` is the number of one that will be live afterwards, or 0."""
        if order.number != self.count + 1:
            raise Refused("stale")
        if self.count >= MOST_ASSIGNMENTS:
            raise Refused("worn-out")
        try:
            lesson = read_lesson(order.lesson)
        except ValueError as error:
            raise Refused("malformed") from error
        if len(self.in_hand) >= MOST_IN_HAND:
            closed = [one for one in self.in_hand if not one.homework and one.number != live]
            if not closed:
                raise Refused("too-many-lessons")
            self.in_hand.remove(oldest := closed[0])
            papers.put(named(LESSON, oldest.number), oldest)
            self.efforts = {k: one for k, one in self.efforts.items() if k[0] != oldest.number}
        self.count += 1
        self.in_hand.append(Assignment(self.count, lesson.code, int(now)))

    def paper_for(self, member: int, sent: protocol.SendWork) -> str:
        return named(WORK, *self.assignment(sent.number).key_of(member), sent.task)

    def take(self, member: int, sent: protocol.SendWork, papers: Papers, now: float) -> bool:
        """Merge in a task's work, and mark it. Returns whether the pupil's best scores changed."""
        assignment = self.assignment(sent.number)
        if sent.seed != assignment.seed_of(member):
            raise Refused("stale")
        lesson, name = read_lesson(assignment.lesson), self.paper_for(member, sent)
        held, before = papers.get(name, Answered), self._effort(assignment, member)
        order = before.progress["order"] if before.progress else 0
        try:
            task, seed = lesson.tasks[sent.task], task_seed(lesson, sent.seed, sent.task)
            kept = TaskWork.read(held.work) if held else TaskWork()
            work = merged(task, seed, kept, TaskWork.read(sent.work))
            answered = marked(task, seed, work, held, int(now), order + 1)
        except (ValueError, IndexError) as error:
            raise Refused("illegal") from error
        papers.put(name, answered)
        after = self.efforts[assignment.key_of(member)] = before.plus(sent.task, answered)
        return after.bests != before.bests

    def take_in(self, papers: Papers) -> None:
        """Bring the efforts up to date with papers that have been read from the store."""
        in_hand = {one.number for one in self.in_hand}
        efforts = {key: one for key, one in self.efforts.items() if key[0] in in_hand}
        for numbers, answered in papers.every(Answered):
            if numbers[0] in in_hand:
                key = numbers[:-1]
                efforts[key] = efforts.get(key, NO_EFFORT).plus(numbers[-1], answered)
        self.efforts = efforts

    def _effort(self, assignment: Assignment, member: int) -> Effort:
        return self.efforts.get(assignment.key_of(member), NO_EFFORT)

    def teachers_view(
        self, pupils: Sequence[int], live: int, pace: int
    ) -> dict[str, AssignmentView]:
        """Every pupil has a key from the start, so that an answer patches only their own."""
        views = {}
        for one in self.in_hand:
            efforts = {str(pupil): self._effort(one, pupil) for pupil in pupils}
            bests, guesses = dict[str, int](), dict[str, list[int]]()
            for effort in efforts.values():
                for board, score in effort.bests.items():
                    bests[board] = max(score, bests.get(board, 0))
                for board, guess in effort.guesses.items():
                    guesses.setdefault(board, []).append(guess)
            views[str(one.number)] = AssignmentView(
                number=one.number,
                lesson=one.lesson,
                set_at=one.set_at,
                mode="live" if one.number == live else "homework" if one.homework else "closed",
                pace=pace if one.number == live else 0,
                revealed=one.revealed,
                bests=bests,
                # In order of size, so that they do not say whose each is.
                guesses={board: sorted(numbers) for board, numbers in guesses.items()},
                seed=0,
                work={},
                progress={pupil: effort.progress for pupil, effort in efforts.items()},
            )
        return views

    def pupils_view(
        self, member: int, teachers: dict[str, AssignmentView]
    ) -> dict[str, AssignmentView]:
        views: dict[str, AssignmentView] = {}
        for one in self.in_hand:
            shared, effort = teachers[str(one.number)], self._effort(one, member)
            views[str(one.number)] = AssignmentView(
                number=one.number,
                lesson=one.lesson,
                set_at=one.set_at,
                mode=shared["mode"],
                pace=shared["pace"],
                revealed=one.revealed,
                bests=shared["bests"],
                guesses={},
                seed=one.seed_of(member),
                work=dict(effort.work),
                progress={str(member): effort.progress},
            )
        return views
