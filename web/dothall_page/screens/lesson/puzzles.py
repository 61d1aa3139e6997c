"""A set number of the pupil's own puzzles."""

from typing import Any

from dothall.game import Puzzle
from dothall.grid import Point, move_points
from dothall.lessons.marking import STUCK
from dothall.lessons.questions import puzzle_for
from dothall.markup import Markup
from dothall.pictures.marks import coordinates, somewhere_near, suggestion
from dothall.pictures.shapes import Circle, Shape
from dothall.position import Position
from dothall.words import say, say_count
from dothall_page.actions import Action
from dothall_page.screens.lesson.errand import TaskErrand
from dothall_page.screens.lesson.task_screen import TaskScreen
from dothall_page.screens.screen import Visit
from dothall_page.state.answering import NextQuestion
from dothall_page.state.board_input import BOARD_ACTIONS, BoardInput
from dothall_page.state.match import News, Player
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import tool
from dothall_page.widgets.play_stage import play_stage
from dothall_page.widgets.players import badge
from dothall_page.widgets.regions import Region


class PuzzlesScreen(TaskScreen):
    """There is no Hint to press, which would spoil a first try. Help comes after misses."""

    def __init__(
        self, visit: Visit, errand: TaskErrand, settings: Settings, board_input: BoardInput
    ) -> None:
        super().__init__(visit, errand, settings)
        self._input = board_input

    def _take_up(self) -> None:
        self._set(min(max(len(self._errand.work.rounds), 1), self._errand.task.goal) - 1)

    def _set(self, number: int) -> None:
        errand = self._errand
        self._number, self._round = number, errand.round(number)
        self._puzzle: Puzzle[Any] | None = None
        making = puzzle_for(errand.task.shifted(self._round.shift), errand.seed, number)
        self._visit.tasks.work("puzzle", making, self._made)

    def _made(self, puzzle: Puzzle[Any]) -> None:
        self._puzzle = puzzle
        self._input.start_from(
            puzzle.position.play(puzzle.answer) if self._solved else puzzle.position
        )
        if self._solved and not self._last:
            self._set(self._number + 1)

    @property
    def _last(self) -> bool:
        return self._number + 1 == self._errand.task.goal

    @property
    def _solved(self) -> bool:
        return self._puzzle is not None and self._puzzle.answer in self._round.answers

    @property
    def _tried(self) -> tuple[str, ...]:
        """The pupil's move, and then the reply that beats it."""
        return (
            self._input.position.moves[len(self._puzzle.position.moves) :] if self._puzzle else ()
        )

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return self._input.action_for_key(key, point)

    def act(self, action: Action) -> None:
        if isinstance(action, NextQuestion):
            self._visit.tasks.cancel("puzzle")
            if self._puzzle:
                self._made(self._puzzle)
        elif not isinstance(action, BOARD_ACTIONS):
            super().act(action)
        elif after := self._input.act(action, bool(self._puzzle) and not self._tried):
            self._moved(after)

    def _moved(self, after: Position) -> None:
        assert self._puzzle
        move, tasks, puzzles = after.moves[-1], self._visit.tasks, self._errand.task.game.puzzles
        misses = None if move == self._puzzle.answer else len(self._round.answers)
        self._round = self._errand.tried(self._number, self._round, move, misses)
        self._up_to_date()
        self._input.start_from(after)

        def found(reply: str) -> None:
            tasks.later("puzzle", 700, lambda: self._input.start_from(after.play(reply)))

        if puzzles and not self._solved:
            tasks.work("puzzle", puzzles.refute(after), found)

    def view(self) -> Region:
        errand, seat = self._errand, self._puzzle.position.player if self._puzzle else 0
        own = badge(self._input.position, seat, Player(say("You")))
        other = errand.badge(f"{self._number + 1}/{errand.task.goal}")
        return play_stage(
            "lesson-puzzle",
            errand.task.title,
            self._input,
            self._settings.draw_options,
            top=[own, other] if seat == 0 else [other, own],
            news=self._news(),
            marks=self._marks(),
            offers=self._offers(),
            tools=[errand.way_out()],
        )

    def _offers(self) -> list[Markup]:
        if self._solved and self._last:
            return [self._errand.onward()]
        if self._solved:
            return [tool(say("Next puzzle"), NextQuestion(), "next", cls="main")]
        return [tool(say("Try again"), NextQuestion(), "undo", cls="main")] if self._tried else []

    def _marks(self) -> list[Shape]:
        position, misses = self._input.position, len(self._round.answers)
        if len(self._tried) > 1:
            reply = Circle(move_points(self._tried[1])[-1], 0.33, "pointed-out")
            return [coordinates(position.grid), reply]
        if self._tried or not self._puzzle or misses < STUCK - 1:
            return []
        course = self._input.guide.course(position, self._puzzle.answer)
        if misses < STUCK:
            return [somewhere_near(position.grid, course[-1])]
        return [coordinates(position.grid), suggestion(course)]

    def _news(self) -> News:
        misses = len(self._round.answers)
        if not self._puzzle:
            return News(say("Working it out…"))
        if self._solved:
            return News(say("Yes! That is the only step that wins."), won=True)
        if len(self._tried) > 1:
            beaten = say("The ringed reply, {move}, beats it.", move=self._tried[1])
            return News(say("Not that one."), beaten)
        if self._tried:
            return News(say("Hmm…"))
        if misses >= STUCK:
            return News(say("Try the star: {move}.", move=self._puzzle.answer))
        if misses == STUCK - 1:
            return News(say("Look in the shaded part."))
        depth = say_count(
            "It leaves the other thread stuck at once.",
            "The win takes {count} of your steps.",
            self._puzzle.grade,
        )
        return News(say("One step wins: find it."), self._errand.words or depth)
