"""`ClassWork` reads every pupil's work on one assignment from the teacher's view."""

from collections import Counter
from functools import lru_cache

from dothall.lessons.reading import read_lesson
from dothall.lessons.showing import Drawing
from dothall.lessons.votes import Vote, new_vote, votes_in
from dothall.rooms.views import AssignmentView
from dothall.work import TaskWork

#: A drawing is one pupil's, or belongs to all who shared it.
Makers = tuple[int, ...]

_read = lru_cache(maxsize=256)(TaskWork.read)


@lru_cache(maxsize=256)
def _drawing(lesson: str, task: int, seed: int, work: str, number: int | None) -> Drawing:
    return Drawing.of(read_lesson(lesson), task, seed, _read(work), number)


class ClassWork:
    """Its tasks and rounds count from 0."""

    def __init__(self, assignment: AssignmentView) -> None:
        self.assignment, self.number = assignment, assignment["number"]
        self.lesson, self._wall = read_lesson(assignment["lesson"]), assignment["wall"]
        self.is_live = assignment["mode"] == "live"
        self.members = [*map(int, self._wall)]

    @property
    def class_task(self) -> int:
        """This is the task of the teacher's pace or, with none, the one that has most pupils."""
        at = Counter(one["task"] for one in self.assignment["progress"].values() if one)
        return (self.assignment["pace"] or max(at, key=at.__getitem__, default=0) + 1) - 1

    def _text(self, member: int, task: int) -> str:
        return self._wall[str(member)]["work"].get(str(task), "0")

    def of(self, member: int, task: int) -> TaskWork:
        return _read(self._text(member, task))

    def is_hidden(self, member: int, task: int) -> bool:
        return [member, task] in self.assignment["hidden"]

    def hides_any(self, makers: Makers, task: int) -> bool:
        return any(self.is_hidden(member, task) for member in makers)

    def drawing(self, member: int, task: int, number: int | None = None) -> Drawing:
        """Return a round of a pupil's work, which by default is their latest."""
        seed = self._wall[str(member)]["seed"]
        return _drawing(self.assignment["lesson"], task, seed, self._text(member, task), number)

    def drawings(self, task: int, number: int) -> dict[Makers, Drawing]:
        """Return one round's drawings that have been begun. Two who shared one have it once."""
        makers: dict[Drawing, list[int]] = {}
        for member in self.members:
            if (drawing := self.drawing(member, task, number)).work.answers:
                makers.setdefault(drawing, []).append(member)
        return {tuple(members): drawing for drawing, members in makers.items()}

    def makers_with(self, member: int, task: int, number: int) -> Makers:
        return next((each for each in self.drawings(task, number) if member in each), (member,))

    def vote(self, task: int) -> Vote:
        return self.assignment["votes"].get(str(task), new_vote())

    def ballots(self, task: int) -> dict[int, list[str]]:
        return {member: votes_in(self.of(member, task)) for member in self.members}

    def have_done(self, task: int) -> int:
        return sum(
            bool(one and task in one["done"]) for one in self.assignment["progress"].values()
        )
