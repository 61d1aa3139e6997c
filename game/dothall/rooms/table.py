"""A table is one game, with a member or a rival in each seat. The engine says what is legal."""

from dataclasses import dataclass, field

from dothall.codes import load, replay
from dothall.core.errors import BadCode, IllegalMove
from dothall.core.position import Position
from dothall.rooms import protocol
from dothall.rooms.protocol import Refused
from dothall.rooms.views import Declined, Person, StandIn, TableView, Wish, WishFor

#: A seat holds a member's number, a rival's name, or None while it is empty.
Seat = int | str | None


def start_of(code: str) -> Position:
    """Load the game that a page has asked for, or refuse its code."""
    try:
        return load(code)
    except BadCode as error:
        raise Refused("bad-code") from error


@dataclass
class Leaver:
    """This pupil left in mid-game. A rival took their seat, if anyone was playing on."""

    member: int
    seat: int
    #: This is the game as they left it.
    code: str


@dataclass
class Table:
    """`TableView` explains most of these fields. A method's `turn` argument is a fresh number."""

    game: int
    seats: list[Seat]
    code: str = ""
    turn: int = 0
    player: int | None = None
    winners: list[int] = field(default_factory=list)
    score: int | None = None
    resigned: int | None = None
    wish: Wish | None = None
    declined: Declined | None = None
    vacated: list[int] = field(default_factory=list)
    leavers: list[Leaver] = field(default_factory=list)
    #: In a class, the game ended at this time.
    ended_at: float = 0.0

    @classmethod
    def begin(cls, seats: list[Seat], position: Position, turn: int) -> "Table":
        table = cls(turn, seats)
        table._show(position, turn)
        return table

    @property
    def over(self) -> bool:
        return self.player is None

    @property
    def moves(self) -> int:
        moves = self.code.split(":")[2:]
        return len(moves[0].split(",")) if moves else 0

    @property
    def people(self) -> list[int]:
        """Return the members who are still at the table."""
        kept = (holder for seat, holder in enumerate(self.seats) if seat not in self.vacated)
        return [holder for holder in kept if isinstance(holder, int)]

    def untouched(self, seat: int) -> bool:
        """Whether nobody has moved from this seat, so that another may take it without loss."""
        return not self.over and self.moves <= seat

    def vacate(self, member: int) -> None:
        self.vacated.append(self.seats.index(member))
        self.wish = self.declined = None

    def hand_over(self, seat: int, holder: Seat) -> None:
        self.seats[seat], self.wish, self.declined = holder, None, None

    def obey(self, member: int, command: protocol.AtTable, turn: int) -> bool:
        """Carry out a command, and return whether a rematch is agreed, which the room arranges."""
        if command.turn != self.turn:
            raise Refused("stale")
        seat = self.seats.index(member)
        match command:
            case protocol.Move(move=move):
                self.move(seat, move, turn)
            case protocol.Resign():
                self.resign(seat, turn)
            case protocol.Decline():
                self._decline(seat)
            case protocol.TakeBack():
                self._take_back(seat, turn)
            case protocol.Rematch():
                if len(self.seats) > 1 and not self.over:
                    raise Refused("not-now")
                return bool(self.vacated) or self._all_wish(seat, "rematch")
        return False

    def move(self, seat: int, move: str, turn: int) -> None:
        if self.over:
            raise Refused("game-over")
        if self.player != seat:
            raise Refused("out-of-turn")
        try:
            self._show(load(self.code).play(move), turn)
        except IllegalMove as error:
            raise Refused("illegal") from error

    def resign(self, seat: int, turn: int) -> None:
        if self.over or len(self.seats) == 1:
            raise Refused("game-over")
        self._show(load(self.code), turn)
        self.player, self.resigned = None, seat
        self.winners = [other for other in range(len(self.seats)) if other != seat]

    def view(self, people: list[Person]) -> TableView:
        def holder(seat: Seat) -> Person | StandIn | None:
            if isinstance(seat, int):
                return people[seat]
            return None if seat is None else StandIn(name=seat, here=True)

        return TableView(
            game=self.game,
            seats=[holder(seat) for seat in self.seats],
            code=self.code,
            turn=self.turn,
            player=self.player,
            winners=self.winners,
            score=self.score,
            resigned=self.resigned,
            wish=self.wish,
            declined=self.declined,
            vacated=self.vacated,
        )

    def _show(self, position: Position, turn: int) -> None:
        self.code, self.turn, self.score = position.code, turn, position.score
        self.player = None if position.over else position.player
        self.winners, self.wish, self.declined = list(position.winners), None, None

    def _take_back(self, seat: int, turn: int) -> None:
        """Go back to just before the asker's last move, once everyone has agreed."""
        asker = self.wish["seats"][0] if self.wish else seat
        theirs = [position for position in replay(self.code)[:-1] if position.player == asker]
        if self.over or not theirs:
            raise Refused("not-now")
        if self._all_wish(seat, "back"):
            self._show(theirs[-1], turn)

    def _all_wish(self, seat: int, what: WishFor) -> bool:
        """Add this seat to a request, and return whether all have agreed. Rivals always agree."""
        agreed = self.wish["seats"] if self.wish else []
        self.wish = Wish(what=what, seats=agreed if seat in agreed else [*agreed, seat])
        self.declined = None
        return all(self.seats.index(member) in self.wish["seats"] for member in self.people)

    def _decline(self, seat: int) -> None:
        if self.wish and (asker := self.wish["seats"][0]) != seat:
            self.declined = Declined(asker=asker, by=seat)
        self.wish = None
