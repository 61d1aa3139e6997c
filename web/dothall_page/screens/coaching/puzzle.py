"""One step wins: find it."""

from dataclasses import dataclass, replace
from typing import Any

from dothall.game import Puzzle
from dothall.grid import Point, move_points
from dothall.learning.attempts import Attempt
from dothall.markup import Markup
from dothall.pictures.marks import coordinates, somewhere_near, suggestion
from dothall.pictures.shapes import Circle, Shape
from dothall.position import Position
from dothall.registry import DAEDALUS, GAMES
from dothall.words import say, say_count
from dothall_page import routes
from dothall_page.actions import Action, Back, PrintPosition, ToggleHelp
from dothall_page.platform.clock import Clock
from dothall_page.routes.journey import puzzle_challenge
from dothall_page.screens.screen import Completed, Screen, Visit
from dothall_page.state.board_input import BOARD_ACTIONS, BoardInput
from dothall_page.state.local_games import LocalGames
from dothall_page.state.match import News, Player
from dothall_page.state.progress import next_puzzle, puzzle_key
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.state.saves import Saves
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import button, tool
from dothall_page.widgets.play_stage import help_tool, hint_tool, next_challenge_tool, play_stage
from dothall_page.widgets.players import badge, plain_badge
from dothall_page.widgets.regions import Region

# The puzzle of the day has the date for its seed.
_FIRST_DATE = 10**7


@dataclass(frozen=True)
class ChooseGrade(Action):
    grade: int


class NextPuzzle(Action):
    once = True


class RetryPuzzle(Action):
    pass


class PuzzleHint(Action):
    once = True


class PlayItOut(Action):
    pass


class PuzzleScreen(Screen):
    def __init__(
        self,
        visit: Visit,
        which: routes.Puzzle,
        board_input: BoardInput,
        games: LocalGames,
        saves: Saves,
        settings: Settings,
        clock: Clock,
    ) -> None:
        puzzles = GAMES[which.game].puzzles
        assert puzzles
        self._visit, self._which, self._input, self._puzzles = visit, which, board_input, puzzles
        self._games, self._saves, self._settings, self._clock = games, saves, settings, clock
        self._key = puzzle_key(which.game, which.grade, which.seed)
        self._puzzle: Puzzle[Any] | None = None
        self._hints = self._misses = 0

    @property
    def _tried(self) -> tuple[str, ...]:
        """The child's move, and then the reply that beats it."""
        return (
            self._input.position.moves[len(self._puzzle.position.moves) :] if self._puzzle else ()
        )

    @property
    def _solved(self) -> bool:
        return self._puzzle is not None and self._tried == (self._puzzle.answer,)

    def start(self) -> None:
        if not self._puzzle:
            making = self._puzzles.make(self._which.grade, self._which.seed)
            self._visit.tasks.work("puzzle", making, self._set)
        elif len(self._tried) == 1 and not self._solved:
            self._answer_back()

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return self._input.action_for_key(key, point)

    def act(self, action: Action) -> None:
        navigator, which, position = self._visit.navigator, self._which, self._input.position
        match action:
            case _ if isinstance(action, BOARD_ACTIONS):
                if after := self._input.act(action, bool(self._puzzle) and not self._tried):
                    self._moved(after)
            case RetryPuzzle() if self._puzzle:
                self._visit.tasks.cancel("reply")
                self._set(self._puzzle)
            case ChooseGrade(grade):
                seed = next_puzzle(self._saves.progress, which.game, grade)
                navigator.replace(
                    which if grade == which.grade else replace(which, grade=grade, seed=seed)
                )
            case PuzzleHint():
                self._hints += 1
                self._input.start_from(position)
            case NextPuzzle():
                first = which.seed + 1 if which.seed < _FIRST_DATE else 1
                seed = next_puzzle(self._saves.progress, which.game, which.grade, first)
                navigator.replace(replace(which, seed=seed))
            case PlayItOut():
                seats = (DAEDALUS.name, PERSON) if position.player == 0 else (PERSON, DAEDALUS.name)
                self._games.begin(SavedGame.at(position, seats))
                navigator.go(routes.Play())
            case ToggleHelp():
                self._settings.toggle_help()
            case PrintPosition():
                navigator.go(routes.Print(position.code))
            case _:
                super().act(action)

    def _set(self, puzzle: Puzzle[Any]) -> None:
        self._puzzle = puzzle
        self._input.start_from(puzzle.position)

    def _moved(self, after: Position) -> None:
        question = self._input.position.code
        self._saves.attempts.add(
            Attempt("puzzle", question, after.moves[-1], self._misses + self._hints)
        )
        self._input.start_from(after)
        if self._solved:
            self._saves.earn({self._key: 1})
            self._visit.navigator.finish(Completed(self._key))
        else:
            self._misses += 1
            self._answer_back()

    def _answer_back(self) -> None:
        tasks, position = self._visit.tasks, self._input.position

        def found(reply: str) -> None:
            tasks.later("reply", 700, lambda: self._input.start_from(position.play(reply)))

        tasks.work("reply", self._puzzles.refute(position), found)

    def view(self) -> Region:
        which, options = self._which, self._settings.draw_options
        today = replace(which, room="") == routes.Puzzle.of_the_day(
            GAMES[which.game], self._clock.today()
        )
        title = say("Puzzle of the day") if today else say("Puzzle {number}", number=which.seed)
        about = say("solved") if self._key in self._saves.progress else "★" * which.grade
        seat = self._puzzle.position.player if self._puzzle else 0
        rules = tool(say("Rules"), routes.Rules(which.room, which.game), "rules")
        tools = [tool(say("Back"), Back(), "back"), rules]
        if not which.room:
            games = tool(say("Games"), routes.Games(), "map")
            tools = [games, help_tool(options), rules, tool(say("Print"), PrintPosition(), "print")]
        calling = "main" if self._solved and which.room else None
        tools.append(
            tool(say("Next"), NextPuzzle(), "next", cls=calling, spoken=say("Next puzzle"))
        )
        # Each player's ladder stands under their own side.
        own, other = (
            badge(self._input.position, seat, Player(say("You"))),
            plain_badge(title, about),
        )
        return play_stage(
            "puzzle",
            title,
            self._input,
            options,
            top=[own, other] if seat == 0 else [other, own],
            news=self._news(),
            marks=self._marks(),
            offers=self._offers(),
            tools=tools,
        )

    def _offers(self) -> list[Markup]:
        if self._tried and not self._solved:
            return [tool(say("Try again"), RetryPuzzle(), "undo", cls="main")]
        playable = self._which.game in DAEDALUS.games and not self._which.room
        if self._solved and playable:
            onward = next_challenge_tool(puzzle_challenge(self._which.grade), self._which.game)
            play = tool(say("Play it out"), PlayItOut(), "play")
            return [onward] if self._input.position.over else [play, onward]
        grades = [
            button(
                "★" * grade,
                ChooseGrade(grade),
                pressed=grade == self._which.grade,
                aria_label=say("Grade {number}", number=grade),
            )
            for grade in self._puzzles.grades
        ]
        return grades if self._tried else [hint_tool(PuzzleHint(), bool(self._puzzle)), *grades]

    def _marks(self) -> list[Shape]:
        position, guide = self._input.position, self._input.guide
        if len(self._tried) > 1:
            reply = Circle(move_points(self._tried[1])[-1], 0.33, "pointed-out")
            return [coordinates(position.grid), reply]
        if self._tried or not (self._puzzle and self._hints):
            return []
        course = guide.course(position, self._puzzle.answer)
        if self._hints == 1:
            return [somewhere_near(position.grid, course[-1])]
        return [coordinates(position.grid), suggestion(course)]

    def _news(self) -> News:
        if not self._puzzle:
            return News(say("Working it out…"))
        if self._solved:
            return News(say("Yes! That is the only step that wins."), won=True)
        if len(self._tried) > 1:
            return News(
                say("Not that one."),
                say("The ringed reply, {move}, beats it.", move=self._tried[1]),
            )
        if self._tried:
            return News(say("Hmm…"))
        if self._hints == 1:
            return News(say("Look in the shaded part."), say("Tap Hint again for more."))
        if self._hints:
            return News(say("Try the star: {move}.", move=self._puzzle.answer))
        depth = say_count(
            "It leaves the other thread stuck at once.",
            "The win takes {count} of your steps.",
            self._which.grade,
        )
        return News(say("One step wins: find it."), depth)
