"""A timeline is the last few games in a row, so that Undo and Redo can run through "New game"."""

from typing import NamedTuple

from dothall.core.position import Position
from dothall_page.state.games.saved_game import SavedGame

# Undo runs back through this many games. Earlier ones are still under Saved games.
_KEPT = 10


class Timeline(NamedTuple):
    games: tuple[SavedGame, ...]
    at: int = 0

    @property
    def now(self) -> SavedGame:
        return self.games[self.at]

    def reached(self, after: Position) -> "Timeline":
        return Timeline((*self.games[: self.at], self.now.reached(after)), self.at)

    def changed(self, game: SavedGame) -> "Timeline":
        return Timeline((*self.games[: self.at], game, *self.games[self.at + 1 :]), self.at)

    def begin(self, game: SavedGame) -> "Timeline":
        return _in_a_row([*self.games[: self.at], self.now], game)

    def resumed(self, game: SavedGame) -> "Timeline":
        """Return the timeline with a game brought to the front, from here or from another."""
        if game == self.now:
            return self
        return _in_a_row([other for other in self.games if not game.supersedes(other)], game)

    def undone(self) -> "Timeline | None":
        if earlier := self.now.back():
            return self.changed(earlier)
        # Undo can take back a new try at a duel, but never leads out of its room.
        stays = self.at and self.now.duel in (None, self.games[self.at - 1].duel)
        return self._replace(at=self.at - 1) if stays else None

    def redone(self) -> "Timeline | None":
        if later := self.now.forward():
            return self.changed(later)
        return self._replace(at=self.at + 1) if self.at + 1 < len(self.games) else None

    @property
    def displaced(self) -> SavedGame | None:
        """This is the game that was being played when a link took its place, if one did."""
        past = reversed(self.games[: self.at] if self.now.linked else ())
        return next((game for game in past if game.played), None)


def _in_a_row(earlier: list[SavedGame], now: SavedGame) -> Timeline:
    past = [
        game._replace(moves=game.moves[: game.cursor])
        for game in earlier
        if game.cursor > game.first_move or any(game.tally)
    ]
    if len(past) >= _KEPT:
        # Games that were only looked at go first, and then those that are over.
        past.remove(min(past[:-1], key=lambda game: (game.in_progress, game.played)))
    return Timeline((*past, now), len(past))
