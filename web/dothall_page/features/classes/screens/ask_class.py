"""The teacher sets up a board or a pair of steps here, and puts a quick question about it."""

from dothall.codes import replay
from dothall.core.grid import Point
from dothall.core.links import find_link
from dothall.core.markup import Markup
from dothall.core.pictures.shapes import Circle, DrawOptions, Group
from dothall.core.position import Position
from dothall.core.words import say
from dothall.lab.lab import GRID, Lab
from dothall.lab.picture import draw_lab
from dothall.lessons.quick_questions import quick_questions, read_picture
from dothall.questions.comparing import LETTERS
from dothall.questions.steps_picture import describe
from dothall.registry import FIRST_GAME
from dothall.rooms.protocol import AskTheClass
from dothall_page.actions import Action, Drag, Submit, Tap
from dothall_page.board.cursor import BOARD_ACTIONS, Cursor, MoveCursor, board_key
from dothall_page.board.playable_board import PlayableBoard
from dothall_page.board.players import plain_badge
from dothall_page.board.tools import back_tool
from dothall_page.features.classes.quick_question import notation_in
from dothall_page.features.classes.routes import AskClassRoute, ProjectorRoute
from dothall_page.routing import Region, RoomScreen, Route, Visit, screen_for
from dothall_page.state.games.match import Status
from dothall_page.widgets.board import floor, tap_targets
from dothall_page.widgets.controls import button, page, tool
from dothall_page.widgets.fields import TextBox
from dothall_page.widgets.stage import controls, stage, status_line


class AskAbout(Action):
    code: str


class PasteAPicture(Action):
    once = True
    on: bool


class PutQuestion(Action):
    once = True
    question: str


@screen_for(AskClassRoute)
class AskClassScreen(RoomScreen):
    def __init__(self, visit: Visit, route: AskClassRoute) -> None:
        super().__init__(visit)
        self._cursor = Cursor(self._display)
        self._board = PlayableBoard(
            visit, FIRST_GAME.standard, self._show, asks_sums=False, restyle=self._restyled
        )
        self._show(read_picture(route.code) if route.code else Lab())

    def _restyled(self, options: DrawOptions) -> DrawOptions:
        return options._replace(notation=notation_in(self._session.view["roll"]))

    def _show(self, picture: Lab | Position) -> None:
        self._picture, self._part = picture, None
        #: This end of a step has been tapped, and will move to the next pillar that is tapped.
        self._held: Point | None = None
        if isinstance(picture, Position):
            self._board.start_from(picture)
            self._part = self._board

    @property
    def route(self) -> Route:
        return AskClassRoute(self._session.code, self._picture.code)

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return super().action_for_key(key, point) if self._part else board_key(key, point, GRID)

    def act(self, action: Action) -> None:
        session, lab = self._session, None if self._part else self._picture
        match action, lab:
            case AskAbout(code), _:
                self._show(read_picture(code))
            case PasteAPicture(True), _:
                self._part = TextBox(self._pasted)
            case PasteAPicture(), _:
                self._show(self._picture)
            case PutQuestion(question), _:
                asked = self._visit.on_reply(
                    "ask", lambda _: self._visit.navigator.replace(ProjectorRoute(session.code))
                )
                session.ask(AskTheClass(self._picture.code, question), asked)
            case MoveCursor(point), Lab():
                self._cursor.move_to(point)
            case Drag(start, end), Lab() as lab if start in lab.ends:
                self._show(lab.moved(start, end))
            case Tap(point, echo=False), Lab() as lab if self._held:
                self._show(lab.moved(self._held, point))
            case Tap(point, echo=False), Lab() as lab if point in lab.ends:
                self._held = point
            case _ if self._part or not isinstance(action, BOARD_ACTIONS):
                super().act(action)

    def _pasted(self, text: str) -> None:
        link = find_link(text)
        self._show(read_picture(link.fragment if link else text))

    def view(self) -> Region:
        picture, title = self._picture, say("Ask a question")
        if isinstance(self._part, TextBox):
            box = self._part.view(say("A link to a game, or to the Length Lab"))
            return page(
                "ask-by-link",
                title,
                box,
                button(say("OK"), Submit(), cls="main"),
                back=PasteAPicture(False),
            )
        options, top = (
            self._restyled(DrawOptions()),
            [plain_badge(title, say("Set the picture, and then tap a question."), "face-ariadne")],
        )
        polls = quick_questions(picture, options.notation)
        offers = [tool(poll.asking, PutQuestion(name)) for name, poll in polls.items()]
        if isinstance(picture, Position):
            status = Status(say("Play both sides, up to the position that you want."))
            return self._board.stage(
                "ask-class",
                title,
                top=top,
                status=status,
                offers=controls(offers),
                tools=self._tools(),
            )
        rings = (
            Group((Circle(end, 0.34, "chosen" if end == self._held else "handle"),), f"p{n}")
            for end, n in picture.ends.items()
        )
        notes = {
            end: say("an end of {letter}", letter=LETTERS[n]) for end, n in picture.ends.items()
        }
        targets = tap_targets(GRID, notes, self._cursor.on(GRID), picture.ends.__contains__)
        line = (
            say("Now tap the pillar to move it to.")
            if self._held
            else say("Drag the ends of the steps.")
        )
        drawn = floor(GRID, [*draw_lab(picture, options), *rings], describe(picture.steps), targets)
        return stage(
            "ask-class",
            title,
            top=top,
            line=status_line(line),
            picture=drawn,
            offers=controls(offers),
            tools=self._tools(),
        )

    def _tools(self) -> list[Markup]:
        picture = self._picture
        earlier = replay(picture.code)[-2:-1] if isinstance(picture, Position) else []
        return [
            back_tool(),
            tool(
                say("Two steps"), AskAbout(Lab().code), "pencil", pressed=isinstance(picture, Lab)
            ),
            tool(
                say("Board"),
                AskAbout(FIRST_GAME.standard.code),
                "new",
                pressed=not isinstance(picture, Lab),
            ),
            tool(say("Undo"), AskAbout(earlier[0].code if earlier else ""), "undo", bool(earlier)),
            tool(say("Link"), PasteAPicture(True), "out"),
        ]
