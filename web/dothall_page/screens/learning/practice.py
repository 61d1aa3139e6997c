"""Practice: one question after another, harder as the child succeeds."""

import random
from dataclasses import dataclass, replace

from dothall.grid import Point
from dothall.learning.attempts import Attempt, write_steps
from dothall.learning.comparing import LETTERS, SAME
from dothall.learning.exercise import Exercise
from dothall.learning.practice import make_question
from dothall.learning.steps_picture import describe, gap_between
from dothall.learning.topics import LEVELS, TO_PASS, TOPICS, first_level, next_level
from dothall.markup import Markup, tag
from dothall.pictures.marks import celebration
from dothall.pictures.shapes import DrawOptions
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Back, Drag, Tap
from dothall_page.screens.screen import Completed, Screen, Visit
from dothall_page.state.board_input import BOARD_ACTIONS
from dothall_page.state.cursor import Cursor, KeyIn, MoveCursor, board_key
from dothall_page.state.progress import practice_key, right_in_practice
from dothall_page.state.saves import Saves
from dothall_page.state.settings import Settings
from dothall_page.widgets.board import floor, tap_targets
from dothall_page.widgets.controls import art, tool
from dothall_page.widgets.keypad import keypad, quiz_line
from dothall_page.widgets.play_stage import next_challenge_tool
from dothall_page.widgets.players import plain_badge
from dothall_page.widgets.regions import Region
from dothall_page.widgets.stage import stage, status_line

_SEEDS = 10**9
#: The topics that are answered with the steps' letters.
_PICKING = ("longer", "order")


@dataclass(frozen=True)
class PickStep(Action):
    once = True
    answer: str


class NextQuestion(Action):
    once = True


class PracticeScreen(Screen):
    def __init__(
        self, visit: Visit, which: routes.Practice, cursor: Cursor, saves: Saves, settings: Settings
    ) -> None:
        self._visit, self._cursor, self._saves, self._settings = visit, cursor, saves, settings
        self._missed_in_a_row = 0
        level = which.level or first_level(right_in_practice(saves.progress, which.topic))
        self._ask(replace(which, level=level, seed=which.seed or random.randrange(1, 10**5)))

    def _ask(self, which: routes.Practice) -> None:
        self._which = which
        self._exercise = Exercise.of(make_question(which.topic, which.level, which.seed))
        #: The letters that have been put in order so far.
        self._picked = ""
        self._just_passed = False

    @property
    def route(self) -> routes.Route:
        """A question that has been answered is not asked again after a reload."""
        return self._following if self._exercise.done else self._which

    @property
    def _options(self) -> DrawOptions:
        """The first level never takes ² for granted."""
        options = self._settings.draw_options
        gentle = self._which.level == LEVELS[0] and options.notation == "roots"
        return options._replace(notation="times") if gentle else options

    @property
    def _right(self) -> list[int]:
        return right_in_practice(self._saves.progress, self._which.topic)

    @property
    def _following(self) -> routes.Practice:
        level = next_level(self._which.level, self._right, self._missed_in_a_row)
        return replace(self._which, level=level, seed=self._which.seed % (_SEEDS - 1) + 1)

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        exercise = self._exercise
        if exercise.done:
            return NextQuestion() if key == "Enter" else None
        return board_key(key, point, exercise.question.grid, keying=bool(exercise.quiz))

    def act(self, action: Action) -> None:
        exercise, (topic, _, _, steps) = self._exercise, self._exercise.question
        match action:
            case NextQuestion():
                self._ask(self._following)
            case MoveCursor(point):
                self._cursor.move_to(point)
            case _ if exercise.done:
                pass
            case KeyIn(key) if exercise.quiz:
                self._took(*exercise.keyed(key))
            case KeyIn("Backspace"):
                self._picked = self._picked[:-1]
            case Tap(point, echo=False) if topic in _PICKING:
                gap, number = min((gap_between(point, step), n) for n, step in enumerate(steps))
                if gap < 0.9:
                    self.act(PickStep(LETTERS[number]))
            case PickStep(letter) if letter in self._picked:
                self._picked = self._picked.replace(letter, "")
            case PickStep(letter) if topic == "order":
                self._picked += letter
                if len(self._picked) == len(steps):
                    self._took(*exercise.answered(self._picked))
            case PickStep(answer):
                self._took(*exercise.answered(answer))
            case Tap(point, echo=False) | Drag(_, point) if (
                topic == "beat" and point != steps[0][0]
            ):
                self._took(*exercise.answered(write_steps((steps[0][0], point))))
            case _ if not isinstance(action, BOARD_ACTIONS):
                super().act(action)

    def _took(self, exercise: Exercise, attempt: Attempt | None) -> None:
        self._exercise, self._picked = exercise, ""
        if attempt:
            self._saves.attempts.add(attempt)
        if not exercise.done:
            return
        self._missed_in_a_row = self._missed_in_a_row + 1 if exercise.misses else 0
        key, right = (
            practice_key(self._which.topic, self._which.level),
            self._right[self._which.level - 1],
        )
        if not exercise.misses and right < TO_PASS:
            self._saves.earn({key: right + 1})
            self._just_passed = right + 1 == TO_PASS
        if self._just_passed:
            self._visit.navigator.finish(Completed(key))

    def view(self) -> Region:
        exercise, (topic, level, grid, steps) = self._exercise, self._exercise.question
        title, keying = say(TOPICS[topic][1]), bool(exercise.quiz) and not exercise.done
        shapes = exercise.shapes(self._options)
        if self._just_passed:
            shapes.append(celebration(grid))
        targets = None
        if topic == "beat":
            notes = {steps[0][0]: say("spool"), steps[0][1]: LETTERS[0]}
            targets = tap_targets(grid, notes, self._cursor.on(grid), steps[0][0].__eq__)
        elif topic in _PICKING:
            ends = zip(LETTERS, steps, strict=False)
            notes = {
                end: say("an end of {letter}", letter=one) for one, step in ends for end in step
            }
            targets = tap_targets(grid, notes, self._cursor.on(grid), lambda _: False)
        about = say("Level {number} of {count}", number=level, count=len(LEVELS))
        return stage(
            "practice",
            title,
            top=[plain_badge(title, about, "face-ariadne"), self._stars()],
            line=self._line(),
            picture=floor(grid, shapes, describe(steps), targets),
            offers=self._offers(),
            tools=keypad(Back()) if keying else self._tools(),
            keying=keying,
        )

    def _stars(self) -> Markup:
        """A level's star fills a third at a time."""
        stars = (art("star", f"third-{min(right, TO_PASS)}") for right in self._right)
        spoken = say("{count} of {all} right", count=sum(self._right), all=TO_PASS * len(LEVELS))
        return tag("li", stars, tag("span", spoken, cls="unseen"), cls="badge level-stars")

    def _line(self) -> Region:
        exercise, notation = self._exercise, self._options.notation
        if self._just_passed:
            return status_line(
                say("Yes! A star for your map."), exercise.conclusion(notation), "ended won"
            )
        if exercise.done:
            return status_line(say("Yes!"), exercise.conclusion(notation), "ended right")
        spoken = "" if exercise.misses or self._picked else describe(exercise.question.steps)
        if exercise.quiz:
            return quiz_line(exercise.quiz, notation, "" if exercise.quiz.typed else spoken)
        if self._picked:
            so_far = " < ".join(self._picked.ljust(len(exercise.question.steps), "?"))
            return status_line(so_far, exercise.asking, "sum")
        if not exercise.misses:
            return status_line(exercise.asking, spoken=spoken)
        tries = say("Try {number}.", number=exercise.misses + 1)
        return status_line(exercise.reply, exercise.asking, "missed", tries, exercise.mistake)

    def _offers(self) -> list[Markup]:
        exercise, (topic, level, _, steps) = self._exercise, self._exercise.question
        if self._just_passed:
            more = tool(say("Keep practising"), NextQuestion(), "redo")
            return [more, next_challenge_tool(practice_key(topic, level))]
        if exercise.done:
            return [tool(say("Next"), NextQuestion(), "next", cls="main")]
        if topic not in _PICKING:
            return []
        letters = [
            tool(
                letter,
                PickStep(letter),
                pressed=letter in self._picked if topic == "order" else None,
                cls=f"lettered p{n}",
            )
            for n, letter in enumerate(LETTERS[: len(steps)])
        ]
        return letters if topic == "order" else [*letters, tool(say("The same"), PickStep(SAME))]

    def _tools(self) -> list[Markup]:
        back = tool(say("Back"), Back(), "back")
        if self._which.topic != "order":
            return [back]
        return [back, tool(say("Rub out"), KeyIn("Backspace"), "undo", bool(self._picked))]
