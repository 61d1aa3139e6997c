"""This screen takes the code or link of a game from another tablet, or from paper, for review."""

import dothall
from dothall.core.errors import CutShort
from dothall.core.markup import tag
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.actions import Submit
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.puzzles.routes import OpenQuestionRoute
from dothall_page.features.review.routes import PasteRoute, ReviewRoute
from dothall_page.features.review.screens.review import check_reviewable
from dothall_page.routing import (
    CUT_SHORT,
    Outcome,
    PlayOn,
    Region,
    Screen,
    Visit,
    check_pinned,
    screen_for,
)
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import TextBox


@screen_for(PasteRoute)
class PasteScreen(Screen):
    def __init__(self, visit: Visit, route: PasteRoute) -> None:
        super().__init__(visit)
        self._part = self._box = TextBox(self._review)

    def _review(self, text: str) -> None:
        try:
            position, saying = dothall.load(text), ""
        except CutShort as cut:
            position, saying = dothall.load(cut.code), say(CUT_SHORT)
        check_pinned(position, self._games.pinned)
        check_reviewable(position)
        screen = OpenQuestionRoute if GAMES[position.game].sets_a_record(position) else ReviewRoute
        self._visit.navigator.go(screen(code=position.code), saying)

    def returned(self, outcome: Outcome) -> None:
        if isinstance(outcome, PlayOn):
            self._games.play_on(*outcome)
            self._visit.navigator.go(PlayRoute())

    def view(self) -> Region:
        return page(
            "paste",
            say("Where did it turn?"),
            tag("p", say("Paste a game’s link, or type its moves like this:")),
            tag("code", "ariadne:5x5:b3,c1,a4,b5,b2,e2"),
            self._box.view(say("Link or code")),
            button(say("Review it"), Submit(), picture="look", cls="main"),
        )
