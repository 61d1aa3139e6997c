"""Progress and settings in this browser. Tabs share them, so a change starts from a fresh read."""

import os
from collections.abc import Mapping

from dothall_page.platform.clock import Clock
from dothall_page.state.game_history import GameHistory
from dothall_page.state.lesson_work import WorkStore
from dothall_page.state.progress import merged
from dothall_page.state.safe_storage import PREFIX, SafeStorage
from dothall_page.state.save_format import DamagedSave, NewerSave, Save, read_save, write_save
from dothall_page.state.timeline import Timeline

KEY = f"{PREFIX}save"
_ERA_KEY = f"{PREFIX}era"


class Saves:
    def __init__(self, storage: SafeStorage, clock: Clock) -> None:
        self.storage = storage
        self.history = GameHistory(storage, clock)
        self.lesson_work = WorkStore(storage)
        self.progress: dict[str, int] = {}
        self.settings: dict[str, str] = {}
        #: Each Reset starts a new one. Nothing from an earlier era may be written back.
        self.era = ""
        self._text: str | None = None  # as last read or written
        self._unsaved = False
        # The first release kept timelines under KEY. They stay there until each has a key.
        self._unmoved: tuple[Timeline, ...] = ()

    @property
    def unused(self) -> bool:
        """Nothing has been played, earned or skipped here."""
        return not (self.progress or self.history.timelines() or self.storage.aside_keys())

    def refresh(self) -> None:
        """Take in what is stored now."""
        text = self.storage.read(KEY)
        if text == self._text:
            return
        self._text = text
        try:
            found = Save({}, {}) if text is None else read_save(text)
        except DamagedSave as damage:
            self.storage.set_aside(KEY, text or "", newer=isinstance(damage, NewerSave))
            self._write()
            return
        if self._unsaved:
            found = found._replace(
                progress=merged(found.progress, self.progress),
                settings=found.settings | self.settings,
            )
        self.progress, self.settings, self._unmoved, damaged = found
        if damaged:
            self.storage.set_aside(KEY, text or "")
        if found.timelines:
            self.history.add(found.timelines, as_latest=True)
        if damaged or found.timelines:
            self._write()

    def earn(self, marks: Mapping[str, int]) -> None:
        if marks or self._unsaved:
            self.refresh()
            self.progress = merged(self.progress, marks)
            self._write()

    def choose(self, setting: str, value: str) -> None:
        self.refresh()
        self.settings = self.settings | {setting: value}
        self._write()

    def export(self) -> str:
        self.refresh()
        return write_save(Save(self.progress, self.settings, (*self.history.timelines().values(),)))

    def add(self, save: Save) -> bool:
        """Take in a file, changing nothing that is here. False if it held nothing new."""
        self.refresh()
        before = self.progress, self.settings
        self.progress = merged(self.progress, save.progress)
        self.settings = save.settings | self.settings
        self._write()
        with_moves = (t for t in save.timelines if any(game.moves for game in t.games))
        added = self.history.add(with_moves, as_latest=False)
        return bool(added) or before != (self.progress, self.settings)

    def reset(self) -> None:
        """Remove all that Dot Hall has stored here, but for the settings as they were last read."""
        self._forget(os.urandom(6).hex())
        # First, so that no other tab sees its games gone and writes them again.
        announced = self.storage.write(_ERA_KEY, self.era)
        self.storage.remove_all_but(KEY, _ERA_KEY)
        self._write()
        if not announced:
            self.storage.write(_ERA_KEY, self.era)

    def follow_era(self) -> bool:
        """True if another tab has done a Reset since this was last called."""
        era = self.storage.read(_ERA_KEY)
        if era is None or era == self.era or self.storage.refused(_ERA_KEY):
            return False
        self._forget(era)
        self.refresh()
        return True

    def change_learner(self) -> None:
        """The storage is now someone else's."""
        self._forget(self.era)
        self.settings = {}
        self.refresh()

    def _forget(self, era: str) -> None:
        self.era, self.progress, self._unmoved = era, {}, ()
        self._text, self._unsaved = None, False
        self.history.forget()
        self.storage.let_go()

    def _write(self) -> None:
        if self.history.all_stored:
            self._unmoved = ()
        text = write_save(Save(self.progress, self.settings, self._unmoved))
        self._unsaved = not self.storage.write(KEY, text)
        if not self._unsaved:
            self._text = text
