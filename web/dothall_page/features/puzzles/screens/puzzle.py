from dataclasses import replace

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.registry import DAEDALUS, GAMES
from dothall_page.actions import Action
from dothall_page.board.players import plain_badge
from dothall_page.board.puzzle_board import PuzzleBoard
from dothall_page.board.tools import (
    back_tool,
    help_tool,
    hint_tool,
    next_challenge_tool,
    rules_tool,
)
from dothall_page.features.play.routes import GamesRoute, PlayRoute, RulesRoute
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.puzzles.routes import PuzzleRoute
from dothall_page.features.sharing.routes import SharePuzzleRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.journey import ROOMS, look_of
from dothall_page.state.progress import next_puzzle, puzzle_key
from dothall_page.widgets.controls import tool

# The puzzle of the day has the date for its seed.
_FIRST_DATE = 10**7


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


@screen_for(PuzzleRoute)
class PuzzleScreen(Screen):
    def __init__(self, visit: Visit, route: PuzzleRoute) -> None:
        super().__init__(visit)
        game = GAMES[route.game]
        assert game.puzzles
        self._route, self._puzzles, self._hints = route, game.puzzles, 0
        self._key = puzzle_key(route.game, route.grade, route.seed)
        self._part = self._board = PuzzleBoard(visit, game, self._tried)

    def start(self) -> None:
        if not self._board.puzzle:
            making = self._puzzles.make(self._route.grade, self._route.seed)
            self._visit.jobs.work("puzzle", making, self._board.pose)
        self._board.reply_if_wrong()

    def act(self, action: Action) -> None:
        navigator, route, position = self._visit.navigator, self._route, self._board.position
        match action:
            case RetryPuzzle():
                self._board.pose(self._board.puzzle)
            case ChooseGrade(grade):
                seed = next_puzzle(self._saves.progress, route.game, grade)
                other = replace(route, grade=grade, seed=seed)
                navigator.replace(route if grade == route.grade else other)
            case PuzzleHint():
                self._hints += 1
                self._board.start_from(position)
            case NextPuzzle():
                first = route.seed + 1 if route.seed < _FIRST_DATE else 1
                seed = next_puzzle(self._saves.progress, route.game, route.grade, first)
                navigator.replace(replace(route, seed=seed))
            case PlayItOut():
                seats = (DAEDALUS.name, PERSON) if position.player == 0 else (PERSON, DAEDALUS.name)
                self._games.begin(SavedGame.at(position, seats))
                navigator.go(PlayRoute())
            case _:
                super().act(action)

    def _tried(self, move: str) -> None:
        if self._board.solved:
            self._saves.earn({self._key: 1})

    @property
    def look(self) -> str:
        return "daily" if self._is_todays else look_of(self._key) or GAMES[self._route.game].look

    def view(self) -> Region:
        route = self._route
        title = say("Puzzle {number}", number=route.seed)
        if self._is_todays:
            title = say("Puzzle of the day")
        about = say("solved") if self._key in self._saves.progress else "★" * route.grade
        return self._board.stage(
            "puzzle",
            title,
            top=self._board.badges(plain_badge(title, about)),
            status=self._board.status(self._hints, beside_a_hint=say("Tap Hint again for more.")),
            marks=self._board.marks(self._hints),
            offers=self._offers(),
            tools=self._tools(),
        )

    @property
    def _is_todays(self) -> bool:
        todays = PuzzleRoute.of_the_day(GAMES[self._route.game], self._clock.today())
        return replace(self._route, room="") == todays

    @property
    def _leads_to_the_next_puzzle(self) -> bool:
        """Whether it is solved, and has no journey to go back to."""
        return self._board.solved and bool(self._route.room or self._key not in ROOMS)

    def _tools(self) -> list[Markup]:
        route, puzzle = self._route, self._board.puzzle
        rules = rules_tool(RulesRoute(route.room, route.game))
        others = [] if self._leads_to_the_next_puzzle else [_next_tool()]
        for grade in self._puzzles.grades:
            spoken, pressed = say("Grade {number}", number=grade), grade == route.grade
            others.append(tool("★" * grade, ChooseGrade(grade), pressed=pressed, spoken=spoken))
        if route.room:
            return [back_tool(), rules, *others]
        code = (puzzle.position if puzzle else self._board.position).code
        share = SharePuzzleRoute(f"{route.grade}-{route.seed}", code)
        sheet = ("sheet", "puzzles"), ("grade", str(route.grade)), ("start", str(route.seed))
        return [
            tool(say("Games"), GamesRoute(), "map"),
            help_tool(self._board.options),
            rules,
            *others,
            tool(say("Print"), PrintRoute(self._board.position.code, sheet), "print"),
            tool(say("Share"), share, "out", enabled=bool(puzzle)),
        ]

    def _offers(self) -> list[Markup]:
        board, route = self._board, self._route
        if board.tried and not board.solved:
            return [tool(say("Try again"), RetryPuzzle(), "undo", cls="main")]
        if not board.solved:
            return [hint_tool(PuzzleHint(), bool(board.puzzle))]
        onward = next_challenge_tool(self._key, route.game)
        if self._leads_to_the_next_puzzle:
            onward = _next_tool("main")
        if route.game in DAEDALUS.games and not (route.room or board.position.over):
            return [tool(say("Play it out"), PlayItOut(), "play"), onward]
        return [onward]


def _next_tool(cls: str | None = None) -> Markup:
    return tool(say("Next puzzle"), NextPuzzle(), "next", cls=cls)
