"""These are the rules of the pit. A map and the commands given replay a game exactly."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from dothall.core.errors import IllegalMove
from dothall.core.words import quoted, say
from dothall.games.pit.moves import CLEAR, FACINGS, HIGH, LOW, next_move, strides

LONGEST_QUEUE = 1000
POINTS = (100, 50, 25)

Square = tuple[int, int]  # column and row, from the top left


class PitSnake(NamedTuple):
    head: int  # its place in the floor
    facing: int
    queue: str = ""
    #: The trail has a letter for each square passed: NESW if the head landed there, or else nesw.
    trail: str = ""
    moves: int = 0


@dataclass(frozen=True)
class Pit:
    rows: tuple[str, ...]  # the map
    floor: bytes
    snakes: tuple[PitSnake, ...]
    starts: tuple[Square, ...]
    ticks: int = 0
    #: These are the dead snakes' numbers, in the order that they died.
    dead: tuple[int, ...] = ()

    @classmethod
    def start(cls, rows: tuple[str, ...]) -> "Pit":
        edge = "#" * (len(rows[0]) + 2)
        walled = edge + "".join(f"#{row}#" for row in rows) + edge
        floor = bytes({".": CLEAR, "x": LOW}.get(mark, HIGH) for mark in walled)
        heads = [
            (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in FACINGS
        ]
        starts = _in_number_order(heads)
        places = [((y + 1) * len(edge) + x + 1, FACINGS.index(rows[y][x])) for x, y in starts]
        return cls(rows, floor, tuple(PitSnake(head, facing) for head, facing in places), starts)

    @property
    def ways(self) -> tuple[int, ...]:
        return strides(len(self.rows[0]))

    @property
    def heads(self) -> list[Square]:
        """Return every head, live or dead, in snake order."""
        return [self.square(snake.head) for snake in self.snakes]

    @property
    def living(self) -> list[int]:
        return [number for number in range(1, len(self.snakes) + 1) if number not in self.dead]

    @property
    def over(self) -> bool:
        return len(self.snakes) - len(self.dead) <= (len(self.snakes) > 1)

    @property
    def standings(self) -> list[int]:
        """Return the snakes' numbers from first place to last, or none until the game is over."""
        return [*self.living, *reversed(self.dead)] if self.over else []

    def square(self, place: int) -> Square:
        row, column = divmod(place, len(self.rows[0]) + 2)
        return column - 1, row - 1

    def is_clear(self, square: Square) -> bool:
        """Whether a square is clear. It may be one just off the map, where there is a wall."""
        return not self.floor[(square[1] + 1) * (len(self.rows[0]) + 2) + square[0] + 1]

    def is_blocked(self, number: int) -> bool:
        """Whether that snake faces an obstacle."""
        snake = self.snakes[number - 1]
        return bool(self.floor[snake.head + self.ways[snake.facing]])

    def command(self, number: int, queue: str) -> "Pit":
        """Return the pit with that snake's queue replaced, ignoring case and spaces."""
        if type(number) is not int or not 1 <= number <= len(self.snakes):
            raise IllegalMove(say("There is no snake {number}.", number=quoted(str(number))))
        snakes = list(self.snakes)
        snakes[number - 1] = snakes[number - 1]._replace(queue=read_queue(queue))
        return replace(self, snakes=tuple(snakes))

    def tick(self) -> "Pit":
        """Move every live snake once. A game that is over stays as it is."""
        if self.over:
            return self
        floor, ways = bytearray(self.floor), self.ways
        snakes, dead = list(self.snakes), list(self.dead)
        for number in self.living:
            head, facing, queue, trail, moves = snakes[number - 1]
            spent = bool(floor[head + ways[facing]])
            move = next_move(floor, ways, head, facing, jump=spent and queue[:1] == "J")
            floor[head] = LOW
            if move:
                squares = (move[0] - head) // ways[move[1]]
                head, facing = move
                floor[head] = HIGH
                trail += "nesw"[facing] * (squares - 1) + "NESW"[facing]
            else:
                dead.append(number)
            snakes[number - 1] = PitSnake(head, facing, queue[spent:], trail, moves + bool(move))
        return Pit(self.rows, bytes(floor), tuple(snakes), self.starts, self.ticks + 1, tuple(dead))


def played_out(pit: Pit) -> Pit:
    """Play a pit to its end, with the queues as they are."""
    while not pit.over:
        pit = pit.tick()
    return pit


def read_queue(text: object) -> str:
    if not isinstance(text, str):
        text = "?"
    # The commands may be spaced out.
    if len(text) > 10 * LONGEST_QUEUE or len(queue := "".join(text.split())) > LONGEST_QUEUE:
        raise IllegalMove(say("A queue holds at most {most} commands.", most=LONGEST_QUEUE))
    queue = queue.upper()
    if strange := queue.replace("J", "").replace("B", ""):
        raise IllegalMove(say("{text} is not a command. Use J and B.", text=quoted(strange[0])))
    return queue


def _in_number_order(heads: list[Square]) -> tuple[Square, ...]:
    """Sort heads clockwise round the smallest rectangle that holds them, then those inside."""
    columns, rows = zip(*heads, strict=True)

    def place(head: Square) -> tuple[int, ...]:
        x, y = head
        sides = (
            (y == min(rows), x),
            (x == max(columns), y),
            (y == max(rows), -x),
            (x == min(columns), -y),
        )
        return next(((side, along) for side, (on, along) in enumerate(sides) if on), (4, y, x))

    return tuple(sorted(heads, key=place))
