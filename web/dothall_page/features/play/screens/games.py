"""The home screen: every game, Ariadne's String first."""

from dothall.core.game import Game
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.registry import FIRST_GAME, GAMES, variants_of
from dothall_page import routes
from dothall_page.features.play.who_button import who_button
from dothall_page.platform.clock import Clock
from dothall_page.routes.lessons import Lessons, Teachers
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen
from dothall_page.state.learners import Learners
from dothall_page.widgets.board import cover_picture
from dothall_page.widgets.controls import art, button, offline_mark, page


class HomeScreen(Screen):
    def __init__(
        self,
        clock: Clock,
        learners: Learners,
        own: routes.Route | None,
        has_rooms: bool,
        for_pupils: bool,
        their_class: str,
    ) -> None:
        """`own` is the lesson that this copy of the game opens with, if any."""
        self._clock, self._learners, self._own, self._has_rooms = clock, learners, own, has_rooms
        self._for_pupils, self._their_class = for_pupils, their_class

    def view(self) -> Region:
        covers = (_cover(game) for game in GAMES.values() if variants_of(game)[0] is game)
        words = (
            tag("b", say("Snakepit")),
            " ",
            tag("span", say("Queue jumps and bumps. The last snake alive wins.")),
        )
        pit = button(
            (art("face-curly", "board"), tag("span", words)), routes.PitMenu(), cls="cover"
        )
        todays = routes.Puzzle.of_the_day(FIRST_GAME, self._clock.today())
        has_classes = self._has_rooms and not self._for_pupils
        rooms = (
            button(say("My class"), routes.Room(self._their_class), picture="teacher", cls="main")
            if self._their_class
            else None,
            button(say("Join a room"), routes.Join(), picture="out"),
            button(say("Open a class"), routes.NewClass(), picture="map") if has_classes else None,
        )
        teaching = (
            button(say("For teachers"), Teachers(), picture="teacher"),
            button(say("Lessons"), Lessons(), picture="rules"),
        )
        first = (
            button(say("My lesson"), self._own, picture="play", cls="main") if self._own else None,
            None if self._for_pupils else teaching,
            rooms if self._has_rooms else None,
        )
        extras = (
            button(say("Saved games"), routes.SavedGames(), picture="play"),
            button(say("My classes"), routes.MyClasses(), picture="cup") if has_classes else None,
            button(say("Puzzle of the day"), todays, picture="hint"),
            button(say("Review a game"), routes.Paste(), picture="look"),
            button(say("Length Lab"), routes.Lab(), picture="help"),
            button(say("Practice"), routes.Practice("longer"), picture="new"),
            button(say("Share and settings"), routes.More(), picture="more"),
        )
        sections = (
            tag("div", first, cls="shortcuts"),
            tag("div", covers, pit, cls="covers"),
            tag("div", extras, cls="covers"),
        )
        return page(
            "home", "Dot Hall", sections, offline_mark(), corner=who_button(self._learners.picture)
        )


def _cover(game: Game) -> Markup:
    words = tag("span", tag("b", say(game.title)), " ", tag("span", say(game.blurb)))
    return button((cover_picture(game), words), routes.Map(game.name), cls="cover")
