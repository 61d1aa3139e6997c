"""A quiz asks for the numbers of one step in turn, and replies to each wrong one."""

from typing import Literal, NamedTuple

from dothall.core.grid import Stretch, legs, squared_length
from dothall.core.sums import sum_of
from dothall.core.words import say
from dothall.questions.attempts import Attempt, write_steps
from dothall.questions.mistakes import Mistake, only_cause, wrong_sums

Part = Literal["across", "up", "sum"]

#: After this many misses the picture gives numbers, and after one more the words give the answer.
MISSES_BEFORE_NUMBERS = 2


def answer_to(part: Part, step: Stretch) -> int:
    return squared_length(*step) if part == "sum" else legs(*step)[part == "up"]


def wrong_answers(part: Part, step: Stretch) -> dict[Mistake, list[int]]:
    if part == "sum":
        return wrong_sums(step)
    other = answer_to("up" if part == "across" else "across", step)
    return {"counted-pillars": [answer_to(part, step) + 1], "other-leg": [other]}


def mistake_in(part: Part, step: Stretch, answer: int) -> Mistake | None:
    right = answer == answer_to(part, step)
    return None if right else only_cause(answer, wrong_answers(part, step))


class Quiz(NamedTuple):
    step: Stretch
    #: These parts are still to be answered, so there are none once the quiz is done.
    parts: tuple[Part, ...]
    typed: str = ""
    #: These wrong answers have been given to the part that is being asked.
    wrong: tuple[int, ...] = ()

    @classmethod
    def on(cls, step: Stretch, counting: bool, summing: bool = True) -> "Quiz":
        """Begin a quiz on a step. It does not ask about a leg of no length."""
        both: tuple[Part, ...] = ("across", "up") if counting else ()
        parts = tuple(part for part in both if answer_to(part, step))
        return cls(step, (*parts, "sum") if summing else parts)

    def pressed(self, key: str) -> tuple["Quiz", Attempt | None]:
        """Return the quiz after a digit, Backspace or Enter, and any attempt that Enter made."""
        if key == "Backspace":
            return self._replace(typed=self.typed[:-1]), None
        if key != "Enter":
            return self._replace(typed=(self.typed + key)[:3]), None
        if not self.typed:
            return self, None
        part, answer = self.parts[0], int(self.typed)
        attempt = Attempt(part, write_steps(self.step), str(answer), len(self.wrong))
        if answer == answer_to(part, self.step):
            return Quiz(self.step, self.parts[1:]), attempt
        return self._replace(typed="", wrong=(*self.wrong, answer)), attempt

    @property
    def mistake(self) -> Mistake | None:
        return mistake_in(self.parts[0], self.step, self.wrong[-1]) if self.wrong else None

    @property
    def summing(self) -> bool:
        return self.parts[0] == "sum"

    def question(self, notation: str) -> str:
        (_, start_row), (_, end_row) = self.step
        if self.summing:
            terms = sum_of(*self.step, "roots" if notation == "roots" else "times")
            return f"{terms.rpartition(' ')[0]} {self.typed or '?'}"
        if self.parts[0] == "across":
            words = say("How many across?")
        else:
            words = say("How many up?") if end_row > start_row else say("How many down?")
        return f"{words} {self.typed}".rstrip()

    @property
    def reply(self) -> str:
        """The reply speaks of the last wrong answer, and is empty if there has been none."""
        if not self.wrong:
            return ""
        part, (across, up) = self.parts[0], legs(*self.step)
        if len(self.wrong) > MISSES_BEFORE_NUMBERS and not self.mistake:
            working = sum_of(*self.step, "squares") if part == "sum" else answer_to(part, self.step)
            return say("It is {answer}. Type it in.", answer=working)
        match self.mistake:
            case "added":
                return say("You added the sides. Each side needs its whole square.")
            case "doubled":
                side = max(across, up, key=lambda leg: (leg not in (0, 2), leg))
                return say("You doubled. {n}×{n} is not the same as {n} + {n}.", n=side)
            case "squared-total":
                return say("You made one big square. Make two, then add them.")
            case "counted-pillars":
                return say("You counted pillars. Count the gaps between them.")
            case "other-leg":
                return say("That is the other side. Count along the thick line.")
        if part != "sum":
            return say("Not quite. Count the hops.")
        return say("Not quite. Count the shaded tiles.")
