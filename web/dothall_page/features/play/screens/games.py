from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.registry import FIRST_GAME, GAMES, variants_of
from dothall_page.features.classes.routes import MyClassesRoute, NewClassRoute
from dothall_page.features.learners.routes import MoreRoute, WhoRoute
from dothall_page.features.lesson_editor.routes import LessonsRoute
from dothall_page.features.pit.routes import PitMenuRoute
from dothall_page.features.play.routes import GamesRoute, MapRoute, SavedGamesRoute
from dothall_page.features.practice.routes import LabRoute, PracticeRoute
from dothall_page.features.puzzles.routes import PuzzleRoute
from dothall_page.features.review.routes import PasteRoute
from dothall_page.features.rooms.routes import JoinRoute, RoomRoute
from dothall_page.features.teachers.routes import TeachersRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.state.roles import pupils_class
from dothall_page.widgets.board import cover_picture
from dothall_page.widgets.controls import art, button, offline_mark, page, way_back_button
from dothall_page.widgets.covers import cover


@screen_for(GamesRoute)
def open_home(visit: Visit, route: GamesRoute) -> Screen | Route:
    pinned = visit.shared.games.pinned
    return MapRoute(pinned.name) if pinned else HomeScreen(visit)


class HomeScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._their_class = pupils_class(self._store)

    @property
    def parent(self) -> Route | None:
        return self._visit.navigator.sent_to

    def view(self) -> Region:
        packaging = self._visit.shared.device.packaging
        covers = [
            cover(cover_picture(game), say(game.title), say(game.blurb), MapRoute(game.name))
            for game in GAMES.values()
            if variants_of(game)[0] is game
        ]
        blurb = say("Queue jumps and bumps. The last snake alive wins.")
        covers.append(cover(art("face-curly", "board"), say("Snakepit"), blurb, PitMenuRoute()))
        todays = PuzzleRoute.of_the_day(FIRST_GAME, self._clock.today())
        has_classes = not (packaging.one_file or self._settings.for_pupils)
        rooms = (
            button(say("My class"), RoomRoute(self._their_class), picture="teacher", cls="main")
            if self._their_class
            else None,
            button(say("Join a room"), JoinRoute(), picture="out"),
            button(say("Open a class"), NewClassRoute(), picture="map") if has_classes else None,
        )
        teaching = (
            button(say("For teachers"), TeachersRoute(), picture="teacher"),
            button(say("Lessons"), LessonsRoute(), picture="rules"),
        )
        first = (
            way_back_button(self._visit.navigator.sent_to),
            None if self._settings.for_pupils else teaching,
            None if packaging.one_file else rooms,
        )
        extras = (
            button(say("Saved games"), SavedGamesRoute(), picture="play"),
            button(say("My classes"), MyClassesRoute(), picture="cup") if has_classes else None,
            button(say("Puzzle of the day"), todays, picture="hint"),
            button(say("Review a game"), PasteRoute(), picture="look"),
            button(say("Length Lab"), LabRoute(), picture="help"),
            button(say("Practice"), PracticeRoute("longer"), picture="new"),
            button(say("Share and settings"), MoreRoute(), picture="more"),
        )
        sections = (
            tag("div", first, cls="shortcuts"),
            tag("div", covers, cls="covers"),
            tag("div", extras, cls="covers"),
        )
        who = who_button(self._tablet.learners.picture)
        return page("home", "Dot Hall", sections, offline_mark(), corner=who)


def who_button(picture: str) -> Markup:
    label = art(f"me-{picture}"), tag("span", say("Who is playing?"))
    return button(label, WhoRoute(), cls="who-button")
