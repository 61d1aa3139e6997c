"""These tables set the best scores on some boards side by side, so that a pattern shows."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from dothall.best_scores import record_for
from dothall.codes import load
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.registry import GAMES
from dothall_page.actions import Action
from dothall_page.widgets.controls import button

Scores = Mapping[str, int | str]


class RevealRecords(Action):
    once = True
    stage: int
    #: In a class, this is the assignment's number.
    number: int = 0


def _reveals(lesson: Lesson) -> dict[str, list[str]]:
    """Group the boards under the labels that reveal them, in the order that the lesson uses them.

    A board that is guessed has a step to itself, so that a pattern is seen before it is tested.
    """
    guessed = lesson.guessed_boards
    games = {load(board).game for board in lesson.boards}
    steps: dict[str, list[str]] = {}
    for start in (load(board) for task in lesson.tasks for board in task.boards):
        label = start.grid.label if start.board in guessed else f"{start.grid.width}×n"
        if len(games) > 1:
            label = f"{say(GAMES[start.game].title)} {label}"
        steps[label] = [*steps.pop(label, ()), start.board]
    return steps


def records_shown(lesson: Lesson, revealed: int | None = None) -> dict[str, int]:
    """Return the records that are on show after that many steps, or all of them."""
    boards = {board for step in [*_reveals(lesson).values()][:revealed] for board in step}
    return {board: record.score for board in boards if (record := record_for(load(board)))}


def score_tables(boards: Sequence[str], rows: Mapping[str, Scores]) -> Iterator[Markup]:
    """Draw a table for each game and width. Each row has a label, and scores keyed by board."""
    starts = sorted(map(load, boards), key=lambda start: (start.game, start.grid))
    for (game, width), group in groupby(starts, lambda start: (start.game, start.grid.width)):
        columns = list(group)
        heading = (tag("th", start.grid.label, scope="col") for start in columns)
        body = (
            tag(
                "tr",
                tag("th", label, scope="row"),
                (tag("td", scores.get(start.board, "")) for start in columns),
                cls="words" if any(isinstance(one, str) for one in scores.values()) else None,
            )
            for label, scores in rows.items()
        )
        title = f"{say(GAMES[game].title)} {width}×n"
        table = tag("table", tag("caption", title), tag("tr", tag("td"), heading), body)
        yield tag("div", table, cls="scores", tabindex=0, role="group", aria_label=title)


def class_rows(lesson: Lesson, bests: Scores, revealed: int) -> dict[str, Scores]:
    rows: dict[str, Scores] = {say("Our best"): bests}
    return rows | {say("Record"): records_shown(lesson, revealed)} if revealed else rows


def guess_row(guesses: Mapping[str, Sequence[int]]) -> dict[str, Scores]:
    """Return a row that says how many pupils guessed each number, if any have guessed."""
    row = {
        board: ", ".join(
            say("{count} said {number}", count=count, number=guess)
            for guess, count in Counter(numbers).items()
        )
        for board, numbers in guesses.items()
    }
    return {say("Guesses"): row} if row else {}


def reveal_buttons(lesson: Lesson, revealed: int, number: int = 0) -> Markup:
    """A step brings those before it, and one that is hidden again takes those after it."""
    buttons = (
        button(
            say("Reveal {boards}", boards=label),
            RevealRecords(stage - 1 if revealed >= stage else stage, number),
            pressed=revealed >= stage,
        )
        for stage, label in enumerate(_reveals(lesson), 1)
    )
    return tag("div", buttons, cls="choices")
