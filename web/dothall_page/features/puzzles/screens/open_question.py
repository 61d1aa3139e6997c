"""This screen poses a board whose best score is unknown, or shows a finished game to be kept."""

from dothall.best_scores import BestScore, record_for
from dothall.codes import load
from dothall.core.markup import Content, Markup, tag
from dothall.core.pictures.marks import celebration
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.actions import Action
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.puzzles.routes import OpenQuestionRoute, RecordsRoute
from dothall_page.routing import Region, Route, Screen, Visit, markup_of, screen_for
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.own_records import own_record
from dothall_page.widgets.board import board
from dothall_page.widgets.controls import button, page, tool
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning
from dothall_page.widgets.qr import qr_svg


class HaveAGo(Action):
    once = True


@screen_for(OpenQuestionRoute)
def open_question(visit: Visit, route: OpenQuestionRoute) -> Screen | Route | None:
    position = load(route.code)
    if not position.moves:
        position = own_record(visit.shared.saves.progress, position.board) or position
    if (record := record_for(position)) and (record.open or position.over):
        return OpenQuestionScreen(visit, position, record)
    return RecordsRoute(position.game) if record and not route.room else None


class OpenQuestionScreen(Screen):
    def __init__(self, visit: Visit, position: Position, record: BestScore) -> None:
        super().__init__(visit)
        self._position, self._record, self._size = position, record, position.grid.label
        #: In a room, there is no offer to play or to print, since either would mean leaving it.
        self._in_a_room = bool(visit.shared.session)
        self._game = GAMES[position.game]
        self._words = self._game.guide.score_words
        #: An unfinished game scores nothing.
        self._score = (position.score or 0) if position.over else 0
        self._beats = self._score > record.score

    def act(self, action: Action) -> None:
        if isinstance(action, HaveAGo):
            games, start = self._games, self._position.start(self._position.grid)
            begun = (game for game in games.saved() if game.board == start.board)
            if unfinished := next((game for game in begun if game.in_progress), None):
                games.resume(unfinished)
            else:
                games.begin(SavedGame.at(start, (PERSON,)))
            self._visit.navigator.go(PlayRoute())
        else:
            super().act(action)

    def view(self) -> Region:
        title = say("Open question") if self._record.open else say("Record")
        title, picture = say("A new record!") if self._beats else title, self._picture()
        if not self._score:
            cut = say("This game is not finished. If it came in a link, part may be missing.")
            warning = tag("p", cut, cls="prompt warning") if self._position.moves else None
            return page("open-question", title, warning, _beside(picture, self._question()))
        # A file has no link, but a game's code can be pasted into any copy.
        link = self._addresses.shared(OpenQuestionRoute(code=self._position.code), {})
        made = say("{score} on {size}", score=self._words(self._score), size=self._size)
        return page(
            "open-question",
            title,
            _beside(picture, tag("h2", made), self._verdict(), self._ways_to_keep(made, link)),
            local_warning(link) if link else None,
            _beside(qr_svg(link, say("QR code")) if link else None, self._question()),
        )

    def _picture(self) -> Markup:
        position = self._position if self._position.moves else self._record.example
        shapes = self._game.guide.shapes(position, DrawOptions(still=True))
        confetti = [celebration(position.grid)] if self._beats else []
        caption = f"{say(self._game.title)} {position.grid.label}"
        if not self._position.moves:
            caption += f". {say('Our best: {score}.', score=self._words(self._record.score))}"
        drawn = markup_of(board(position, [*shapes, *confetti], None))
        return tag("figure", drawn, tag("figcaption", caption))

    def _verdict(self) -> Content:
        record = self._record
        lines = [say("Every move has been checked against the rules.")]
        if self._score <= record.score:
            lines.append(say("The record: {record}.", record=record.standing))
        else:
            lines.append(say("Our computer only found {number}.", number=record.score))
        if record.score < self._score == record.bound:
            lines.append(say("That answers the question. Nobody can do better!"))
        return tag("p", " ".join(lines))

    def _question(self) -> Content:
        best, bound = max(self._score, self._record.score), self._record.bound
        if best >= bound:
            return None
        asked = say("Can you make {score} on {size}?", score=self._words(best + 1), size=self._size)
        known = say(
            "We do not know if it can be done. We proved that more than {number} is impossible.",
            number=bound,
        )
        go = tool(say("Have a go"), HaveAGo(), "play", cls=None if self._score else "main")
        return (
            tag("h2", asked),
            tag("p", known),
            None if self._score else tag("p", say("Beat our best, and you get a link to keep.")),
            None if self._in_a_room else go,
        )

    def _ways_to_keep(self, made: str, link: str) -> Content:
        code = self._position.code
        title = f"{say('A new record!')} {made}" if self._beats else made
        paper = PrintRoute(code, (("sheet", "position"), ("title", title), ("with", "names")))
        return (
            tag("p", say("Show your teacher! Copy this to keep it: the whole game is in it.")),
            copy_field(say("Link") if link else say("Game code"), "link", link or code),
            None if self._in_a_room else button(say("Print"), paper, picture="print"),
        )


def _beside(picture: Content, *words: Content) -> Markup:
    return tag("div", picture, tag("div", words) if any(words) else None, cls="with-picture")
