"""The child draws the shortest step that is longer than a given one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import isqrt, sqrt
from typing import ClassVar

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Stretch
from dothall.core.pictures.shapes import Circle, DrawOptions, Shape
from dothall.core.sums import tiles, tiles_of
from dothall.core.words import labelled, phrase, say
from dothall.questions.attempts import read_steps
from dothall.questions.comparing import total, verdict
from dothall.questions.dealing import Deck, Form, form_total, forms_up_to
from dothall.questions.marking import Mark, Marker
from dothall.questions.mistakes import Mistake
from dothall.questions.question import Exercise, Question
from dothall.questions.steps_picture import hall_with


@cache
def _just_beating(length: int) -> Form:
    """Return the form of the shortest step whose total is more than this."""
    return next(form for form in forms_up_to(isqrt(length) + 1) if form_total(form) > length)


def beating_mistake(step: Stretch, other: Stretch) -> Mistake | None:
    """Return what is wrong with the other step, or None if it just beats the first."""
    if total(other) <= total(step):
        return "same-length" if total(other) == total(step) else "too-short"
    return "too-long" if total(other) > form_total(_just_beating(total(step))) else None


class BeatMarker(Marker):
    """The question is one step, and the answer is another from the same pillar."""

    kind = "beat"
    other_mistakes: ClassVar = {
        "too-short": phrase("Too short"),
        "same-length": phrase("Just as long"),
        "too-long": phrase("A shorter step would do"),
    }

    def mark(self) -> Mark:
        (step,), (other,) = self.steps, read_steps(self.answer)
        mistake = beating_mistake(step, other)
        return Mark("comparing", not mistake, mistake)

    def heading(self, notation: str) -> str:
        given = total(self.steps[0])
        wanted = tiles(form_total(_just_beating(given)))
        return labelled(say("Just beat this step"), f"{given} → {wanted}")

    def answer_in_words(self) -> str:
        return tiles_of(*read_steps(self.answer)[0], "times")


class BeatQuestion(Question):
    topic, marker = "beat", BeatMarker
    asking = phrase("From the spool, find the shortest step that beats A.")
    replies: ClassVar = {
        "too-short": phrase("Too short. Look outside the red circle."),
        "same-length": phrase("That is just as long. It has to be longer."),
        "too-long": phrase("That beats it, but a shorter step does too."),
    }
    asking_on_paper = phrase("From the ring, draw the shortest step that is longer than A.")

    @staticmethod
    def deck(level: int) -> Deck:
        least, most = {1: (1, 5), 2: (8, 17), 3: (18, 34)}[level]
        return 4 + level, [(form,) for form in forms_up_to(5) if least <= form_total(form) <= most]

    @staticmethod
    def lay_out(forms: Sequence[Form], level: int, grid: Grid, chance: Chance) -> list[Stretch]:
        """Start the step in a corner."""
        (across, up), far = chance.shuffled(forms[0]), grid.width - 1
        x, y = chance.pick((0, far)), chance.pick((0, far))
        return [((x, y), (abs(x - across), abs(y - up)))]

    def accepts(self, answer: str) -> bool:
        start, end = read_steps(answer)[0]
        return start == self.steps[0][0] and self.grid.holds(end)

    def conclusion(self, answer: str, notation: str) -> str:
        return verdict(self.steps + read_steps(answer))

    def answer_on_paper(self, notation: str) -> str:
        return tiles_of((0, 0), _just_beating(total(self.steps[0])), "times") + "."

    def shapes(self, exercise: Exercise, options: DrawOptions) -> list[Shape]:
        (given,), own = self.steps, read_steps(exercise.answer) if exercise.answer else ()
        both = replace(self, steps=(given, *own))
        shapes = hall_with(self.grid, both.steps)
        if exercise.mistake in ("too-short", "same-length"):
            shapes.append(Circle(given[0], sqrt(total(given)), "no-circle"))
        return [*shapes, *both.labels(exercise, options), self.spool()]
