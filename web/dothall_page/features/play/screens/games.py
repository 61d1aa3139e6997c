"""The menu has one large Play for the journey, and a picture for everything else to play."""

from collections.abc import Iterator

from dothall.core.game import Game
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.registry import FIRST_GAME, GAMES, variants_of
from dothall_page.features.book.routes import BookRoute
from dothall_page.features.classes.routes import MyClassesRoute, NewClassRoute
from dothall_page.features.learners.routes import MoreRoute, WhoRoute
from dothall_page.features.lesson_editor.routes import LessonsRoute
from dothall_page.features.pit.routes import PitMenuRoute
from dothall_page.features.play.hooks import PlayHooks
from dothall_page.features.play.journey_map import WingPicture
from dothall_page.features.play.pitch import pitch, star_count
from dothall_page.features.play.routes import GamesRoute, MapRoute, SavedGamesRoute
from dothall_page.features.practice.routes import LabRoute, PracticeRoute
from dothall_page.features.puzzles.routes import PuzzleRoute
from dothall_page.features.review.routes import PasteRoute
from dothall_page.features.rooms.routes import JoinRoute, RoomRoute
from dothall_page.features.teachers.routes import TeachersRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.state.journey import wing_ahead
from dothall_page.state.progress import puzzle_key
from dothall_page.state.roles import pupils_class
from dothall_page.widgets.board import cover_picture
from dothall_page.widgets.controls import art, button, offline_mark, page, way_back_button


@screen_for(GamesRoute)
def open_home(visit: Visit, route: GamesRoute) -> Screen | Route:
    pinned = visit.shared.games.pinned
    return MapRoute(pinned.name) if pinned else HomeScreen(visit)


class HomeScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._their_class, self._hooks = pupils_class(self._store), visit.shared.hooks_of(PlayHooks)

    @property
    def parent(self) -> Route | None:
        return self._visit.navigator.sent_to

    @property
    def look(self) -> str:
        return FIRST_GAME.look

    def view(self) -> Region:
        progress, picture = self._saves.progress, self._tablet.learners.picture
        room = self._hooks.next_room
        wing = wing_ahead(room)
        strip = WingPicture(wing, progress, room, f"me-{picture}").strip()
        to_the_map = button((strip, tag("b", say("My journey"))), MapRoute(), cls="glimpse")
        sections = (
            tag("div", self._set_for_them(), cls="shortcuts"),
            tag("section", to_the_map, pitch(FIRST_GAME, self._hooks), cls="opener onward"),
            tag("div", self._tiles(), cls="game-tiles"),
            tag("div", self._together(), self._extras(), cls="small-doors"),
        )
        corner = star_count(progress), who_button(picture)
        return page("home", "Dot Hall", sections, offline_mark(), corner=corner)

    def _set_for_them(self) -> Iterator[Markup | None]:
        """Offer what a teacher has set, which comes before anything else."""
        yield way_back_button(self._visit.navigator.sent_to)
        if self._their_class and not self._visit.shared.device.packaging.one_file:
            yield button(
                say("My class"), RoomRoute(self._their_class), picture="teacher", cls="main"
            )

    def _tiles(self) -> Iterator[Markup]:
        games = [game for game in GAMES.values() if variants_of(game)[0] is game]
        yield from (_game_tile(game) for game in games if game.rules.players > 1)
        yield _tile(art("cover-pit"), say("Snakepit"), PitMenuRoute(), "pit")
        yield from (_game_tile(game) for game in games if game.rules.players == 1)
        todays = PuzzleRoute.of_the_day(FIRST_GAME, self._clock.today())
        solved = puzzle_key(todays.game, todays.grade, todays.seed) in self._saves.progress
        picture = _calendar(todays.seed % 100), art("star", "star") if solved else None
        yield _tile(picture, say("Puzzle of the day"), todays, "daily")
        stickers = self._saves.stickers
        picture = art("face-book"), tag("small", stickers, cls="collected") if stickers else None
        yield _tile(picture, say("The Book of Steps"), BookRoute(), "book")

    @property
    def _has_classes(self) -> bool:
        return not (self._visit.shared.device.packaging.one_file or self._settings.for_pupils)

    def _together(self) -> Iterator[Markup]:
        if not self._visit.shared.device.packaging.one_file:
            yield button(say("Join a room"), JoinRoute(), picture="out")
        if not self._settings.for_pupils:
            yield button(say("For teachers"), TeachersRoute(), picture="teacher")
            yield button(say("Lessons"), LessonsRoute(), picture="rules")
        if self._has_classes:
            yield button(say("Open a class"), NewClassRoute(), picture="map")
            yield button(say("My classes"), MyClassesRoute(), picture="cup")

    def _extras(self) -> Iterator[Markup]:
        yield button(say("Practice"), PracticeRoute("longer"), picture="new")
        yield button(say("Length Lab"), LabRoute(), picture="help")
        yield button(say("Saved games"), SavedGamesRoute(), picture="play")
        yield button(say("Review a game"), PasteRoute(), picture="look")
        yield button(say("Share and settings"), MoreRoute(), picture="more")


def _game_tile(game: Game) -> Markup:
    return _tile(cover_picture(game), say(game.title), MapRoute(game.name), game.look)


def _tile(picture: Content, title: str, route: Route, look: str) -> Markup:
    return button((tag("b", title), " ", picture), route, cls="game-tile", data_look=look)


def _calendar(day: int) -> Markup:
    leaf = tag("use", href="#calendar"), tag("text", day, y=24, font_size=32, cls="date")
    return tag("svg", leaf, viewBox="-40 -40 80 80", cls="face", aria_hidden="true")


def who_button(picture: str) -> Markup:
    label = art(f"me-{picture}"), tag("span", say("Who is playing?"))
    return button(label, WhoRoute(), cls="who-button")
