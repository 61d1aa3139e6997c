"""`Saves` holds the marks, Book, settings, games and lesson work of the learner who is playing."""

from collections.abc import Mapping

from dothall.games.ariadne.step_book import stickers_in
from dothall_page.state.game_history import GameHistory
from dothall_page.state.lesson_work import WorkStore
from dothall_page.state.records.learner import (
    BOOK,
    BOOK_BEFORE,
    CLASS_WORK,
    MARKS,
    MARKS_BEFORE,
    SETTINGS,
    TIMELINES,
    WORK,
)
from dothall_page.storage.kinds import Kind
from dothall_page.storage.store import SET_ASIDE, Store

# A link can bring these kinds. Each has another that says what it was before the link came.
_BEFORE = {MARKS: MARKS_BEFORE, BOOK: BOOK_BEFORE}


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.history = GameHistory(store)
        self.lesson_work, self.class_work = WorkStore(store, WORK), WorkStore(store, CLASS_WORK)

    @property
    def progress(self) -> dict[str, int]:
        return self.store.read(MARKS)

    @property
    def book(self) -> dict[str, int]:
        return self.store.read(BOOK)

    @property
    def stickers(self) -> int:
        """This counts the steps that have been collected in the Book of Steps."""
        return stickers_in(self.book)

    @property
    def settings(self) -> dict[str, str]:
        return self.store.contents(SETTINGS)

    @property
    def unused(self) -> bool:
        """Whether nothing has been played, earned or skipped here.

        The Book does not count, or a child who left the tutorial half done would not get it back.
        """
        return not (self.progress or self.store.names(TIMELINES) or self.store.names(SET_ASIDE))

    def earn(self, marks: Mapping[str, int]) -> None:
        self._raise(MARKS, marks)

    def add_to_book(self, entries: Mapping[str, int]) -> None:
        self._raise(BOOK, entries)

    def _raise(self, kind: Kind, levels: Mapping[str, int]) -> None:
        self.store.add(kind, self._higher(kind, levels))
        # What the child has now earned for themselves is never taken back.
        earlier = _BEFORE[kind]
        for key in levels.keys() & self.store.read(earlier).keys():
            before, brought = self.store.contents(earlier)[key]
            if levels[key] > before:
                self.store.put(earlier, key, [levels[key], brought])

    def _higher(self, kind: Kind, levels: Mapping[str, int]) -> dict[str, int]:
        here = self.store.read(kind)
        return {key: level for key, level in levels.items() if level > here.get(key, -1)}

    def choose(self, setting: str, value: str) -> None:
        self.store.put(SETTINGS, setting, value)

    def suggest(self, settings: Mapping[str, str]) -> None:
        """Take up each setting that the learner has not chosen, here or anywhere else."""
        unchosen = settings.keys() - self.settings.keys()
        self.store.add(SETTINGS, {name: [0, settings[name]] for name in unchosen})

    def bring_stars(self, marks: Mapping[str, int], book: Mapping[str, int]) -> None:
        """Add marks and a Book from another tablet, in a way that `take_back_stars` can undo."""
        news = {MARKS: self._higher(MARKS, marks), BOOK: self._higher(BOOK, book)}
        if not any(news.values()):
            return
        for kind, new in news.items():
            here, stamp = self.store.read(kind), self.store.stamp()
            self.store.forget(_BEFORE[kind])
            before = {key: [stamp, [here.get(key, 0), level]] for key, level in new.items()}
            self.store.add(_BEFORE[kind], before)
            self.store.add(kind, new)

    @property
    def brought_stars(self) -> bool:
        """Whether anything from another tablet can be taken back."""
        return any(map(self.store.read, _BEFORE.values()))

    def take_back_stars(self) -> None:
        for kind, earlier in _BEFORE.items():
            here, changes = self.store.read(kind), self.store.contents(earlier).items()
            undone = {key: old for key, (old, brought) in changes if here.get(key) == brought}
            self.store.forget(kind, entries=undone)
            self.store.add(kind, {key: level for key, level in undone.items() if level})
            self.store.forget(earlier)
