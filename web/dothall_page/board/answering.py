"""A child answers a question on this part of a screen, in practice or in a lesson."""

from collections.abc import Callable, Sequence

from dothall.core.grid import Point
from dothall.core.kind_files import KindFiles
from dothall.core.markup import Markup
from dothall.core.pictures.marks import celebration
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.sums import PLAIN
from dothall.core.words import say
from dothall.questions.attempts import Attempt
from dothall.questions.question import Exercise, Question
from dothall.questions.steps_picture import describe
from dothall.questions.topics import LEVELS
from dothall_page.actions import Action
from dothall_page.board.cursor import BOARD_ACTIONS, Cursor, KeyIn, MoveCursor, board_key
from dothall_page.board.keypad import quiz_keypad, quiz_line
from dothall_page.routing import Region, ScreenPart
from dothall_page.widgets.board import floor
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import controls, stage, status_line

QUESTION_INPUTS = KindFiles["Answering"]("dothall_page.board.questions")


class PickAnswer(Action):
    once = True
    answer: str


class NextQuestion(Action):
    once = True


@QUESTION_INPUTS.register(Question)
class Answering(ScreenPart):
    """This offers the keypad for a quiz, or a button for each choice. A subclass can offer more."""

    def __init__(
        self, exercise: Exercise, cursor: Cursor, on_attempt: Callable[[Attempt], None]
    ) -> None:
        self.exercise, self._question = exercise, exercise.question
        self._cursor, self._on_attempt = cursor, on_attempt

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        if self.exercise.done:
            return NextQuestion() if key == "Enter" else None
        return board_key(key, point, self._question.grid, keying=bool(self.exercise.quiz))

    def act(self, action: Action) -> bool:
        ours = isinstance(action, (*BOARD_ACTIONS, PickAnswer))
        if isinstance(action, MoveCursor):
            self._cursor.move_to(action.point)
        elif ours and not self.exercise.done:
            self._take(action)
        return ours

    def _take(self, action: Action) -> None:
        """React to a tap, a drag, a key or a button while the question is open."""
        match action:
            case KeyIn(key) if self.exercise.quiz:
                self.exercise, attempt = self.exercise.keyed(key)
                if attempt:
                    self._on_attempt(attempt)
            case PickAnswer(answer):
                self._answer(answer)

    def _answer(self, answer: str) -> None:
        self.exercise, attempt = self.exercise.answered(answer)
        self._on_attempt(attempt)

    def _targets(self) -> Region | None:
        """Return the layer that takes taps on the hall, if the question is answered there."""
        return None

    def _offers(self) -> list[Markup]:
        choices = self._question.choices().items()
        return [tool(label, PickAnswer(answer)) for answer, label in choices]

    def _tools(self) -> list[Markup]:
        return []

    def _line(self, notation: str, advice: str) -> Region:
        exercise = self.exercise
        spoken = "" if exercise.misses else describe(self._question.steps)
        if exercise.quiz:
            return quiz_line(exercise.quiz, notation, "" if exercise.quiz.typed else spoken, advice)
        if not exercise.misses:
            return status_line(say(self._question.asking), advice, spoken=spoken)
        asking, tries = say(self._question.asking), say("Try {number}.", number=exercise.misses + 1)
        return status_line(exercise.reply, asking, "missed", tries, exercise.mistake)

    def stage(
        self,
        name: str,
        title: str,
        options: DrawOptions,
        *,
        top: Sequence[Region | Markup],
        onward: Sequence[Markup],
        way_out: tuple[str, Action],
        praise: str = "",
        advice: str = "",
    ) -> Region:
        """Draw the screen. It shows `advice` until a miss, and offers `onward` at the end."""
        exercise, question = self.exercise, self._question
        # A question is about the rule, so it has numbers. The first level takes no ² for granted.
        if options.notation == PLAIN or (question.level, options.notation) == (LEVELS[0], "roots"):
            options = options._replace(notation="times")
        quiz, shapes = None if exercise.done else exercise.quiz, exercise.shapes(options)
        if praise:
            shapes.append(celebration(question.grid))
        if exercise.done:
            why = question.conclusion(exercise.answer, options.notation)
            line = status_line(praise or say("Yes!"), why, "ended won" if praise else "ended right")
        else:
            line = self._line(options.notation, advice)
        return stage(
            name,
            title,
            top=top,
            line=line,
            picture=floor(question.grid, shapes, describe(question.steps), self._targets()),
            offers=onward if exercise.done else controls(self._offers()),
            tools=quiz_keypad(quiz, *way_out) if quiz else [tool(*way_out, "back"), *self._tools()],
            keying=bool(quiz),
        )


def answering(
    exercise: Exercise, cursor: Cursor, on_attempt: Callable[[Attempt], None]
) -> Answering:
    return QUESTION_INPUTS.maker_for(exercise.question)(exercise, cursor, on_attempt)
