"""A kind of task declares itself as a `LessonTask`, and overrides what is special about it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import zip_longest
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform

from dothall.core.errors import BadCode
from dothall.core.game import Game
from dothall.core.pausable import Pausable, finish
from dothall.core.words import phrase, say
from dothall.questions.attempts import Attempt
from dothall.questions.marking import MARKERS, Mark, mark
from dothall.questions.steps_picture import Figure
from dothall.questions.topics import LEVELS
from dothall.tasks.fields import ChoiceField, NumberField, TaskField, WordsField
from dothall.tasks.scenes import Offering, Poll, Scene
from dothall.work import Round, TaskWork

#: This is the one answer of a task that is only to be gone through.
DONE = "done"
#: A child needs someone after this many misses of one question, or missed questions in a row.
STUCK = 3
#: One check comes before the teaching, and another like it comes after.
FIRST, LAST = "first", "last"
CANNOT_RUN = phrase("That lesson has a task that this Dot Hall cannot run.")
# A question has up to three parts, and a screen keeps each one's first misses and right answer.
_MOST_ANSWERS = 3 * (STUCK + 1)
# Every task once had all of these fields. Fingerprints depend on their order in a lesson's code,
# and on these values being left out of it. Any other field is left out when it has its default.
_FIRST_FIELDS: dict[str, Any] = {
    "minutes": 5, "words": "", "topic": "", "level": 1, "amount": 1, "board": "", "rival": "",
    "picture": "",
}  # fmt: skip


class Marked(NamedTuple):
    attempt: Attempt
    mark: Mark

    @classmethod
    def each(cls, attempts: Sequence[Attempt]) -> tuple["Marked", ...]:
        """Mark each attempt. A repeat is not marked again, since a short code holds thousands."""
        distinct = {attempt[:3]: attempt for attempt in attempts}
        marks = {given: mark(attempt) for given, attempt in distinct.items()}
        return tuple(cls(attempt, marks[attempt[:3]]) for attempt in attempts)

    @property
    def counts(self) -> bool:
        return not self.attempt.misses and MARKERS[self.attempt.kind].counts


class RoundMarks(NamedTuple):
    finished: bool
    marked: tuple[Marked, ...] = ()
    #: A round that plays out a board, or guesses about one, names it and gives the score or guess.
    board: str = ""
    number: int = 0
    #: This is 0 unless the round differed from the task as it was set.
    shift: int = 0

    @property
    def misses(self) -> int:
        return sum(not one.mark.right for one in self.marked)


@dataclass_transform(frozen_default=True, kw_only_default=True)
@dataclass(frozen=True, kw_only=True)
class LessonTask(ABC):
    """A subclass is a frozen dataclass. Its fields are text, numbers or booleans, with defaults.

    A released default never changes, since a lesson's code leaves it out.
    """

    #: The teacher means to give it this long. Nothing is timed.
    minutes: int = 5
    #: These are the teacher's own question or instruction.
    words: str = ""
    #: A released code may give a level to a kind that has none, and its fingerprint counts that.
    unused_level: int = 1

    #: This is the kind's name in the registry. Lessons' codes hold it, so it never changes.
    kind: ClassVar[str]
    #: The editor offers the kind under this label, and a list of tasks shows it with this art.
    label: ClassVar[str]
    art: ClassVar[str] = "star"
    #: Whether every answer is marked, so that a round earns its point only if right first time.
    marks_every_answer: ClassVar[bool] = False
    #: Whether a wrong answer ends its part of a question.
    one_try: ClassVar[bool] = False
    #: Whether a round asks many things, so that only misses in a row mean that a child is stuck.
    has_long_rounds: ClassVar[bool] = False
    #: Whether its numbers for `boards` are predictions, rather than scores.
    predicts: ClassVar[bool] = False
    #: Whether it fills the class's table of squares.
    pools_squares: ClassVar[bool] = False
    #: Whether pupils make puzzles in it, and try each other's.
    has_gallery: ClassVar[bool] = False
    #: The class sees right work at this one of a round's marked answers, or else at its end.
    telling_answer: ClassVar[int | None] = None

    def __init_subclass__(cls) -> None:
        if cls.__annotations__:
            dataclass(frozen=True, kw_only=True)(cls)

    def own_fields(self) -> Iterator[TaskField]:
        """Yield the kind's fields. Each is checked before the next, which may depend on it."""
        return iter(())

    def form(self) -> Iterator[TaskField]:
        yield from self.own_fields()
        yield WordsField("words", say("Your words"))
        yield NumberField("minutes", say("Minutes"), range(1, 31))

    @classmethod
    def read(cls, written: dict[str, Any]) -> Self:
        """Make a task from its fields in a lesson's code. It has yet to be checked."""
        values, own = _FIRST_FIELDS | written, {field.name for field in fields(cls)}
        level = 1 if "level" in own else values.pop("level")
        for name in _FIRST_FIELDS.keys() - own - {"level"}:
            if repr(values.pop(name)) != repr(_FIRST_FIELDS[name]):
                raise BadCode(say(CANNOT_RUN))
        return cls(**values, unused_level=level)

    def written(self) -> dict[str, Any]:
        """Return the task as a lesson's code holds it."""
        left_out = {field.name: field.default for field in fields(self)} | _FIRST_FIELDS
        values = _FIRST_FIELDS | {"level": self.unused_level} | vars(self)
        del values["unused_level"]
        return {"kind": self.kind} | {k: v for k, v in values.items() if v != left_out[k]}

    def check(self) -> None:
        """Raise BadCode unless the task can be run."""
        sound = (
            all(type(getattr(self, field.name)) is type(field.default) for field in fields(self))
            and self.unused_level in LEVELS
            and all(field.accepts(getattr(self, field.name)) for field in self.form())
        )
        if not sound:
            raise BadCode(say(CANNOT_RUN))

    @property
    def title(self) -> str:
        return say(self.label)

    @property
    @abstractmethod
    def about(self) -> str:
        """This says in a few words what the pupil is to do."""

    @property
    def instruction(self) -> str:
        """The teacher's words are translated if they are those of a built-in lesson."""
        return say(self.words) if self.words else ""

    @property
    def details(self) -> tuple[str, ...]:
        """These words tell the task from another version of it with the same title."""
        return self.about, "★" * self.written().get("level", 1)

    @property
    def identifier(self) -> str:
        """A learning platform's report knows the task by this name."""
        return self.kind

    @property
    def checkpoint(self) -> str:
        """This is `FIRST` or `LAST` for the two checks whose scores show growth."""
        return ""

    @property
    def is_assessed(self) -> bool:
        """Whether its answers are held against a pupil, as those before the teaching are not."""
        return self.checkpoint != FIRST

    def thumbnail(self) -> str | Game | Figure:
        """Return its small picture: the name of some art, a game's cover, or a figure."""
        return self.art

    @property
    def is_a_vote(self) -> bool:
        """Whether it has a `poll`. Its first round then holds a vote, and its second any other."""
        return False

    @property
    def is_taken_in_turn(self) -> bool:
        """Whether two pupils who share a tablet must each give their own answers."""
        return self.one_try or self.is_a_vote

    def poll(self, notation: str) -> Poll | None:
        return None

    def scene(self, seed: str, number: int, one: Round) -> Scene | Pausable[Scene] | None:
        """Draw a round, or the start of one, if the task has a picture. Slow drawing yields."""
        return None

    def for_gallery(self, seed: str, work: TaskWork) -> Offering:
        """Say what some work that has been marked adds to the gallery."""
        return Offering()

    @property
    def game_played(self) -> Game | None:
        """The pupil needs the rules of this game."""
        return None

    @property
    def boards(self) -> list[str]:
        """The class pools its best scores, or its predictions, on these boards."""
        return []

    def shifted(self, shift: int) -> Self:
        """Return the easier version for -1 and the harder one for 1, if there is one."""
        return self

    @property
    def goal(self) -> int:
        """The task is done once its `progress` has reached this."""
        return 1

    def progress(self, boards: Sequence[str]) -> int:
        """Count the finished rounds, given the board of each, or "" for one that has none."""
        return len(boards)

    def check_size(self, work: TaskWork) -> None:
        if len(work.rounds) > self.most_rounds:
            raise ValueError("too many rounds")

    @property
    def most_rounds(self) -> int:
        return 2 if self.is_a_vote else self.goal

    @abstractmethod
    def mark(self, seed: str, number: int, one: Round) -> RoundMarks | Pausable[RoundMarks]:
        """Mark a round, or raise ValueError if no pupil could have done it. Slow marking yields."""

    def mark_round(self, seed: str, number: int, one: Round) -> Pausable[RoundMarks]:
        """Mark a round in the version of the task that it began in."""
        version = self.shifted(one.shift) if one.shift else self
        marks = version.mark(seed, number, one)
        if not isinstance(marks, RoundMarks):
            marks = yield from marks
        return marks if version == self else marks._replace(shift=one.shift)

    def merge(self, seed: str, held: TaskWork, sent: TaskWork) -> tuple[Round, ...]:
        """Return the rounds that a server holds, with whatever a tablet's copy adds to them."""
        pairs = enumerate(zip_longest(held.rounds, sent.rounds, fillvalue=Round()))
        return tuple(self._merge_round(seed, number, *pair) for number, pair in pairs)

    def _merge_round(self, seed: str, number: int, held: Round, sent: Round) -> Round:
        """Keep the held answers, and add the other copy's right answers and its later parts."""
        if held.continues(sent):
            return held
        if sent.continues(held) and len(sent.answers) <= _MOST_ANSWERS:
            return sent
        if not held.answers:
            held = Round(sent.shift)
        ours, theirs = (finish(self.mark_round(seed, number, one)) for one in (held, sent))
        if ours.finished or self.shifted(held.shift) != self.shifted(sent.shift):
            return held
        tried = {attempt.kind for attempt, _ in ours.marked}
        passed = {attempt.kind for attempt, given in ours.marked if given.right or self.one_try}
        for attempt, given in theirs.marked:
            new_miss = attempt.kind not in tried and attempt.misses < STUCK
            if attempt.kind not in passed and (given.right or new_miss):
                held = held.plus(attempt.answer)
        return held


class LevelledTask(LessonTask):
    """A task of this sort sets questions or puzzles at one of three levels."""

    level: int = 1
    marks_every_answer = True

    def own_fields(self) -> Iterator[TaskField]:
        yield ChoiceField("level", say("Level"), {level: "★" * level for level in LEVELS})

    def shifted(self, shift: int) -> Self:
        return replace(self, level=min(max(self.level + shift, LEVELS[0]), LEVELS[-1]))


def mark_as_done(one: Round) -> RoundMarks:
    """Mark the round of a task that is only to be gone through."""
    if one.answers not in ((), (DONE,)):
        raise ValueError(f"{one} does not answer that task.")
    return RoundMarks(bool(one.answers))
