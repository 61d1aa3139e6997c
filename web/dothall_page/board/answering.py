"""What a child is in the middle of on a question: keying a number, or putting letters in order."""

from collections.abc import Callable

from dothall.core.grid import Point
from dothall.questions.attempts import Attempt, write_steps
from dothall.questions.comparing import LETTERS
from dothall.questions.exercise import Exercise
from dothall.questions.steps_picture import gap_between
from dothall_page.actions import Action, Drag, Tap
from dothall_page.board.cursor import BOARD_ACTIONS, Cursor, KeyIn, MoveCursor, board_key

#: The topics that are answered with the steps' letters.
PICKING = ("longer", "order")


class PickStep(Action):
    once = True
    answer: str


class NextQuestion(Action):
    once = True


class Answering:
    aiming = False

    def __init__(
        self, exercise: Exercise, cursor: Cursor, on_attempt: Callable[[Attempt], None]
    ) -> None:
        self.exercise, self.cursor, self._on_attempt = exercise, cursor, on_attempt
        #: The letters that have been put in order so far.
        self.picked = ""

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        exercise = self.exercise
        if exercise.done:
            return NextQuestion() if key == "Enter" else None
        return board_key(key, point, exercise.question.grid, keying=bool(exercise.quiz))

    def act(self, action: Action) -> bool:
        if (ours := isinstance(action, (*BOARD_ACTIONS, PickStep))) and (
            attempt := self._take(action)
        ):
            self._on_attempt(attempt)
        return ours

    def _take(self, action: Action) -> Attempt | None:
        """The answer, once one has been given."""
        exercise, (topic, _, _, steps) = self.exercise, self.exercise.question
        attempt = None
        match action:
            case MoveCursor(point):
                self.cursor.move_to(point)
            case _ if exercise.done:
                pass
            case KeyIn(key) if exercise.quiz:
                self.exercise, attempt = exercise.keyed(key)
            case KeyIn("Backspace"):
                self.picked = self.picked[:-1]
            case Tap(point, echo=False) if topic in PICKING:
                gap, number = min((gap_between(point, step), n) for n, step in enumerate(steps))
                attempt = self._take(PickStep(LETTERS[number])) if gap < 0.9 else None
            case PickStep(letter) if letter in self.picked:
                self.picked = self.picked.replace(letter, "")
            case PickStep(letter) if topic == "order":
                self.picked += letter
                attempt = self._answer(self.picked) if len(self.picked) == len(steps) else None
            case PickStep(answer):
                attempt = self._answer(answer)
            case Tap(point, echo=False) | Drag(_, point) if (
                topic == "beat" and point != steps[0][0]
            ):
                attempt = self._answer(write_steps((steps[0][0], point)))
        return attempt

    def _answer(self, answer: str) -> Attempt:
        self.exercise, attempt = self.exercise.answered(answer)
        self.picked = ""
        return attempt
