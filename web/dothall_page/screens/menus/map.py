"""A game's progress map: a pack for each rival, and the boards for playing a friend."""

from collections.abc import Callable
from dataclasses import dataclass

from dothall.game import Game
from dothall.grid import Grid
from dothall.markup import Markup, tag
from dothall.registry import variants_of
from dothall.rivals import Rival
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action
from dothall_page.platform.clock import Clock
from dothall_page.screens.menus.starting import StartGame, start_game
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.local_games import LocalGames
from dothall_page.state.progress import WON, best_key, next_puzzle, pack_key, puzzle_key
from dothall_page.state.saved_game import PERSON
from dothall_page.state.saves import Saves
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.players import best_words
from dothall_page.widgets.regions import Region


@dataclass(frozen=True)
class ShowVariant(Action):
    game: str


class MapScreen(Screen):
    def __init__(
        self, visit: Visit, game: Game, games: LocalGames, saves: Saves, clock: Clock
    ) -> None:
        self._visit, self._game = visit, game
        self._games, self._saves, self._clock = games, saves, clock

    def act(self, action: Action) -> None:
        match action:
            case StartGame():
                start_game(action, self._games, self._visit)
            case ShowVariant(game):
                self._visit.navigator.replace(routes.Map(game))
            case _:
                super().act(action)

    def view(self) -> Region:
        game, pinned = self._game, self._games.pinned
        variants = [
            button(say(variant.title), ShowVariant(variant.name), pressed=variant is game)
            for variant in variants_of(game)
        ]
        cards = [*map(self._pack, game.rivals)] if game.rules.players == 2 else []
        cards += [self._ladder()] if game.rules.players == 1 else self._with_friends()
        if game.has_records:
            cards.append(button(say("Show the records"), routes.Records(game.name), picture="cup"))
        if game.puzzles:
            cards.append(self._puzzles(game.puzzles.grades))
        return page(
            "map",
            say(game.title),
            tag("div", variants, cls="choices") if len(variants) > 1 and not pinned else None,
            cards,
            button(
                say("Choose your own board and players"), routes.SetUp(game.name), picture="new"
            ),
            button(say("Saved games"), routes.SavedGames(), picture="play") if pinned else None,
            button(say("Share and settings"), routes.More(), picture="more"),
        )

    def _with_friends(self) -> list[Markup]:
        game, seats = self._game, (PERSON,) * self._game.rules.players

        def card(title: str, about: str, start: Callable[[str], Action]) -> Markup:
            stops = [
                button(
                    tag("b", grid.label),
                    start(f"{game.name}:{grid}"),
                    cls="stop",
                    aria_label=f"{grid.label} {title}",
                )
                for grid in sorted(game.boards)
            ]
            return _card("face-friends", title, about, stops)

        here = say("Take turns on this tablet.")
        return [
            card(say(game.together), here, lambda board: StartGame(board, seats)),
            card(say("Play online"), say("Each on your own tablet."), routes.NewRoom),
        ]

    def _puzzles(self, grades: tuple[int, ...]) -> Markup:
        game, progress = self._game.name, self._saves.progress

        def stop(puzzle: routes.Puzzle, title: str, about: str) -> Markup:
            cls = "stop won" if puzzle_key(game, puzzle.grade, puzzle.seed) in progress else "stop"
            return button((tag("b", title), " ", tag("small", about)), puzzle, cls=cls)

        todays = routes.Puzzle.of_the_day(self._game, self._clock.today())
        stops = [stop(todays, say("Today"), say("Puzzle of the day"))]
        for grade in grades:
            seed = next_puzzle(progress, game, grade)
            about = say("Puzzle {number}", number=seed)
            stops.append(stop(routes.Puzzle(grade, seed, game), "★" * grade, about))
        return _card("hinted", say("Puzzles"), say("One step wins: find it."), stops)

    def _ladder(self) -> Markup:
        def rung(grid: Grid) -> Markup:
            start, progress = self._game.rules.start(grid), self._saves.progress
            label = tag("b", grid.label), " ", tag("small", best_words(start, progress))
            cls = "stop won" if best_key(start.board) in progress else "stop"
            return button(label, StartGame(start.board, (PERSON,)), cls=cls)

        rungs = [rung(grid) for grid in self._game.boards]
        return _card("star", say("Your best scores"), say(self._game.blurb), rungs, "ladder")

    def _pack(self, rival: Rival) -> Markup:
        stops = [self._stop(rival, grid, seat) for grid, seat in self._game.pack(rival)]
        return _card(f"face-{rival.name}", say(rival.title), say(rival.habit), stops)

    def _stop(self, rival: Rival, grid: Grid, seat: int) -> Markup:
        board = f"{self._game.name}:{grid}"
        seats = (rival.name, PERSON) if seat else (PERSON, rival.name)
        level = self._saves.progress.get(pack_key(board, rival.name, seat), 0)
        order = say("go second") if seat else say("go first")
        label = f"{grid.label} {order}, {say(rival.title)}"
        star = art("star" if level == WON else "hinted", "star") if level else None
        labels = label, say("{game}: won with hints", game=label), say("{game}: won", game=label)
        face = art(self._game.guide.face(seat), f"face p{seat}")
        return button(
            (face, tag("b", grid.label), " ", tag("small", order), star),
            StartGame(board, seats),
            cls="stop won" if level else "stop",
            aria_label=labels[min(level, WON)],
        )


def _card(face: str, title: str, about: str, stops: list[Markup], layout: str = "trail") -> Markup:
    heading = tag("div", art(face), tag("div", tag("h2", title), tag("p", about)), cls="intro")
    return tag("section", heading, tag("div", stops, cls=layout), cls="card")
