"""Look up the best known scores of the games for one player."""

from typing import NamedTuple

from dothall.codes import load
from dothall.core.grid import move_points, write_move
from dothall.core.position import Position
from dothall.core.search.book import table
from dothall.core.words import say
from dothall.games.ariadne.longest_string import PUBLISHED_MAXIMA
from dothall.registry import GAMES


class BestScore(NamedTuple):
    #: This is the best game that we have.
    example: Position
    #: No game scores more than this.
    bound: int
    #: Whether that bound is someone else's result, which we have not checked.
    published: bool

    @property
    def score(self) -> int:
        return self.example.score or 0

    @property
    def open(self) -> bool:
        """Whether there may be a better game."""
        return self.score < self.bound

    @property
    def standing(self) -> str:
        score = GAMES[self.example.game].guide.score_words(self.score)
        if self.open:
            return say("{score}, best known", score=score)
        if self.published:
            return say("{score}, published record", score=score)
        return say("{score}, proved", score=score)


def record_for(position: Position) -> BestScore | None:
    """Return the record for this board or for the same board on its side, if there is one."""
    rows, turned = table("records"), f"{position.game}:{position.grid.turned}"
    if not (row := rows.get(position.board) or rows.get(turned)):
        return None
    moves = row["moves"].split(",")
    if position.board not in rows:
        moves = [write_move(*((y, x) for x, y in move_points(move))) for move in moves]
    example = position.start(position.grid).play_all(moves)
    if row["at_most"] is None:
        return BestScore(example, PUBLISHED_MAXIMA[position.grid.width], published=True)
    return BestScore(example, row["at_most"], published=False)


def all_records() -> list[BestScore]:
    """Return every record, sorted by game and then by size."""
    starts = sorted(map(load, table("records")), key=lambda start: (start.game, start.grid))
    return [record for start in starts if (record := record_for(start))]
