"""Each kind of task as it is done with a pencil, and its answers."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from dothall.best_scores import record_for
from dothall.codes import load
from dothall.core.grid import Grid, Stretch, legs
from dothall.core.pausable import Pausable
from dothall.core.pictures.shapes import DrawOptions, extent_of
from dothall.core.position import Position
from dothall.core.sums import sum_of
from dothall.core.words import phrase, say
from dothall.lab.lab import GRID, SLIDES, Lab
from dothall.lab.picture import draw_lab
from dothall.lessons.lesson import Lesson
from dothall.lessons.questions import puzzle_for, question_for
from dothall.lessons.tasks import Task
from dothall.questions.comparing import (
    LETTERS,
    SAME,
    in_order,
    just_beats,
    longer_of,
    total,
    verdict,
)
from dothall.questions.dealing import Question
from dothall.questions.steps_picture import loose_step, step_labels
from dothall_print.drawing import Placement
from dothall_print.ink import Area, Disc, Ink, Place, Text
from dothall_print.layout import Card
from dothall_print.lettering import (
    blank_to_fill,
    centred,
    outline,
    paragraph,
    rounded,
    rule,
    shrunk,
)

#: Between dots that are only looked at, and between those that are drawn on.
_TO_READ, _TO_DRAW = 4.7, 7.05
_LINE, _TYPE = 6.5, 3.1
_ASKING = {
    "count": phrase("How far across does each step go, and how far up or down?"),
    "sum": phrase("Work out across × across + up × up."),
    "longer": phrase("Which is longer: A, B, or are they the same?"),
    "order": phrase("Put the steps in order, shortest first."),
    "beat": phrase("From the ring, draw the shortest step that is longer than A."),
}
_BLANKS = {
    "count": (phrase("Across:"), phrase("Up or down:")),
    "sum": (phrase("Sum:"),),
    "longer": (phrase("Longer:"),),
    "order": (phrase("Shortest first:"),),
    "beat": ("",),
}


class OnPaper(NamedTuple):
    asking: str
    cards: list[Card]
    answers: str = ""


def on_paper(lesson: Lesson, task: Task, seed: str) -> Pausable[OnPaper]:
    match task.kind:
        case "practice" | "ticket":
            paper = _questions(task, seed, lesson.notation)
        case "puzzle":
            paper = yield from _puzzles(task, seed)
        case "lab":
            paper = _lab(Lab.read(task.picture))
        case "tutorial" | "game":
            paper = _game(lesson, task)
        case _:
            paper = _for_one(lesson, task)
    # A game's words are about rivals and tablets, which paper has none of.
    own = task.instruction if task.kind != "game" and task.words and not lesson.name else ""
    return paper._replace(asking=f"{own} {paper.asking}".strip())


def _card(
    grid: Grid,
    spacing: float,
    picture: Callable[[Placement], Sequence[Ink]],
    lines: Sequence[str],
    least: float = 0,
) -> Card:
    """A framed board over some lines. One that ends in a colon is to be written on.

    A question's letter with nothing after it is set like those that have a blank.
    """
    wide, high = (dots * spacing for dots in grid)
    width = max(wide, least)

    def draw(corner: Place) -> list[Ink]:
        x, y = corner
        board = Placement(grid, (x + spacing / 2, y + high - spacing / 2), spacing)
        inks: list[Ink] = [rounded(Area(x, y, wide, high), 1.5), *picture(board)]
        for number, line in enumerate(lines):
            start = x, y + high + _LINE * (number + 1) - 1
            if line.endswith(":"):
                inks += blank_to_fill(start, line, width, _TYPE)
            elif line.endswith(") "):
                inks.append(Text(start, line.strip(), _TYPE))
            else:
                inks += paragraph(Area(x, y + high + _LINE * number + 1, width, 0), line, 2.7)[0]
        return inks

    return Card(width, high + _LINE * len(lines) + 1, draw)


def _steps_card(
    grid: Grid, steps: Sequence[Stretch], lines: Sequence[str], drawn_on: bool = False
) -> Card:
    def picture(board: Placement) -> list[Ink]:
        dots = [Disc(board.at(point), 0.55) for point in grid.points()]
        shapes = [*map(loose_step, steps, range(len(steps)))]
        lettered = len(steps) > 1 or drawn_on
        labels = (
            step_labels(steps, grid, DrawOptions(), with_legs=False, with_sums=False)
            if lettered
            else []
        )
        ends = [Disc(board.at(end), 0.95) for step in steps for end in step]
        ring = [Disc(board.at(steps[0][0]), 1.7, rim=0.5)] if drawn_on else []
        return [
            *dots,
            *board.inked(shapes),
            *ends,
            *board.inked(labels, lettering=10 / board.spacing),
            *ring,
        ]

    return _card(grid, _TO_DRAW if drawn_on else max(_TO_READ, 33 / grid.width), picture, lines)


def _questions(task: Task, seed: str, notation: str) -> OnPaper:
    questions = [question_for(task, seed, number) for number in range(task.goal)]
    cards, answers = [], []
    for letter, question in zip(ascii_lowercase, questions, strict=False):
        first, *others = (blank and say(blank) for blank in _BLANKS[question.topic])
        lines = [f"{letter}) {first}", *others]
        cards.append(_steps_card(question.grid, question.steps, lines, question.topic == "beat"))
        answers.append(f"{letter})\u00a0{_answer(question, notation)}")
    asking = []
    for topic in dict.fromkeys(question.topic for question in questions):
        own = [ascii_lowercase[n] for n, one in enumerate(questions) if one.topic == topic]
        asking.append(
            (f"{', '.join(own)}) " if task.kind == "ticket" else "") + say(_ASKING[topic])
        )
    return OnPaper("\n".join(asking), cards, "   ".join(answers))


def _answer(question: Question, notation: str) -> str:
    topic, _, _, steps = question
    if topic == "count":
        across, up = legs(*steps[0])
        return say("{across} by {up}.", across=across, up=up)
    if topic == "sum":
        return sum_of(*steps[0], notation) + "."
    if topic == "longer":
        longer = longer_of(steps)
        words = say("The same") if longer == SAME else longer
        return f"{words}\u00a0({total(steps[0])},\u00a0{total(steps[1])})."
    if topic == "order":
        ordered = ((one, total(steps[LETTERS.index(one)])) for one in in_order(steps))
        return " < ".join(f"{one} ({number})" for one, number in ordered) + "."
    goal = just_beats(steps[0])
    ends = ((a, b) for a in range(goal + 1) for b in range(a + 1) if a * a + b * b == goal)
    return sum_of((0, 0), next(ends), "times") + "."


def _puzzles(task: Task, seed: str) -> Pausable[OnPaper]:
    cards, answers = [], []
    for number, letter in enumerate(ascii_lowercase[: task.goal]):
        _, _, hall, answer = yield from puzzle_for(task, seed, number)
        guide = task.game.guide
        words = say(
            "{name} to move. Beat {number}.",
            name=guide.side(hall.player),
            number=hall.to_beat(hall.player),
        )
        cards.append(_board_card(hall, 8.5, [f"{letter}) {words}"], with_coordinates=True))
        answers.append(f"{letter})\u00a0{answer}.")
    about = say(
        "A ring is a spool, and a big dot is a head. The Minotaur’s thread is the solid one."
    )
    return OnPaper(f"{say('One step wins: find it.')} {about}", cards, "   ".join(answers))


def _board_card(
    position: Position,
    spacing: float,
    lines: Sequence[str],
    least: float = 0,
    with_coordinates: bool = False,
) -> Card:
    def picture(board: Placement) -> list[Ink]:
        return [*board.picture(position), *(board.coordinates() if with_coordinates else ())]

    if not with_coordinates:
        return _card(position.grid, spacing, picture, lines, least)
    card = _card(position.grid, spacing, picture, ["", *lines], least)
    return Card(card.width + 5, card.height, lambda corner: card.draw((corner[0] + 5, corner[1])))


def _lab(lab: Lab) -> OnPaper:
    if lab.show != "why":
        lines = [say("My guess:"), say("Longer:")]
        asking = say("Which step is longer? Guess, and then find a way to be sure.")
        return OnPaper(
            asking, _with_lines([_steps_card(GRID, lab.steps, lines)]), verdict(lab.steps)
        )

    def card(slid: int) -> Card:
        shapes = draw_lab(lab._replace(slid=slid), DrawOptions())
        extent = extent_of(GRID, shapes)
        if slid:
            # In black, the step would look like the side of one more triangle.
            shapes.remove(loose_step(lab.steps[lab.chosen], lab.chosen))

        def picture(whole: Placement) -> list[Ink]:
            hall = whole._replace(origin=whole.at((-extent.left, -extent.bottom)))
            dots = [Disc(whole.at(point), 0.55) for point in whole.grid.points()]
            return [*dots, *hall.inked(shapes[1:], lettering=0)]

        return _card(extent.grid, 52 / max(extent.grid), picture, [say("Bare tiles:")])

    asking = say(
        "The same four triangles lie in the same frame. How many tiles are left bare in each?"
    )
    cards = [card(0), card(SLIDES)] if lab.slanted else [card(0)]
    return OnPaper(asking, _with_lines(cards), sum_of(*lab.steps[lab.chosen], "times") + ".")


def _with_lines(cards: list[Card]) -> list[Card]:
    """The rest of their row is ruled, for the pupil's reasons."""
    width, height = 182 - sum(card.width + 4 for card in cards), max(card.height for card in cards)

    def draw(corner: Place) -> list[Ink]:
        x, y = corner[0], corner[1] + 4
        lines = (
            rule((x, y + 0.6 + 9 * n), x + width) for n in range(1, int((height - 5) // 9) + 1)
        )
        return [*blank_to_fill((x, y), say("My reason:"), width, _TYPE), *lines]

    return [*cards, Card(width, height, draw)]


def _rules(lesson: Lesson, task: Task) -> list[str]:
    """With the first task that plays a game."""
    playing = (
        one for one in lesson.tasks if one.kind in ("tutorial", "game", "solitaire", "table")
    )
    if task is not next(one for one in playing if one.game is task.game):
        return []
    return [f"{say(task.game.title)}.", *(say(demo.rule) for demo in task.game.demos)]


def _game(lesson: Lesson, task: Task) -> OnPaper:
    start = task.start if task.board else task.game.standard
    asking = say("Play a partner, and swap who starts.")
    if task.rival == "strider":
        asking = say("One of you is Strider, who always takes the longest step. Who wins, and why?")
    asking = " ".join((*_rules(lesson, task), asking))
    count = int(184 // (start.grid.width * 8 + 4))
    return OnPaper(asking, [_board_card(start, 8, [say("Winner:")])] * count)


def _for_one(lesson: Lesson, task: Task) -> OnPaper:
    starts = [*map(load, task.boards)]
    records = ((start.grid.label, record_for(start)) for start in starts)
    answers = "   ".join(f"{size}:\u00a0{record.score}." for size, record in records if record)
    if task.kind == "guess":
        size, lines = starts[0].grid.label, (say("My guess:"), say("My reason:"))

        def draw(corner: Place) -> list[Ink]:
            x, y = corner
            return [
                *blank_to_fill((x, y + 5), lines[0], 40),
                *blank_to_fill((x + 46, y + 5), lines[1], 138),
            ]

        asking = say("What is the most snakes that {size} can hold?", size=size)
        return OnPaper(asking, [Card(184, 7, draw)], answers)
    # On its side, a long board takes less of the page.
    flat = [start.start(Grid(max(start.grid), min(start.grid))) for start in starts]
    cards = [
        _board_card(board, _TO_DRAW, [f"{start.grid.label}:"], 22)
        for start, board in zip(starts, flat, strict=True)
    ]
    asking = " ".join((*_rules(lesson, task), say(task.game.blurb)))
    if task.kind == "table":
        cards.append(_table([start.grid.label for start in starts]))
    if task.kind == "solitaire":
        cards *= max(int(188 // (cards[0].width + 4)), 1)
    return OnPaper(asking, cards, answers)


def _table(sizes: Sequence[str]) -> Card:
    """For the class to pool its scores in."""
    rows = ["", *sizes], [say("Your best")], [say("Our best")]
    first, high = 32.0, 8.0
    wide = min((184 - first) / len(sizes), 18)

    def draw(corner: Place) -> list[Ink]:
        inks: list[Ink] = []
        for row, words in enumerate(rows):
            top = corner[1] + row * high
            cells = Area(corner[0] + first, top, wide * len(sizes), high).cut(len(sizes), 1, 0)
            cells.insert(0, Area(corner[0], top, first, high))
            inks += map(outline, cells)
            inks += (
                centred(cell.centre, text, shrunk(text, _TYPE, cell.width - 2, True), True)
                for cell, text in zip(cells, words, strict=False)
                if text
            )
        return inks

    return Card(184, high * len(rows), draw)
