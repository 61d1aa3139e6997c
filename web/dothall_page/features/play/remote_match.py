"""A match in a room is seen by a player, by a spectator, or on the teacher's projector."""

from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import GAMES
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import TableView
from dothall_page.state.games.match import (
    Agree,
    AskToResign,
    DeclineOffer,
    GiveUp,
    KeepPlaying,
    Match,
    MatchCommand,
    PlayAgain,
    Player,
    RoomInfo,
    Status,
    Undo,
    Withdraw,
)
from dothall_page.state.room.session import Session
from dothall_page.state.room.tables import (
    away_from,
    names_at,
    people_at,
    position_of,
    seat_of,
    state_of,
    tables_in,
    wish_words,
)


class RemoteMatch(Match):
    def __init__(self, session: Session, watched: int | None = None) -> None:
        """Follow this member's table or, for a teacher, the table of the member `watched`."""
        self._session, self._watched, self._board = session, watched, session.view["board"]
        #: The child pressed Resign at this turn, and has yet to say Yes or No.
        self._resigning_at: int | None = None

    @property
    def _table(self) -> TableView | None:
        """Return the table to show, or None before a class starts."""
        tables = tables_in(self._session.view)
        if self._watched is not None:
            tables = [table for table in tables if seat_of(table, self._watched) is not None]
        return tables[0] if tables else None

    @property
    def _seat(self) -> int | None:
        table = self._table
        return seat_of(table, self._session.view["you"]) if table else None

    @property
    def _resigning(self) -> bool:
        return self._resigning_at == self._turn

    @property
    def room_info(self) -> RoomInfo:
        view, table = self._session.view, self._table
        is_open = GAMES[self.position.game].open_record(self.position.grid)
        return RoomInfo(
            self._session.code,
            is_class="roll" in view,
            has_records=bool(view["records"] or is_open),
            has_table=bool(table),
            seat_free=bool(table and None in table["seats"]),
            projected=self._watched is not None,
            idle=self.over or bool(self._absentee),
        )

    @property
    def position(self) -> Position:
        table = self._table
        position = position_of(table["code"] if table else self._board)
        return position.play(self._unsent) if self._unsent else position

    @property
    def turn(self) -> object:
        return self._turn, self._unsent

    @property
    def _turn(self) -> int:
        table = self._table
        return table["turn"] if table else 0

    @property
    def _unsent(self) -> str:
        """Return a move made while out of touch. It is drawn, or the child would try another."""
        move = self._session.pending
        if self._session.in_touch or not isinstance(move, protocol.Move):
            return ""
        return move.move if move.turn == self._turn else ""

    @property
    def _absentee(self) -> str:
        """Return the name of whoever is to move, if they are away."""
        table = self._table
        mover = table["seats"][table["player"]] if table and table["player"] is not None else None
        return spoken_name(mover["name"]) if mover and not mover["here"] else ""

    @property
    def _absent_opponent(self) -> str:
        """Return the name of a classmate who has been asked for a rematch, but is away."""
        table = self._table
        if not (table and self.over and self._session.roll):
            return ""
        return away_from(table) if table["wish"] and self._seat in table["wish"]["seats"] else ""

    @property
    def players(self) -> list[Player]:
        if not (table := self._table):
            return []
        players = []
        for number, (name, seat) in enumerate(zip(names_at(table), table["seats"], strict=True)):
            player = Player(name, won=number in table["winners"], stopped=self.over)
            if seat and "member" not in seat:
                player = player._replace(face=f"face-{seat['name']}")
            elif number in table["vacated"]:
                player = player._replace(remark=say("moved on"))
            elif number == self._seat:
                player = player._replace(remark=say("you"))
            elif seat and not seat["here"]:
                player = player._replace(remark=say("away"))
            players.append(player)
        return players

    @property
    def my_turn(self) -> bool:
        table, seat = self._table, self._seat
        if not table or self._session.pending or self._session.view["paused"]:
            return False
        return seat is not None and table["player"] == seat

    @property
    def over(self) -> bool:
        table = self._table
        return table is not None and table["player"] is None

    @property
    def commands(self) -> dict[type[MatchCommand], bool]:
        table, seat, position = self._table, self._seat, self.position
        if not table or self._watched is not None:
            return {}
        playing = seat is not None and not self.over
        can_undo = playing and len(position.moves) > (seat or 0)
        commands: dict[type[MatchCommand], bool] = {Undo: can_undo}
        if position.players > 1:
            commands[AskToResign] = playing
        if self._resigning:
            return commands | {GiveUp: True, KeepPlaying: True}
        if seat is None:
            return commands
        if self._absent_opponent:
            return commands | {PlayAgain: True}
        if table["wish"] and seat in table["wish"]["seats"]:
            return commands | {Undo: False, Withdraw: True}
        if table["wish"]:
            return commands | {Undo: False, Agree: True, DeclineOffer: True}
        if position.players == 1 or self.over:
            commands[PlayAgain] = True
        return commands

    def play(self, after: Position) -> None:
        self._session.ask(protocol.Move(self._turn, after.moves[-1]))

    def obey(self, command: MatchCommand) -> None:
        ask, turn, table = self._session.ask, self._turn, self._table
        resigning, self._resigning_at = self._resigning, None
        match command:
            case AskToResign() if not resigning:
                self._resigning_at = turn
            case GiveUp():
                ask(protocol.Resign(turn))
            case Undo():
                ask(protocol.TakeBack(turn))
            case PlayAgain():
                ask(protocol.Rematch(turn))
            case Agree() if table and table["wish"]:
                ask(protocol.Rematch(turn) if self.over else protocol.TakeBack(turn))
            case DeclineOffer() | Withdraw():
                ask(protocol.Decline(turn))

    def status(self, options: DrawOptions) -> Status:
        session, table, seat = self._session, self._table, self._seat
        if self._resigning:
            return Status(say("Give up this game?"), asks=True)
        if not session.in_touch:
            aside = say("Stay on this page, and your move will be sent.") if self._unsent else ""
            return Status(say("Out of touch. Trying to get back…"), aside, urgent=True)
        if not table and self._watched is not None:
            return Status(say("Waiting for the next game…"))
        if not table:
            you_are = say("You are {name}.", name=spoken_name(session.view["name"]))
            return Status(you_are, say("Waiting for the teacher to start."))
        if name := self._absent_opponent:
            advice = say("Press Rematch to play someone else, or try a puzzle.")
            return Status(say("{name} is away.", name=name), advice)
        wished, wish, names = wish_words(table, seat), table["wish"], names_at(table)
        if wish and seat in wish["seats"]:
            others = " & ".join(names[n] for n in people_at(table) if n not in wish["seats"])
            return Status(wished, say("Waiting for {name}…", name=others))
        if wish:
            return Status(wished, asks=True)
        status = self._game_status(table, options)
        return Status(wished, status.main) if wished else status

    def _game_status(self, table: TableView, options: DrawOptions) -> Status:
        session, view, position = self._session, self._session.view, self.position
        guide, names = GAMES[position.game].guide, names_at(table)
        if self.over:
            aside = guide.ending(position, names) if position.over else ""
            if view["kind"] == "player" and view["keep_pairing"]:
                aside += " " + say("Your next game is coming.")
            won = self._seat in table["winners"]
            outright = position.over and position.players > len(table["winners"]) == 1
            return Status(say("You win!") if won and outright else state_of(table), aside, won=won)
        aside = guide.recap(position, names, options)
        if None in table["seats"]:
            aside = say("Waiting for a friend. Room code: {code}", code=session.code)
        elif view["kind"] == "player" and view["watching"]:
            aside += " " + say("(watching: {count})", count=view["watching"])
        if session.pending:
            return Status(say("Sending…"), aside)
        if self.my_turn:
            return Status(f"{say('Your turn.')} {guide.prompt(position, options)}", aside)
        if self._absentee:
            in_class = "roll" in view and self._watched is None
            advice = say("Tell your teacher, or try a puzzle.") if in_class else aside
            return Status(say("{name} is away. The game will wait.", name=self._absentee), advice)
        return Status(state_of(table), aside)
