"""`Saves` holds the marks, settings, games and lesson work of the learner who is playing."""

from collections.abc import Mapping

from dothall_page.state.game_history import GameHistory
from dothall_page.state.lesson_work import WorkStore
from dothall_page.state.records.learner import (
    CLASS_WORK,
    MARKS,
    MARKS_BEFORE,
    SETTINGS,
    TIMELINES,
    WORK,
)
from dothall_page.storage.store import SET_ASIDE, Store


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.history = GameHistory(store)
        self.lesson_work, self.class_work = WorkStore(store, WORK), WorkStore(store, CLASS_WORK)

    @property
    def progress(self) -> dict[str, int]:
        return self.store.read(MARKS)

    @property
    def settings(self) -> dict[str, str]:
        return self.store.contents(SETTINGS)

    @property
    def unused(self) -> bool:
        """Whether nothing has been played, earned or skipped here."""
        return not (self.progress or self.store.names(TIMELINES) or self.store.names(SET_ASIDE))

    def earn(self, marks: Mapping[str, int]) -> None:
        if not marks:
            return
        self.store.add(MARKS, dict(marks))
        # A mark that the child has now earned for themselves is never taken back.
        for key in marks.keys() & self.store.read(MARKS_BEFORE).keys():
            before, brought = self.store.contents(MARKS_BEFORE)[key]
            self.store.put(MARKS_BEFORE, key, [max(before, marks[key]), brought])

    def choose(self, setting: str, value: str) -> None:
        self.store.put(SETTINGS, setting, value)

    def suggest(self, settings: Mapping[str, str]) -> None:
        """Take up each setting that the learner has not chosen, here or anywhere else."""
        unchosen = settings.keys() - self.settings.keys()
        self.store.add(SETTINGS, {name: [0, settings[name]] for name in unchosen})

    def bring_stars(self, marks: Mapping[str, int]) -> None:
        """Add marks from another tablet, in a way that `take_back_stars` can undo."""
        progress, stamp = self.progress, self.store.stamp()
        new = {key: level for key, level in marks.items() if level > progress.get(key, 0)}
        if new:
            self.store.forget(MARKS_BEFORE)
            before = {key: [stamp, [progress.get(key, 0), level]] for key, level in new.items()}
            self.store.add(MARKS_BEFORE, before)
            self.store.add(MARKS, new)

    @property
    def brought_stars(self) -> bool:
        """Whether there are marks from another tablet that can be taken back."""
        return bool(self.store.read(MARKS_BEFORE))

    def take_back_stars(self) -> None:
        changes = self.store.contents(MARKS_BEFORE).items()
        undone = {key: old for key, (old, brought) in changes if self.progress.get(key) == brought}
        self.store.forget(MARKS, entries=undone)
        self.store.add(MARKS, {key: level for key, level in undone.items() if level})
        self.store.forget(MARKS_BEFORE)
