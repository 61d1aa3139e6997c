"""A match in a room: as a player, as a spectator, or on the teacher's projector."""

from dothall.pictures.shapes import DrawOptions
from dothall.position import Position
from dothall.registry import GAMES
from dothall.rooms.messages import RoomView
from dothall.words import say
from dothall_page.state.match import (
    Agree,
    Command,
    Decline,
    GiveUp,
    KeepPlaying,
    Match,
    News,
    Player,
    Rematch,
    Resign,
    Undo,
    Venue,
)
from dothall_page.state.room.session import Session
from dothall_page.state.room.tables import names_at, position_of, seat_of, state_of, tables_in


class RemoteMatch(Match):
    def __init__(self, session: Session, watched: int | None = None) -> None:
        """The teacher watches whichever table the member `watched` is at."""
        self._session, self._watched = session, watched
        #: The turn at which the child pressed Resign, until they have said Yes or No.
        self._resigning_at: object = None

    @property
    def _table(self) -> RoomView:
        """Empty between a class's games."""
        tables = tables_in(self._session.view)
        if self._watched is not None:
            tables = [table for table in tables if seat_of(table, self._watched) is not None]
        return tables[0] if tables else {}

    @property
    def _seat(self) -> int | None:
        return seat_of(self._table, self._session.view["you"]) if self._table else None

    @property
    def _resigning(self) -> bool:
        return self._resigning_at == self.turn

    @property
    def venue(self) -> Venue:
        view, table = self._session.view, self._table
        return Venue(
            self._session.code,
            is_class=view["teacher"],
            has_records=bool(view["records"]),
            has_table=bool(table),
            seat_free=None in table.get("seats", ()),
            projected=self._watched is not None,
        )

    @property
    def position(self) -> Position:
        return position_of(self._table.get("code") or self._session.view["board"])

    @property
    def turn(self) -> object:
        return self._table.get("turn", 0)

    @property
    def players(self) -> list[Player]:
        def player(number: int, name: str, seat: RoomView | None) -> Player:
            if seat and isinstance(seat["name"], str):
                return Player(name, rival=seat["name"])
            if seat and not seat["here"]:
                return Player(name, remark=say("away"))
            return Player(name, remark=say("you") if number == self._seat else "")

        seats = zip(names_at(self._table), self._table["seats"], strict=True)
        return [player(number, name, seat) for number, (name, seat) in enumerate(seats)]

    @property
    def my_turn(self) -> bool:
        free = not (self._session.pending or self._session.view["paused"])
        return free and self._seat is not None and self._table["player"] == self._seat

    @property
    def over(self) -> bool:
        return bool(self._table) and self._table["player"] is None

    @property
    def commands(self) -> dict[type[Command], bool]:
        if self._watched is not None:
            return {}
        seat, wish, position = self._seat, self._table["wish"], self.position
        playing = seat is not None and not self.over
        commands: dict[type[Command], bool] = {Undo: playing and len(position.moves) > (seat or 0)}
        if position.players > 1:
            commands[Resign] = playing
        if self._resigning:
            return commands | {GiveUp: True, KeepPlaying: True}
        if seat is None:
            return commands
        if wish:
            return commands | ({} if seat in wish["seats"] else {Agree: True}) | {Decline: True}
        if position.players == 1 or (self.over and not self._session.view["teacher"]):
            commands[Rematch] = True
        return commands

    def play(self, after: Position) -> None:
        self._send("move", move=after.moves[-1])

    def obey(self, command: Command) -> None:
        resigning, self._resigning_at = self._resigning, None
        match command:
            case Resign() if not resigning:
                self._resigning_at = self.turn
            case GiveUp():
                self._send("resign")
            case Undo():
                self._send("back")
            case Rematch():
                self._send("rematch")
            case Agree():
                self._send(self._table["wish"]["what"])
            case Decline():
                self._send("decline")

    def _send(self, verb: str, **fields: str) -> None:
        self._session.ask({"do": verb, "turn": self.turn, **fields})

    def news(self, options: DrawOptions) -> News:
        session, table, position = self._session, self._table, self.position
        guide, names, wish = GAMES[position.game].guide, names_at(table), table["wish"]
        if not session.in_touch:
            return News(say("Out of touch. Trying to get back…"), urgent=True)
        if self._resigning:
            return News(say("Give up this game?"))
        if wish:
            asker = names[wish["seats"][0]]
            if wish["what"] == "back":
                return News(say("{name} asks to take a move back.", name=asker))
            return News(say("{name} asks for a rematch.", name=asker))
        if self.over:
            return News(state_of(table), guide.ending(position, names) if position.over else "")
        aside = guide.recap(position, names, options)
        if None in table["seats"]:
            aside = say("Waiting for a friend. Room code: {code}", code=session.code)
        elif session.view.get("watching"):
            aside += " " + say("(watching: {count})", count=session.view["watching"])
        if session.pending:
            return News(say("Sending…"), aside)
        if self.my_turn:
            return News(f"{say('Your turn.')} {guide.prompt(position)}", aside)
        return News(state_of(table), aside)
