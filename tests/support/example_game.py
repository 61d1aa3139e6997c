"""Elbow Room, which follows docs/developers/adding.md: take a point beside no other."""

from dataclasses import dataclass

from dothall.core.errors import IllegalMove, MoveRefusal
from dothall.core.game import Game, boards
from dothall.core.grid import name_of, point_named, squared_length
from dothall.core.guide import Demo, Guide
from dothall.core.pictures.shapes import Dots, Picture, Token
from dothall.core.position import Position
from dothall.core.rivals import Rival, by_merit


@dataclass(frozen=True, eq=False, repr=False)
class ElbowRoom(Position):
    game = "elbows"
    players = 2
    points_per_move = 1

    @classmethod
    def start(cls, grid):
        return cls(grid, (), 0)

    def _crowding(self, point):
        return tuple(p for p in map(point_named, self.moves) if squared_length(p, point) <= 2)

    def legal_moves(self):
        return [name_of(point) for point in self.grid.points() if not self._crowding(point)]

    @property
    def over(self):
        return not self.legal_moves()

    def _after(self, point):
        if crowding := self._crowding(point):
            raise IllegalMove("Too close!", MoveRefusal("crowded", rings=crowding))
        return type(self)(self.grid, (*self.moves, name_of(point)), 1 - self.player)

    def _winners(self):
        return (1 - self.player,)


class ElbowGuide(Guide):
    def side(self, player):
        return ("Left", "Right")[player]

    def face(self, player):
        return f"pawn-{player}"

    def draw(self, position, options):
        taken = enumerate(map(point_named, position.moves))
        pawns = [Token(point, self.face(number % 2), role="head") for number, point in taken]
        return Picture([Dots((*position.grid.points(),), 0.1, "dot", role="points")], pawns)

    def prompt(self, position, options):
        return "Take a point with room round it."

    def recap(self, position, names, options):
        return ""

    def standing(self, position, player, options):
        return ""

    def ending(self, position, names):
        return "There is no room left."

    def occupants(self, position):
        return dict.fromkeys(map(point_named, position.moves), "taken")


_LEFTY = Rival("lefty", "Lefty", "Keeps left.", ("elbows",), by_merit(lambda _, m: -ord(m[0])))

ELBOW_ROOM = Game(
    ElbowRoom,
    ElbowGuide(),
    "Elbow Room",
    "Be the last to find room.",
    (Demo("Room", "Keep your distance.", "3x2", "", "a1 b1 c1"),),
    boards("4x4 5x5"),
    "4x4:a1,c3",
    rivals=(_LEFTY,),
    stand_in=_LEFTY,
)
