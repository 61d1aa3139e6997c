"""The best scores there are, in the games for one."""

from typing import NamedTuple

from dothall.games.ariadne.longest_string import PUBLISHED_MAXIMA, LongestString
from dothall.grid import move_points, write_move
from dothall.position import Position
from dothall.registry import GAMES
from dothall.search.book import table
from dothall.words import say


class Record(NamedTuple):
    score: int
    #: No game scores more. Otherwise this is only the best known.
    proved: bool
    #: The best game that our search found. In the largest halls it falls short of the record.
    example: Position

    @property
    def standing(self) -> str:
        score = GAMES[self.example.game].guide.score_words(self.score)
        if self.proved:
            return say("{score}, proved", score=score)
        return say("{score}, best known", score=score)


def record_for(position: Position) -> Record | None:
    """A board on its side has the same record."""
    rows, turned = table("records"), f"{position.game}:{position.grid.turned}"
    if not (row := rows.get(position.board) or rows.get(turned)):
        return None
    moves = row["moves"].split(",")
    if position.board not in rows:
        moves = [write_move(*((y, x) for x, y in move_points(move))) for move in moves]
    example = position.start(position.grid).play_all(moves)
    if isinstance(position, LongestString) and position.grid.width == position.grid.height:
        return Record(PUBLISHED_MAXIMA[position.grid.width], True, example)
    return Record(row["found"], row["found"] == row["at_most"], example)
