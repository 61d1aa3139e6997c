"""A quiz asks for the numbers of one step in turn, and replies to each wrong one.

A child may work out the tiles in parts, typing the two products before their total. A wrong answer
then keeps that working, as in `8+9=17`, since it can show a mistake that the total hides.
"""

import re
from typing import Literal, NamedTuple

from dothall.core.grid import Stretch, legs, squared_length
from dothall.core.sums import sum_of, terms_of
from dothall.core.words import say
from dothall.questions.attempts import Attempt, write_steps
from dothall.questions.mistakes import Mistake, doubled_leg, only_cause, wrong_sums

Part = Literal["across", "up", "sum"]

#: After this many misses the picture gives numbers, and after one more the words give the answer.
MISSES_BEFORE_NUMBERS = 2

_ANSWER = r"(?:[0-9]{1,3}\+[0-9]{1,3}=)?[0-9]{1,3}"


def is_an_answer(part: Part, text: str) -> bool:
    return bool(re.fullmatch(_ANSWER, text)) and (part == "sum" or text.isdigit())


def read_answer(part: Part, answer: str) -> tuple[int, tuple[int, ...]]:
    """Return an answer's number and any two products that came before it, or raise ValueError."""
    if not is_an_answer(part, answer):
        raise ValueError(f"{answer[:20]!r} cannot be typed.")
    *products, number = map(int, answer.replace("=", "+").split("+"))
    return number, tuple(products)


def typed_after(part: Part, typed: str, key: str) -> str:
    """Return an unfinished answer after a key, which is ignored if no answer could follow."""
    if key == "Backspace":
        return typed[:-1]
    longer = typed + ("=" if key == "Enter" else key)
    can_go_on = any(is_an_answer(part, longer + rest) for rest in ("", "0", "=0", "0=0"))
    return longer if can_go_on else typed


def what_to_type_next(typed: str) -> str:
    """Say what comes next while a child is working in parts, and otherwise nothing."""
    if "=" in typed:
        return say("Now add the two parts.")
    return say("Type the second part, then OK.") if "+" in typed else ""


def spaced(answer: str) -> str:
    return answer.replace("+", " + ").replace("=", " = ")


def answer_to(part: Part, step: Stretch) -> int:
    return squared_length(*step) if part == "sum" else legs(*step)[part == "up"]


def wrong_answers(part: Part, step: Stretch) -> dict[Mistake, list[int]]:
    if part == "sum":
        return wrong_sums(step)
    other = answer_to("up" if part == "across" else "across", step)
    return {"counted-pillars": [answer_to(part, step) + 1], "other-leg": [other]}


def mistake_in(
    part: Part, step: Stretch, answer: int, products: tuple[int, ...] = ()
) -> Mistake | None:
    """Name the mistake in an answer. Its products, if it has any, say more than its total."""
    if answer == answer_to(part, step) or _are_right(products, step):
        return None
    if doubled_leg(step, products):
        return "doubled"
    return only_cause(answer, wrong_answers(part, step))


def _are_right(products: tuple[int, ...], step: Stretch) -> bool:
    return sorted(products) == sorted(leg**2 for leg in legs(*step))


class Quiz(NamedTuple):
    step: Stretch
    #: These parts are still to be answered, so there are none once the quiz is done.
    parts: tuple[Part, ...]
    #: This is an answer or the start of one, such as `9+4=1`.
    typed: str = ""
    #: These wrong answers have been given to the part that is being asked.
    wrong: tuple[int, ...] = ()
    #: The last wrong answer came with these two products, or with none.
    products: tuple[int, ...] = ()

    @classmethod
    def on(cls, step: Stretch, counting: bool, summing: bool = True) -> "Quiz":
        """Begin a quiz on a step. It does not ask about a leg of no length."""
        both: tuple[Part, ...] = ("across", "up") if counting else ()
        parts = tuple(part for part in both if answer_to(part, step))
        return cls(step, (*parts, "sum") if summing else parts)

    def pressed(self, key: str) -> tuple["Quiz", Attempt | None]:
        """Return the quiz after a key, and any attempt that it made.

        A key is a digit, +, =, Backspace or Enter. After the second product, Enter does as = does.
        """
        if key == "Enter" and is_an_answer(self.parts[0], self.typed):
            return self._entered(self.typed)
        return self._replace(typed=typed_after(self.parts[0], self.typed, key)), None

    def _entered(self, answer: str) -> tuple["Quiz", Attempt]:
        part = self.parts[0]
        number, products = read_answer(part, answer)
        attempt = Attempt(part, write_steps(self.step), str(number), len(self.wrong))
        if number == answer_to(part, self.step):
            return Quiz(self.step, self.parts[1:]), attempt
        if products:
            attempt = attempt._replace(answer="{}+{}={}".format(*products, number))
        return self._replace(typed="", wrong=(*self.wrong, number), products=products), attempt

    @property
    def mistake(self) -> Mistake | None:
        if not self.wrong:
            return None
        return mistake_in(self.parts[0], self.step, self.wrong[-1], self.products)

    @property
    def summing(self) -> bool:
        return self.parts[0] == "sum"

    def question(self, notation: str) -> str:
        (_, start_row), (_, end_row) = self.step
        if self.summing:
            terms = terms_of(*self.step, "roots" if notation == "roots" else "times")
            typed = self.typed if self.typed[-1:].isdigit() else f"{self.typed}?"
            return f"{terms} = {spaced(typed)}"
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
                side = doubled_leg(self.step, self.products) or side
                return say("You doubled. {n}×{n} is not the same as {n} + {n}.", n=side)
            case "squared-total":
                return say("You made one big square. Make two, then add them.")
            case "counted-pillars":
                return say("You counted pillars. Count the gaps between them.")
            case "other-leg":
                return say("That is the other side. Count along the thick line.")
        if part != "sum":
            return say("Not quite. Count the hops.")
        if _are_right(self.products, self.step):
            return say(
                "{parts} is right. Check your adding.", parts="{} + {}".format(*self.products)
            )
        return say("Not quite. Count the shaded tiles.")
