"""The stage round a question, in practice or in a lesson."""

from collections.abc import Sequence

from dothall.core.markup import Markup
from dothall.core.pictures.marks import celebration
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.words import say
from dothall.questions.comparing import LETTERS, SAME
from dothall.questions.steps_picture import describe
from dothall.questions.topics import LEVELS
from dothall_page.actions import Action
from dothall_page.board.answering import PICKING, Answering, PickStep
from dothall_page.board.cursor import KeyIn
from dothall_page.board.keypad import keypad, quiz_line
from dothall_page.routing.regions import Region
from dothall_page.widgets.board import floor, tap_targets
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import stage, status_line


def exercise_stage(
    name: str,
    title: str,
    answering: Answering,
    options: DrawOptions,
    *,
    top: Sequence[Region | Markup],
    onward: Sequence[Markup],
    way_out: tuple[str, Action],
    praise: str = "",
    advice: str = "",
) -> Region:
    """`onward` is offered once it is answered, and `advice` shown until it is missed."""
    exercise, (topic, level, grid, steps) = answering.exercise, answering.exercise.question
    # The first level never takes ² for granted.
    if level == LEVELS[0] and options.notation == "roots":
        options = options._replace(notation="times")
    keying, shapes = bool(exercise.quiz) and not exercise.done, exercise.shapes(options)
    if praise:
        shapes.append(celebration(grid))
    tools = [tool(*way_out, "back")]
    if topic == "order":
        tools.append(tool(say("Rub out"), KeyIn("Backspace"), "undo", bool(answering.picked)))
    return stage(
        name,
        title,
        top=top,
        line=_line(answering, options.notation, praise, advice),
        picture=floor(grid, shapes, describe(steps), _targets(answering)),
        offers=onward if exercise.done else _letters(answering),
        tools=keypad(way_out[1]) if keying else tools,
        keying=keying,
    )


def _targets(answering: Answering) -> Region | None:
    topic, _, grid, steps = answering.exercise.question
    if topic == "beat":
        notes = {steps[0][0]: say("spool"), steps[0][1]: LETTERS[0]}
        return tap_targets(grid, notes, answering.cursor.on(grid), steps[0][0].__eq__)
    if topic not in PICKING:
        return None
    ends = zip(LETTERS, steps, strict=False)
    notes = {end: say("an end of {letter}", letter=one) for one, step in ends for end in step}
    return tap_targets(grid, notes, answering.cursor.on(grid), lambda _: False)


def _line(answering: Answering, notation: str, praise: str, advice: str) -> Region:
    exercise, picked = answering.exercise, answering.picked
    if praise:
        return status_line(praise, exercise.conclusion(notation), "ended won")
    if exercise.done:
        return status_line(say("Yes!"), exercise.conclusion(notation), "ended right")
    spoken = "" if exercise.misses or picked else describe(exercise.question.steps)
    if exercise.quiz:
        return quiz_line(exercise.quiz, notation, "" if exercise.quiz.typed else spoken, advice)
    if picked:
        so_far = " < ".join(picked.ljust(len(exercise.question.steps), "?"))
        return status_line(so_far, exercise.asking, "sum")
    if not exercise.misses:
        return status_line(exercise.asking, advice, spoken=spoken)
    tries = say("Try {number}.", number=exercise.misses + 1)
    return status_line(exercise.reply, exercise.asking, "missed", tries, exercise.mistake)


def _letters(answering: Answering) -> list[Markup]:
    topic, _, _, steps = answering.exercise.question
    if topic not in PICKING:
        return []
    letters = [
        tool(
            letter,
            PickStep(letter),
            pressed=letter in answering.picked if topic == "order" else None,
            cls=f"lettered p{n}",
        )
        for n, letter in enumerate(LETTERS[: len(steps)])
    ]
    return letters if topic == "order" else [*letters, tool(say("The same"), PickStep(SAME))]
