"""One step wins: find it."""

from dataclasses import dataclass, replace

from dothall.core.grid import Point
from dothall.core.markup import Markup
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import DAEDALUS, GAMES
from dothall_page import routes
from dothall_page.actions import Action, Back, PrintPosition, ToggleHelp
from dothall_page.board.playable_board import BOARD_ACTIONS, BoardInput
from dothall_page.board.players import badge, plain_badge
from dothall_page.board.puzzle_board import PuzzleBoard
from dothall_page.board.tools import help_tool, hint_tool, next_challenge_tool, play_stage
from dothall_page.features.play.journey import puzzle_challenge
from dothall_page.platform.clock import Clock
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Completed, Screen, Visit
from dothall_page.state.games.local_games import LocalGames
from dothall_page.state.games.match import Player
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.progress import next_puzzle, puzzle_key
from dothall_page.state.saves import Saves
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import button, tool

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


class ShareThisPuzzle(Action):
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
        self._board = PuzzleBoard(board_input, visit.tasks)
        self._hints = 0

    def start(self) -> None:
        if not self._board.puzzle:
            making = self._puzzles.make(self._which.grade, self._which.seed)
            self._visit.tasks.work("puzzle", making, self._board.pose)
        self._board.answer_back()

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return self._input.action_for_key(key, point)

    def act(self, action: Action) -> None:
        navigator, which, position = self._visit.navigator, self._which, self._input.position
        match action:
            case _ if isinstance(action, BOARD_ACTIONS):
                if after := self._input.act(action, self._board.takes_a_move):
                    self._moved(after)
            case RetryPuzzle():
                self._board.pose(self._board.puzzle)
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
            case ShareThisPuzzle() if puzzle := self._board.puzzle:
                name = f"{which.grade}-{which.seed}"
                navigator.go(routes.SharePuzzle(name, puzzle.position.code))
            case PrintPosition():
                sheet = {"sheet": "puzzles", "grade": str(which.grade), "start": str(which.seed)}
                navigator.go(routes.Print(position.code, tuple(sheet.items())))
            case _:
                super().act(action)

    def _moved(self, after: Position) -> None:
        self._input.start_from(after)
        if self._board.solved:
            self._saves.earn({self._key: 1})
            self._visit.navigator.finish(Completed(self._key))
        else:
            self._board.answer_back()

    def view(self) -> Region:
        which, options = self._which, self._settings.draw_options
        today = replace(which, room="") == routes.Puzzle.of_the_day(
            GAMES[which.game], self._clock.today()
        )
        title = say("Puzzle of the day") if today else say("Puzzle {number}", number=which.seed)
        about = say("solved") if self._key in self._saves.progress else "★" * which.grade
        seat = self._board.seat
        rules = tool(say("Rules"), routes.Rules(which.room, which.game), "rules")
        tools = [tool(say("Back"), Back(), "back"), rules]
        if not which.room:
            games = tool(say("Games"), routes.Games(), "map")
            tools = [games, help_tool(options), rules, tool(say("Print"), PrintPosition(), "print")]
            tools.append(tool(say("Share"), ShareThisPuzzle(), "out", bool(self._board.puzzle)))
        calling = "main" if self._board.solved and which.room else None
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
            news=self._board.news(self._hints, beside_a_hint=say("Tap Hint again for more.")),
            marks=self._board.marks(self._hints),
            offers=self._offers(),
            tools=tools,
        )

    def _offers(self) -> list[Markup]:
        if self._board.tried and not self._board.solved:
            return [tool(say("Try again"), RetryPuzzle(), "undo", cls="main")]
        playable = self._which.game in DAEDALUS.games and not self._which.room
        if self._board.solved and playable:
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
        return (
            grades
            if self._board.tried
            else [hint_tool(PuzzleHint(), bool(self._board.puzzle)), *grades]
        )
