"""Every Snakepit game that has been begun is kept under the name of its pit."""

from typing import Any, NamedTuple

from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.log import pit_after
from dothall.games.pit.maps import LARGEST_SIDE
from dothall.games.pit.pit import Pit
from dothall_page.features.pit.records import PIT_GAMES
from dothall_page.storage.kinds import require
from dothall_page.storage.store import Store

# This entry holds no game. While it is the latest, the pit opens at its start.
_AFRESH = "afresh"


class SavedPit(NamedTuple):
    """A saved game holds enough to replay it exactly from the pit that it started in."""

    #: The computer snakes are of this kind.
    kind: str = "drifter"
    seed: int = 0
    #: For each tick, this lists the snakes that spent a J.
    log: tuple[list[int], ...] = ()
    #: This is the child's own queue.
    queue: str = ""
    finished: bool = False
    #: In a puzzle, this has the command spent at each obstacle so far, or a dot if none was.
    spent: str = ""

    @property
    def begun(self) -> bool:
        return bool(self.log or self.queue)

    def replayed(self, start: Pit, mine: int) -> Pit:
        pit = pit_after(" ".join(start.rows), [*self.log])
        return pit.command(mine, self.queue) if mine else pit


class UnfinishedPit(NamedTuple):
    #: Its pit is saved under this name.
    name: str
    seed: int
    ticks: int
    #: Whether its pit opens with it, having had no restart or later game since.
    current: bool


class PitGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def any_begun(self) -> bool:
        return bool(self._store.names(PIT_GAMES))

    def find(self, name: str, start: Pit, mine: int) -> SavedPit | None:
        """Return the latest game in a pit. One that cannot be replayed is set aside."""
        entry, fields = self._latest(name)
        if fields is None:
            return None
        try:
            game = _game_of(fields)
            game.replayed(start, mine)
        except (ValueError, TypeError):
            self._store.set_aside(PIT_GAMES.owner, self._store.text(PIT_GAMES, name) or "")
            self._store.forget(PIT_GAMES, name, [entry])
            return None
        return game

    def unfinished(self) -> list[UnfinishedPit]:
        """Return the games that can be carried on with, the latest first."""
        found = [
            (at, UnfinishedPit(name, game["seed"], game["ticks"], entry == self._latest(name)[0]))
            for name in self._store.names(PIT_GAMES)
            for entry, (at, game) in self._store.read(PIT_GAMES, name).items()
            if game and not game["finished"]
        ]
        return [game for _, game in sorted(found, reverse=True)]

    def keep(self, name: str, game: SavedPit) -> None:
        if not game.begun:
            self.forget(name, game.seed)
            self.start_afresh(name)
            return
        jumps = {str(tick): snakes for tick, snakes in enumerate(game.log, 1) if snakes}
        fields = game._asdict() | {"ticks": len(game.log), "jumps": jumps}
        del fields["log"]
        self._store.forget(PIT_GAMES, name, [_AFRESH])
        self._store.put(PIT_GAMES, str(game.seed), fields, name)

    def resume(self, name: str, seed: int) -> None:
        """Make a game the one that its pit opens with."""
        if fields := self._store.contents(PIT_GAMES, name).get(str(seed)):
            self._store.put(PIT_GAMES, str(seed), fields, name)

    def start_afresh(self, name: str) -> None:
        """Have a pit open at its start. Any unfinished game in it stays in the list."""
        if self._latest(name)[1]:
            self._store.put(PIT_GAMES, _AFRESH, None, name)

    def forget_if_finished(self, name: str) -> None:
        """Forget a pit's finished games, so that only Back and a reload return to a result."""
        games, (latest, _) = self._store.contents(PIT_GAMES, name), self._latest(name)
        finished = [entry for entry in games if games[entry]["finished"]]
        self._store.forget(PIT_GAMES, name, finished)
        if latest in finished:
            self.start_afresh(name)

    def forget(self, name: str, seed: int) -> None:
        self._store.forget(PIT_GAMES, name, [str(seed)])

    def _latest(self, name: str) -> tuple[str, Any]:
        entries = self._store.read(PIT_GAMES, name)
        latest = max(entries, key=lambda entry: (entries[entry][0], entry), default="")
        return latest, entries[latest][1] if entries else None


def _game_of(fields: Any) -> SavedPit:
    """Read a game from its stored fields, or raise ValueError."""
    ticks, jumps, spent = fields["ticks"], fields["jumps"], fields["spent"]
    require(fields["kind"] in COMPUTERS and 0 <= ticks <= LARGEST_SIDE**2 and {*spent} <= {*"JB."})
    log = tuple(jumps.get(str(tick), []) for tick in range(1, ticks + 1))
    return SavedPit(fields["kind"], fields["seed"], log, fields["queue"], fields["finished"], spent)
