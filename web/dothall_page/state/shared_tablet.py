"""This module hands the tablet from one learner to another, and clears it."""

from collections.abc import Callable
from typing import NamedTuple

from dothall_page.state.learners import Learners, last_clearing, successor_of
from dothall_page.state.local_games import LocalGames
from dothall_page.state.migration import LEARNERS_KEYS, discard_old_keys
from dothall_page.state.progress import stars_in
from dothall_page.state.records.device import (
    CONTROL,
    COPIED,
    LAST_LEARNER,
    LINKS_KEPT,
    OPENS_ON,
    PLACES,
    PUPILS,
    TAB_CLEARED,
)
from dothall_page.state.records.learner import MARKS, SEEDS, SETTINGS
from dothall_page.state.saves import Saves
from dothall_page.storage.kinds import Owner, kinds_of
from dothall_page.storage.store import SET_ASIDE, Store


def follow_clearing(store: Store) -> bool:
    """Forget this tab's own records, if the browser has been cleared since the tab last looked.

    No other tab can reach them, and they outlast a reload. Return whether it had been cleared.
    """
    cleared = last_clearing(store)
    if not cleared or cleared == store.contents(TAB_CLEARED).get("id"):
        return False
    store.forget_all(kinds_of(Owner.TAB))
    store.put(TAB_CLEARED, "id", cleared)
    return True


class SharedTablet(NamedTuple):
    learners: Learners
    saves: Saves
    games: LocalGames
    #: This makes the page forget the last learner, and take up the one who is playing now.
    changed_hands: Callable[[], None]
    settings_changed: Callable[[], None]

    @property
    def vacant(self) -> bool:
        """Whether nobody has picked a picture or done anything, so the first place is free."""
        learners, store = self.learners, self.saves.store
        if learners.listed or len(learners.pictures) > 1:
            return False
        return not (self.has_work(learners.playing) or store.read(CONTROL))

    @property
    def needs_the_tutorial(self) -> bool:
        """Whether the child is new, and the page offers the game that the tutorial teaches."""
        pinned = self.games.pinned
        return self.saves.unused and (not pinned or bool(pinned.duels))

    def has_work(self, id: str) -> bool:
        """Whether a learner has done anything. A seat in a room or a wrong answer counts."""
        kinds = {kind for kind in kinds_of(Owner.LEARNER) if kind.place.in_database}
        return any(map(self.saves.store.of(id).names, kinds - {SETTINGS, SEEDS}))

    def stars_of(self, id: str) -> int:
        return stars_in(self.saves.store.of(id).read(MARKS))

    def hand_to(self, id: str) -> None:
        other = id != self.learners.playing
        self.learners.switch_to(id)
        if other:
            self.changed_hands()

    def welcome(self, picture: str, settings: dict[str, str] | None = None) -> None:
        """Add a learner. They start with the tablet's settings, for any that they do not bring."""
        usual, learners = self.saves.settings, self.learners
        learners.switch_to(learners.set_picture(picture, learners.playing if self.vacant else None))
        self.saves.suggest(usual | (settings or {}))
        self.changed_hands()

    def remove_learner(self) -> None:
        discard_old_keys(self.saves.store, *LEARNERS_KEYS, learner=self.learners.playing)
        self.learners.remove(self.learners.playing)
        self.follow_removal()

    def reset_learner(self) -> None:
        """Remove the work of the learner who is playing. They keep their picture and settings."""
        learners = self.learners
        picture = learners.picture if learners.listed else ""
        discard_old_keys(self.saves.store, *LEARNERS_KEYS, learner=learners.playing)
        self._start_afresh([learners.playing], picture)
        self.changed_hands()

    def reset_everything(self) -> None:
        """Remove every learner's work and the teacher's, whose kinds must have been fetched."""
        self._start_afresh([*self.learners.pictures], "")
        left_over = CONTROL, COPIED, LINKS_KEPT, OPENS_ON, PLACES, PUPILS, SET_ASIDE
        store = self.saves.store
        store.forget_all((*kinds_of(Owner.TEACHER), *left_over))
        store.put(LAST_LEARNER, "cleared", self.learners.playing)
        follow_clearing(store)
        discard_old_keys(store, "")
        self.changed_hands()

    def _start_afresh(self, ids: list[str], picture: str) -> None:
        settings = self.saves.settings
        self.learners.switch_to(self.learners.replace(ids, picture))
        self.saves.suggest(settings)

    def follow_the_saves(self, games_added: bool) -> None:
        """Catch up after a file has changed this learner's records.

        A board that they have played on stays as it is, for the next visit too.
        """
        games = self.games
        if games_added and any(game.played for game in games.timeline.games):
            games.change(games.timeline)
        else:
            games.forget()
            games.carry_on()
        self.settings_changed()

    def follow_removal(self) -> bool:
        """Read the learners again, and return whether this tab's has been reset or removed."""
        learners = self.learners
        learners.refresh()
        if learners.playing in learners.pictures:
            return False
        successor = successor_of(self.saves.store, learners.playing)
        if successor is not None and successor in learners.pictures:
            learners.switch_to(successor)
        else:
            self.saves.store.learner = next(iter(learners.pictures))
            learners.ask_who()
        self.changed_hands()
        return True
