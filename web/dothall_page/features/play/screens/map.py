"""A game's page is its picture, or its journey, and Play. Other ways to play come below."""

from collections.abc import Iterator
from typing import NamedTuple

from dothall.codes import load
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.registry import GAMES, variants_of
from dothall_page.actions import Action
from dothall_page.features.book.routes import BookRoute
from dothall_page.features.learners.routes import MoreRoute
from dothall_page.features.play import map_cards
from dothall_page.features.play.hooks import PlayHooks
from dothall_page.features.play.journey_map import WingPicture
from dothall_page.features.play.map_cards import MapCard, ToggleSpoiler, card, teaser_card
from dothall_page.features.play.pitch import pitch, star_count
from dothall_page.features.play.routes import MapRoute, PlayRoute, SavedGamesRoute, SetUpRoute
from dothall_page.features.play.screens.games import who_button
from dothall_page.features.puzzles.routes import RecordsRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.state.journey import WINGS, wing_ahead
from dothall_page.state.progress import together_key
from dothall_page.widgets.board import cover_picture
from dothall_page.widgets.controls import art, button, page, way_back_button


class ShowVariant(Action):
    game: str


class ShowWing(Action):
    number: int


class OpenWayToPlay(Action):
    number: int


class _Way(NamedTuple):
    """A way to play is one button, which opens its cards."""

    face: str
    title: str
    cards: list[Markup]
    #: This says how much of it the child has won, where that can be counted.
    score: str = ""


@screen_for(MapRoute)
class MapScreen(Screen):
    def __init__(self, visit: Visit, route: MapRoute) -> None:
        super().__init__(visit)
        self._game, self._hooks = GAMES[route.game], visit.shared.hooks_of(PlayHooks)
        self._answers_shown = set[str]()
        # A game for one has no rivals to choose from, so its boards are on show from the start.
        self._way = 0 if self._game.rules.players == 1 else None
        #: Whether the child has just opened that way, so that the page should scroll to it.
        self._just_opened = False

    @property
    def parent(self) -> Route | None:
        """Lead back to the game on a page that is pinned to one, since it has no home screen."""
        return PlayRoute() if self._games.pinned else None

    def start(self) -> None:
        self._wing, self._just_opened = wing_ahead(self._hooks.next_room), False

    def act(self, action: Action) -> None:
        match action:
            case ShowVariant(game):
                self._visit.navigator.replace(MapRoute(game))
            case ShowWing(number):
                self._wing = WINGS[number]
            case OpenWayToPlay(number):
                self._way, self._just_opened = number, True
            case ToggleSpoiler(board):
                self._answers_shown, self._just_opened = self._answers_shown ^ {board}, False
            case _:
                super().act(action)

    @property
    def look(self) -> str:
        return self._wing.look if self._game.duels else self._game.look

    def view(self) -> Region:
        game, pinned = self._game, self._games.pinned
        variants = [
            button(say(variant.title), ShowVariant(variant.name), pressed=variant is game)
            for variant in variants_of(game)
        ]
        others = (
            button(say("Choose your own board and players"), SetUpRoute(game.name), picture="new"),
            button(say("Show the records"), RecordsRoute(game.name), picture="cup")
            if game.has_records
            else None,
            button(say("The Book of Steps"), BookRoute(), picture="rules")
            if game.guide.has_ladder
            else None,
            button(say("Saved games"), SavedGamesRoute(), picture="play") if pinned else None,
            button(say("Share and settings"), MoreRoute(), picture="more"),
        )
        return page(
            "map",
            say(game.title),
            way_back_button(self._visit.navigator.sent_to),
            self._journey() if game.duels else self._picture_and_play(),
            tag("h2", say("More ways to play"), cls="second"),
            self._ways_to_play(),
            tag("div", variants, cls="shortcuts") if len(variants) > 1 and not pinned else None,
            tag("div", others, cls="shortcuts"),
            corner=(star_count(self._saves.progress), who_button(self._tablet.learners.picture)),
        )

    def _picture_and_play(self) -> Markup:
        words = pitch(self._game, self._hooks, tag("p", say(self._game.blurb)))
        return tag("section", cover_picture(self._game), words, cls="opener")

    def _journey(self) -> Markup:
        progress, room = self._saves.progress, self._hooks.next_room
        picture = WingPicture(self._wing, progress, room, f"me-{self._tablet.learners.picture}")
        wings = []
        for number, wing in enumerate(WINGS):
            done = f"{sum(one.is_done(progress) for one in wing.rooms)}/{len(wing.rooms)}"
            label = tag("b", say(wing.title)), " ", tag("small", done)
            shown = wing is self._wing
            wings.append(button(label, ShowWing(number), pressed=shown, data_look=wing.look))
        cheer = say("You have been through the whole labyrinth! Now try its other rivals.")
        above = tag("div", wings, cls="wings"), None if room else tag("p", cheer)
        words = pitch(self._game, self._hooks, above)
        return tag("section", picture.with_buttons(), words, cls="opener journey")

    def _ways_to_play(self) -> list[Markup]:
        ways, buttons = list(self._ways()), []
        if len(ways) == 1:
            return ways[0].cards
        for number, (face, title, _, score) in enumerate(ways):
            label = art(face), tag("b", title), " ", tag("small", score)
            buttons.append(
                button(label, OpenWayToPlay(number), pressed=number == self._way, cls="stop")
            )
        row = tag("div", buttons, cls="ways-to-play")
        if self._way is None:
            return [row]
        return [
            row,
            tag("div", ways[self._way].cards, cls="opened-way", data_reveal=self._just_opened),
        ]

    def _ways(self) -> Iterator[_Way]:
        game, progress, pinned = self._game, self._saves.progress, self._games.pinned
        if game.rules.players == 1:
            yield _way(map_cards.alone(game, progress), "ladder")
        else:
            for rival in game.rivals if game.rules.players == 2 else ():
                yield _way(map_cards.against(game, rival, progress), counted=True)
            tick = "✓" if together_key(game.name) in progress else ""
            yield _way(map_cards.together(game))._replace(score=tick)
            yield _way(map_cards.online(game))
        # A page that is pinned to one game poses no question about another.
        teasers = [one for one in game.teasers if not pinned or load(one.board).game == game.name]
        if teasers:
            cards = [
                teaser_card(one, progress, one.board in self._answers_shown) for one in teasers
            ]
            yield _Way("hinted", say("Challenges"), cards)
        if game.open_questions:
            yield _way(map_cards.open_questions(game, progress), "try-it")
        if game.puzzles:
            yield _way(map_cards.puzzles(game, progress, self._clock.today()))
        if game.duels:
            yield _way(map_cards.practice(progress))


def _way(group: MapCard, layout: str = "trail", counted: bool = False) -> _Way:
    score = f"{sum(one.done for one in group.buttons)}/{len(group.buttons)}" if counted else ""
    return _Way(group.face, group.title, [card(group, layout)], score)
