"""A game's progress map: the labyrinth, or a card for each rival and for playing a friend."""

from dataclasses import dataclass

from dothall.core.game import Game
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.registry import variants_of
from dothall_page import routes
from dothall_page.actions import Action
from dothall_page.board.tools import next_challenge_tool
from dothall_page.features.play import stops
from dothall_page.features.play.labyrinth import labyrinth
from dothall_page.features.play.starting import StartGame, start_game
from dothall_page.features.play.stops import card
from dothall_page.features.play.teasers import ToggleSpoiler, teaser_cards
from dothall_page.features.play.who_button import who_button
from dothall_page.platform.clock import Clock
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen, Visit
from dothall_page.state.games.local_games import LocalGames
from dothall_page.state.learners import Learners
from dothall_page.state.progress import together_key
from dothall_page.state.saves import Saves
from dothall_page.widgets.controls import button, page


@dataclass(frozen=True)
class ShowVariant(Action):
    game: str


class MapScreen(Screen):
    def __init__(
        self,
        visit: Visit,
        game: Game,
        games: LocalGames,
        saves: Saves,
        learners: Learners,
        clock: Clock,
    ) -> None:
        self._visit, self._game = visit, game
        self._games, self._saves, self._clock = games, saves, clock
        self._learners = learners
        self._answers_shown = set[str]()

    def act(self, action: Action) -> None:
        match action:
            case StartGame():
                start_game(action, self._games, self._visit)
            case ShowVariant(game):
                self._visit.navigator.replace(routes.Map(game))
            case ToggleSpoiler(board):
                self._answers_shown ^= {board}
            case _:
                super().act(action)

    def view(self) -> Region:
        game, pinned = self._game, self._games.pinned
        variants = [
            button(say(variant.title), ShowVariant(variant.name), pressed=variant is game)
            for variant in variants_of(game)
        ]
        return page(
            "map",
            say(game.title),
            tag("div", variants, cls="choices") if len(variants) > 1 and not pinned else None,
            self._journey() if game.has_journey else self._cards(),
            button(
                say("Choose your own board and players"), routes.SetUp(game.name), picture="new"
            ),
            button(say("Saved games"), routes.SavedGames(), picture="play") if pinned else None,
            button(say("Share and settings"), routes.More(), picture="more"),
            corner=who_button(self._learners.picture),
        )

    def _journey(self) -> list[Markup]:
        game, progress = self._game, self._saves.progress
        first, second, third, last = (stops.against(game, rival, progress) for rival in game.rivals)
        rooms = (
            stops.tutorial(progress),
            first,
            stops.practice(progress),
            second,
            stops.lab(progress),
            stops.together(game, together_key(game.name) in progress),
            stops.puzzles(game, progress, self._clock.today()),
            third,
            last,
        )
        return [next_challenge_tool("", game.name), labyrinth(rooms), card(stops.online(game))]

    def _cards(self) -> list[Markup]:
        game, progress = self._game, self._saves.progress
        if game.rules.players == 1:
            cards = [card(stops.alone(game, progress), "ladder")]
        else:
            rivals = game.rivals if game.rules.players == 2 else ()
            packs = (stops.against(game, rival, progress) for rival in rivals)
            cards = [*map(card, (*packs, stops.together(game), stops.online(game)))]
        cards += teaser_cards(game, progress, self._answers_shown, bool(self._games.pinned))
        if game.open_questions:
            cards.append(card(stops.open_questions(game, progress), "try-it"))
        if game.has_records:
            cards.append(button(say("Show the records"), routes.Records(game.name), picture="cup"))
        if game.puzzles:
            cards.append(card(stops.puzzles(game, progress, self._clock.today())))
        return cards
