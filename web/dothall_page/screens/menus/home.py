"""The home screen: every game, Ariadne's String first."""

import dothall
from dothall.game import Game
from dothall.markup import Markup, tag
from dothall.pictures.shapes import DrawOptions
from dothall.registry import GAMES, variants_of
from dothall.words import say
from dothall_page.screens.screen import Screen
from dothall_page.widgets.board import board
from dothall_page.widgets.controls import art, button, offline_mark, page


class HomeScreen(Screen):
    def do_paste(self) -> None:
        def show() -> None:
            from dothall_page.screens.coaching.review import PasteScreen

            self.app.show(PasteScreen(self.app))

        self.app.with_part("search", show)

    def do_lesson(self) -> None:
        def show() -> None:
            from dothall_page.screens.paper.print_screen import LessonPlanScreen

            self.app.show(LessonPlanScreen(self.app))

        self.with_paper(show)

    def view(self) -> Markup:
        covers = (_cover(game) for game in GAMES.values() if variants_of(game)[0] is game)
        words = (
            tag("b", say("Snakepit")),
            " ",
            tag("span", say("Queue jumps and bumps. The last snake alive wins.")),
        )
        pit = button((art("face-curly", "board"), tag("span", words)), "pit", "menu", cls="cover")
        extras = (
            button(say("Join a room"), "lobby", "join", picture="out"),
            button(say("Open a class"), "lobby", "class", picture="map"),
            button(
                say("Puzzle of the day"), "puzzle", f"2-{self.app.device.today()}", picture="hint"
            ),
            button(say("Review a game"), "paste", picture="look"),
            button(say("Lesson plan"), "lesson", picture="rules"),
            button(say("Share and settings"), "more", picture="more"),
        )
        sections = tag("div", covers, pit, cls="covers"), tag("div", extras, cls="covers")
        return page("home", "Dot Hall", sections, offline_mark())


def _cover(game: Game) -> Markup:
    position = dothall.load(f"{game.name}:{game.cover}")
    picture = board(position, game.guide.shapes(position, DrawOptions(still=True)), None)
    words = tag("span", tag("b", say(game.title)), " ", tag("span", say(game.blurb)))
    return button((picture, words), "game", game.name, cls="cover")
