"""The pupil answers "why" by marking a picture, and then finishing a sentence from given parts."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from dothall.core.chance import Chance
from dothall.core.grid import Point, name_of
from dothall.core.words import phrase, say
from dothall.problems.problem import Part, Problem, UnreportedMarker, Working
from dothall.questions.marking import Mark
from dothall.questions.mistakes import Mistake

#: This stands in a sentence for the part that is still to be chosen.
BLANK = "___"


class ReasonMarker(UnreportedMarker):
    """The question is the right answers, and then each named wrong one, as in `13 5=added`.

    The right part is always among those on offer, so choosing it is no evidence of a skill.
    """

    kind = "reason"
    other_mistakes: ClassVar = {
        "by-looks": phrase("Goes by how it looks"),
        "smaller-square": phrase("Picks the step with the smaller square"),
        "by-examples": phrase("Trusts only the cases that were tried"),
        "floor-changes": phrase("Thinks that sliding changes the bare floor"),
        "corners-added": phrase("Adds the corners to the box"),
        "one-triangle": phrase("Uses one triangle, not four"),
        "round-the-edge": phrase("Counts round the edge"),
        "must-match": phrase("Thinks that an equal step will do"),
    }

    def mark(self) -> Mark:
        named = dict(one.split("=") for one in self.details)
        right = self.answer in self.question.partition(" ")[0].split(",")
        return Mark("", right, named.get(self.answer))


class Option(NamedTuple):
    """An option is one way to fill a blank. The right one has no reply."""

    answer: str
    words: str
    mistake: Mistake | None = None
    reply: str = ""


class Clause(NamedTuple):
    """A clause is a piece of the sentence, with one `BLANK`. Its first option is the right one."""

    frame: str
    options: Sequence[Option]

    def filled(self, answer: str) -> str:
        words = next(one.words for one in self.options if one.answer == answer)
        return self.frame.replace(BLANK, words)


def numbers(right: int, wrong: Mapping[Mistake, tuple[int, str]]) -> list[Option]:
    """Offer a number, and what each mistake makes of it. No number is offered twice."""
    options = {right: Option(str(right), str(right))}
    for mistake, (number, reply) in wrong.items():
        options.setdefault(number, Option(str(number), str(number), mistake, reply))
    return [*options.values()]


def marking(pillars: Iterable[Point], asking: str, reply: str) -> Part:
    """Ask for a tap on any of some pillars."""
    names = [*map(name_of, pillars)]
    part = Part(ReasonMarker, ",".join(names), "pillar", names[0], asking)
    return part._replace(replies={None: reply}, keeps_misses=False)


@dataclass(frozen=True)
class Explaining(Problem):
    #: The parts that are words are offered in an order that this decides.
    shuffle: int
    #: This is the question to which the sentence is the answer.
    why: ClassVar[str]
    #: Paper has no taps, so this says how to mark the picture there.
    to_mark_on_paper: ClassVar[str]

    @abstractmethod
    def marks(self, passed: Sequence[str]) -> list[Part]:
        """Return the parts that mark the picture. There are as many whatever has been passed."""

    @abstractmethod
    def clauses(self) -> list[Clause]: ...

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        marks = self.marks(passed)
        yield from (one._replace(asking=say(self.why), aside=one.asking) for one in marks)
        so_far = ""
        for clause in self.clauses():
            right, *wrong = clause.options
            named = (f"{one.answer}={one.mistake}" for one in wrong if one.mistake)
            yield Part(
                ReasonMarker,
                " ".join((right.answer, *named)),
                "choice",
                right.answer,
                so_far + clause.frame,
                say("Choose the part that fits."),
                {one.answer: one.words for one in self.offered(clause)},
                {one.mistake: one.reply for one in wrong},
            )
            so_far += clause.filled(right.answer) + " "

    def offered(self, clause: Clause) -> list[Option]:
        """Put a clause's options in an order that does not give the right one away."""
        if len(clause.options[0].answer) == 1 or clause.options[0].answer.isdigit():
            return sorted(clause.options, key=lambda one: one.answer.zfill(3))
        return Chance(f"{self.shuffle}/{clause.options[0].answer}").shuffled(clause.options)

    def clause_reached(self, working: Working) -> int:
        """Count the clauses that are finished. It is below 0 while the picture is being marked."""
        return len(working.passed) - len(self.marks(()))

    def caption(self, working: Working) -> str:
        chosen = (*working.passed, *working.wrong[-1:])[len(self.marks(())) :]
        return " ".join(map(Clause.filled, self.clauses(), chosen))

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        return self.caption(Working(self, tuple(passed))), say("Yes! Now say it to someone.")
