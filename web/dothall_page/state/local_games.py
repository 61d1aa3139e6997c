"""The game in play. Every change goes through here, so that the save and the address keep up."""

from collections.abc import Callable

import dothall
from dothall.registry import GAMES
from dothall.words import say
from dothall_page.address import Address
from dothall_page.platform.device import Device
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.state.saves import Saves
from dothall_page.state.timeline import Timeline


class Table:
    def __init__(self, device: Device, store: Saves, tell: Callable[[str], None]) -> None:
        self._device = device
        self._store = store
        self._tell = tell
        self.pinned = Address.read(device.address()).pinned
        self.timeline = self._first_game()

    @property
    def sitting(self) -> SavedGame:
        return self.timeline.now

    def open(self, follow: bool = True) -> None:
        """Carry on from the save, unless the address asks for a game that is not in it."""
        wanted = self._asked_for() if follow else None
        saved = [*filter(self.allows, self._store.save.timelines)]
        if saved:
            timeline = next((one for one in saved if _same(one.now, wanted)), saved[0])
            self._store.claim(timeline)
            self.timeline = self._sound(timeline)
        self._take_up(wanted)

    def follow_address(self) -> None:
        self._take_up(self._asked_for())

    def start_afresh(self) -> None:
        self._store.clear()
        self.change(self._first_game())

    def _first_game(self) -> Timeline:
        game = self.pinned or next(iter(GAMES.values()))
        others = [game.rivals[0].name if game.rivals else PERSON] * (game.rules.players - 1)
        return Timeline((SavedGame.at(game.standard, (PERSON, *others)),))

    def begin(self, sitting: SavedGame) -> None:
        self.change(self.timeline.begin(sitting))

    def change(self, timeline: Timeline) -> None:
        self.timeline = self._sound(timeline)
        self._store.keep(self.timeline)
        self.show_in_address()

    def show_elsewhere(self, code: str, query: dict[str, str]) -> None:
        """Make the address that of another screen, so that a reload comes back to it."""
        bare = Address.read(self._device.address()).bare()
        self._device.set_address(str(Address(bare.site, bare.query | query, code)))

    def show_in_address(self) -> None:
        self._device.set_address(str(Address.read(self._device.address()).showing(self.sitting)))

    def allows(self, timeline: Timeline) -> bool:
        """Undo must not lead out of a pinned game."""
        return not self.pinned or all(past.game is self.pinned for past in timeline.sittings)

    def _take_up(self, wanted: SavedGame | None) -> None:
        new = wanted and not _same(self.sitting, wanted)
        self.change(self.timeline.begin(wanted) if wanted and new else self.timeline)

    def _asked_for(self) -> SavedGame | None:
        try:
            return Address.read(self._device.address()).sitting()
        except dothall.BadCode as error:
            self._tell(say("That link did not open. {why}", why=error))
            return None

    def _sound(self, timeline: Timeline) -> Timeline:
        """The timeline, with a fresh game in place of a saved one that breaks the rules."""
        sitting = timeline.now
        try:
            sitting.position_at(len(sitting.moves))
        except dothall.IllegalMove:
            self._store.set_aside()
            return timeline.changed(SavedGame.at(sitting.position_at(0), sitting.seats))
        return timeline


def _same(one: SavedGame, other: SavedGame | None) -> bool:
    return other is not None and (one.code, one.seats) == (other.code, other.seats)
