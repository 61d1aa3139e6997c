"""A table in a room: as a player, as a spectator, or on the teacher's projector."""

from typing import TYPE_CHECKING

from dothall.markup import Content, Markup, tag
from dothall.position import Position
from dothall.registry import GAMES
from dothall.rooms.views import RoomView
from dothall.words import say
from dothall_page.screens.board_screen import BoardScreen
from dothall_page.screens.coaching.review import ReviewScreen
from dothall_page.screens.online.parts import (
    invitation,
    names_at,
    position_of,
    record_board,
    state_of,
)
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.players import badge
from dothall_page.widgets.stage import status_line

if TYPE_CHECKING:
    from dothall_page.screens.online.session import Session
    from dothall_page.shell.app import App


class RoomScreen(BoardScreen):
    def __init__(self, app: "App", session: "Session", watched: int | None = None) -> None:
        """The teacher watches whichever table the member `watched` is at."""
        super().__init__(app)
        self.session, self.watched = session, watched
        self.panel = ""  # shown in place of the board
        self.resigning = False
        self._turn = 0

    @property
    def table(self) -> RoomView | None:
        view = self.session.view
        if self.watched is None:
            return dict(view["table"]) if view["table"] else None
        tables = (
            t for t in view["tables"] if any(s.get("member") == self.watched for s in t["seats"])
        )
        return next(tables, None)

    @property
    def seat(self) -> int | None:
        seats, you = (self.table or {}).get("seats", ()), self.session.view["you"]
        return next((n for n, seat in enumerate(seats) if seat and seat.get("member") == you), None)

    @property
    def position(self) -> Position:
        table = self.table
        return position_of(table["code"] if table else self.session.view["board"])

    @property
    def listening(self) -> bool:
        table, session = self.table, self.session
        free = not (session.pending or session.view["paused"])
        return bool(table and free and self.seat is not None and table["player"] == self.seat)

    def moved(self, after: Position) -> None:
        self.do_ask("move", move=after.moves[-1])

    def do_ask(self, verb: str, **fields: str) -> None:
        self.resigning = False
        if self.table:
            self.session.ask(verb, None, turn=self.table["turn"], **fields)

    def do_resign(self) -> None:
        self.resigning = not self.resigning

    def do_panel(self, name: str = "") -> None:
        self.panel = name

    def do_review(self) -> None:
        if self.table:
            sitting = SavedGame.at(self.position, (PERSON,) * self.position.players)
            self.app.show(ReviewScreen(self.app, sitting, names_at(self.table)))

    def view(self) -> Markup:
        view, table = self.session.view, self.table
        title = say(GAMES[self.position.game].title)
        back = "leave" if self.watched is None else "resume"
        if view["paused"] and self.watched is None:
            return tag(
                "main", tag("h1", say("Paused. Eyes on the teacher!"), tabindex=-1), id="paused"
            )
        if not table:
            return page("between", title, tag("p", say("Waiting for the next game…")), back=back)
        if self.panel:
            shown = invitation(self.session) if self.panel == "invite" else record_board(view)
            return page("panel", title, shown, back="panel")
        if table["turn"] != self._turn:
            self._turn = table["turn"]
            self.clear_marks()
        line = self.line(*self._news(table))
        if not self.session.in_touch:
            line = status_line(say("Out of touch. Trying to get back…"), mood="ended")
        return self.stage(
            "room",
            title,
            self._badges(table),
            line,
            self.picture(),
            self._offers(table),
            self._tools(table),
        )

    def _badges(self, table: RoomView) -> list[Markup]:
        badges = []
        for number, (seat, name) in enumerate(zip(table["seats"], names_at(table), strict=True)):
            rival = seat and isinstance(seat["name"], str)
            remark = (
                say("away") if seat and not seat["here"] else say("you") * (number == self.seat)
            )
            badges.append(
                badge(
                    self.position,
                    number,
                    name,
                    f"face-{seat['name']}" if rival else None,
                    remark=remark,
                )
            )
        return badges

    def _news(self, table: RoomView) -> tuple[str, str]:
        position, names, wish = self.position, names_at(table), table["wish"]
        if self.resigning:
            return say("Give up this game?"), ""
        if wish:
            asker = names[wish["seats"][0]]
            if wish["what"] == "back":
                return say("{name} asks to take a move back.", name=asker), ""
            return say("{name} asks for a rematch.", name=asker), ""
        if table["player"] is None:
            return state_of(table), self.guide.ending(position, names) if position.over else ""
        aside = self.guide.recap(position, names, self.app.draw_options)
        if None in table["seats"]:
            aside = say("Waiting for a friend. Room code: {code}", code=self.session.code)
        elif self.session.view.get("watching"):
            aside += " " + say("(watching: {count})", count=self.session.view["watching"])
        if self.session.pending:
            return say("Sending…"), aside
        if self.listening:
            return f"{say('Your turn.')} {self.guide.prompt(position)}", aside
        return state_of(table), aside

    def _offers(self, table: RoomView) -> list[Content]:
        wish, solo, seated = table["wish"], self.position.players == 1, self.seat is not None
        if self.resigning:
            return [button(say("Yes"), "ask", "resign"), button(say("No"), "resign", cls="main")]
        if wish and seated:
            agree = button(say("Yes"), "ask", wish["what"], cls="main")
            return [
                None if self.seat in wish["seats"] else agree,
                button(say("No"), "ask", "decline"),
            ]
        offers: list[Content] = []
        if None in table["seats"]:
            link = self.session.invite
            offers.append(
                tag(
                    "input",
                    type="text",
                    readonly=True,
                    value=link,
                    data_invite=link,
                    aria_label=say("Link"),
                )
            )
        over = table["player"] is None
        if seated and (solo or (over and not self.session.view["teacher"])):
            offers.append(
                button(
                    say("Try again") if solo else say("Rematch"), "ask", "rematch", picture="swap"
                )
            )
        if (over or self.watched is not None) and self.position.players <= 2:
            offers.append(button(say("Where did it turn?"), "review", picture="look"))
        return offers

    def _tools(self, table: RoomView) -> list[Content]:
        view, playing = self.session.view, self.seat is not None and table["player"] is not None
        if self.watched is not None:
            return [button(say("Back"), "resume", picture="back"), self.help_button()]
        solo, moved = self.position.players == 1, len(self.position.moves) > (self.seat or 0)
        invite = button(
            say("Invite"),
            "panel",
            "invite",
            picture="out",
            data_invite=None not in table["seats"] and self.session.invite,
        )
        return [
            button(say("Leave"), "leave", picture="close"),
            button(say("Undo"), "ask", "back", picture="undo", enabled=playing and moved),
            None if solo else button(say("Resign"), "resign", picture="flag", enabled=playing),
            None if view["teacher"] else (invite, self.help_button()),
            button(say("Record"), "panel", "records", picture="cup") if view["records"] else None,
            button(say("Rules"), "rules", picture="rules"),
        ]
