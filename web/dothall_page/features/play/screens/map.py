"""A game's map shows a child's progress, as a labyrinth or as a list of cards."""

from dothall.codes import load
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.registry import GAMES, variants_of
from dothall_page.actions import Action
from dothall_page.board.tools import next_challenge_tool
from dothall_page.features.learners.routes import MoreRoute
from dothall_page.features.play import map_cards
from dothall_page.features.play.labyrinth import labyrinth
from dothall_page.features.play.map_cards import ToggleSpoiler, card, teaser_card
from dothall_page.features.play.routes import MapRoute, PlayRoute, SavedGamesRoute, SetUpRoute
from dothall_page.features.play.screens.games import who_button
from dothall_page.features.puzzles.routes import RecordsRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.state.progress import together_key
from dothall_page.widgets.controls import button, page, way_back_button


class ShowVariant(Action):
    game: str


@screen_for(MapRoute)
class MapScreen(Screen):
    def __init__(self, visit: Visit, route: MapRoute) -> None:
        super().__init__(visit)
        self._game, self._answers_shown = GAMES[route.game], set[str]()

    @property
    def parent(self) -> Route | None:
        """Lead back to the game on a page that is pinned to one, since it has no home screen."""
        return PlayRoute() if self._games.pinned else None

    def act(self, action: Action) -> None:
        match action:
            case ShowVariant(game):
                self._visit.navigator.replace(MapRoute(game))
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
            way_back_button(self._visit.navigator.sent_to),
            tag("div", variants, cls="choices") if len(variants) > 1 and not pinned else None,
            self._labyrinth() if game.has_journey else self._cards(),
            button(say("Choose your own board and players"), SetUpRoute(game.name), picture="new"),
            button(say("Saved games"), SavedGamesRoute(), picture="play") if pinned else None,
            button(say("Share and settings"), MoreRoute(), picture="more"),
            corner=who_button(self._tablet.learners.picture),
        )

    def _labyrinth(self) -> list[Markup]:
        game, progress = self._game, self._saves.progress
        packs = (map_cards.against(game, rival, progress) for rival in game.rivals)
        first, second, third, last = packs
        rooms = (
            map_cards.tutorial(progress),
            first,
            map_cards.practice(progress),
            second,
            map_cards.lab(progress),
            map_cards.together(game, together_key(game.name) in progress),
            map_cards.puzzles(game, progress, self._clock.today()),
            third,
            last,
        )
        return [next_challenge_tool("", game.name), labyrinth(rooms), card(map_cards.online(game))]

    def _cards(self) -> list[Markup]:
        game, progress = self._game, self._saves.progress
        if game.rules.players == 1:
            cards = [card(map_cards.alone(game, progress), "ladder")]
        else:
            rivals = game.rivals if game.rules.players == 2 else ()
            packs = (map_cards.against(game, rival, progress) for rival in rivals)
            cards = [*map(card, (*packs, map_cards.together(game), map_cards.online(game)))]
        for teaser in game.teasers:
            # A page that is pinned to one game poses no question about another.
            if not self._games.pinned or load(teaser.board).game == game.name:
                cards.append(teaser_card(teaser, progress, teaser.board in self._answers_shown))
        if game.open_questions:
            cards.append(card(map_cards.open_questions(game, progress), "try-it"))
        if game.has_records:
            cards.append(button(say("Show the records"), RecordsRoute(game.name), picture="cup"))
        if game.puzzles:
            cards.append(card(map_cards.puzzles(game, progress, self._clock.today())))
        return cards
