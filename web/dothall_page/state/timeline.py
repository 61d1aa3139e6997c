"""The last few games in a row, so that undo and redo run through "new game" as through a move."""

from typing import NamedTuple

from dothall_page.state.saved_game import SavedGame

_KEPT = 10


class Timeline(NamedTuple):
    sittings: tuple[SavedGame, ...]
    at: int = 0

    @property
    def now(self) -> SavedGame:
        return self.sittings[self.at]

    def play(self, move: str) -> "Timeline":
        return Timeline((*self.sittings[: self.at], self.now.play(move)), self.at)

    def changed(self, sitting: SavedGame) -> "Timeline":
        sittings = (*self.sittings[: self.at], sitting, *self.sittings[self.at + 1 :])
        return Timeline(sittings, self.at)

    def begin(self, sitting: SavedGame) -> "Timeline":
        past = list(self.sittings[: self.at])
        if self.now.cursor or any(self.now.tally):
            past.append(self.now._replace(moves=self.now.moves[: self.now.cursor]))
        if len(past) >= _KEPT:
            # Games that were only looked at go before any that someone played.
            past.remove(min(past[:-1], key=lambda old: old.played))
        return Timeline((*past, sitting), len(past))

    def undone(self) -> "Timeline | None":
        if earlier := self.now.back():
            return self.changed(earlier)
        return self._replace(at=self.at - 1) if self.at else None

    def redone(self) -> "Timeline | None":
        if later := self.now.forward():
            return self.changed(later)
        return self._replace(at=self.at + 1) if self.at + 1 < len(self.sittings) else None

    @property
    def displaced(self) -> SavedGame | None:
        """The game that was being played when a link took its place."""
        past = reversed(self.sittings[: self.at] if self.now.linked else ())
        return next((sitting for sitting in past if sitting.played), None)

    def resumed(self, sitting: SavedGame) -> "Timeline":
        """With an earlier game brought to the front."""
        past = tuple(other for other in self.sittings[: self.at] if other is not sitting)
        return Timeline((*past, self.now), len(past)).begin(sitting._replace(linked=False))
