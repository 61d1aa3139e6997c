"""Best scores on a row of boards, side by side, so that a pattern can be seen."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from dothall.codes import load
from dothall.lessons.lesson import Lesson
from dothall.markup import Markup, tag
from dothall.records import record_for
from dothall.registry import GAMES
from dothall.words import say
from dothall_page.actions import Action
from dothall_page.widgets.controls import button

Scores = Mapping[str, int | str]


@dataclass(frozen=True)
class RevealRecords(Action):
    once = True
    stage: int
    #: In a class, the assignment's.
    number: int = 0


def records_shown(lesson: Lesson, revealed: int) -> dict[str, int]:
    """First those of its tables, and then those that pupils have to guess."""
    guessed = {task.board for task in lesson.tasks if task.kind == "guess"}
    boards = [board for board in lesson.boards if revealed > (board in guessed)]
    return {board: record.score for board in boards if (record := record_for(load(board)))}


def score_tables(boards: Sequence[str], rows: Mapping[str, Scores]) -> Iterator[Markup]:
    """One for each game and width. A row is by board, under its label."""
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
    """Each number that was guessed, and by how many. With no guesses there is no row."""
    row = {
        board: ", ".join(
            say("{count} said {number}", count=count, number=guess)
            for guess, count in Counter(numbers).items()
        )
        for board, numbers in guesses.items()
    }
    return {say("Guesses"): row} if row else {}


def reveal_buttons(lesson: Lesson, revealed: int, number: int = 0) -> Markup:
    """In two steps where there is a guess, so that the pattern can be seen before it is tested."""

    def step(label: str, stage: int, before: int) -> Markup:
        shown = revealed >= stage
        return button(label, RevealRecords(before if shown else stage, number), pressed=shown)

    guessed = ", ".join(task.start.grid.label for task in lesson.tasks if task.kind == "guess")
    if not guessed:
        return tag("div", step(say("Reveal the records"), 2, 0), cls="choices")
    both = (
        step(say("Reveal the records"), 1, 0),
        step(say("Reveal {boards} too", boards=guessed), 2, 1),
    )
    return tag("div", both, cls="choices")
