"""The Length Lab's picture is printed beside lines for the pupil's reasons."""

from dothall.core.pictures.shapes import DrawOptions, extent_of
from dothall.core.sums import sum_of
from dothall.core.words import say
from dothall.lab.lab import GRID, SLIDES
from dothall.lab.picture import draw_lab
from dothall.lessons.lesson import Lesson
from dothall.questions.comparing import verdict
from dothall.questions.steps_picture import loose_step
from dothall.tasks.kinds.lab import LabTask
from dothall_print.cards import TASK_PAPERS, TYPE_SIZE, OnPaper, framed_card, steps_card
from dothall_print.drawing import Placement
from dothall_print.ink import Ink, Place
from dothall_print.layout import Card
from dothall_print.lettering import blank_to_fill, rule


@TASK_PAPERS.register(LabTask)
def lab_on_paper(task: LabTask, lesson: Lesson, seed: str) -> OnPaper:
    lab = task.lab
    if not task.asks_why:
        lines = [say("My guess:"), say("Longer:")]
        asking = say("Which step is longer? Guess, and then find a way to be sure.")
        return OnPaper(
            asking, _with_lines([steps_card(GRID, lab.steps, lines)]), verdict(lab.steps)
        )

    def card(slid: int) -> Card:
        shapes = draw_lab(lab._replace(slid=slid), DrawOptions())
        extent = extent_of(GRID, shapes)
        if slid:
            # In black, the step would look like the side of one more triangle.
            shapes.remove(loose_step(lab.steps[lab.chosen], lab.chosen))

        def picture(whole: Placement) -> list[Ink]:
            hall = whole._replace(origin=whole.at((-extent.left, -extent.bottom)))
            return [*whole.dots(0.55), *hall.inked(shapes[1:], lettering=0)]

        return framed_card(extent.grid, 52 / max(extent.grid), picture, [say("Bare tiles:")])

    asking = say(
        "The same four triangles lie in the same frame. How many tiles are left bare in each?"
    )
    cards = [card(0), card(SLIDES)] if lab.slanted else [card(0)]
    return OnPaper(asking, _with_lines(cards), sum_of(*lab.steps[lab.chosen], "times") + ".")


def _with_lines(cards: list[Card]) -> list[Card]:
    """Rule the rest of the cards' row, for the pupil's reasons."""
    width, height = 182 - sum(card.width + 4 for card in cards), max(card.height for card in cards)

    def draw(corner: Place) -> list[Ink]:
        x, y = corner[0], corner[1] + 4
        lines = (
            rule((x, y + 0.6 + 9 * n), x + width) for n in range(1, int((height - 5) // 9) + 1)
        )
        return [*blank_to_fill((x, y), say("My reason:"), width, TYPE_SIZE), *lines]

    return [*cards, Card(width, height, draw)]
