"""The save in this browser. Other tabs share it, so every change starts from a fresh read."""

from collections.abc import Callable, Iterator
from itertools import count, takewhile

from dothall.words import say
from dothall_page.platform.device import Device, StorageError
from dothall_page.state import progress
from dothall_page.state.save_format import DamagedSave, NewerSave, Save, read_save, write_save
from dothall_page.state.timeline import Timeline

KEY = "dothall.save"
_TABS_KEPT = 4


class Saves:
    def __init__(
        self, device: Device, tell: Callable[[str], None], not_saving: Callable[[], None]
    ) -> None:
        self._device = device
        self._tell = tell
        self._not_saving = not_saving
        self.save = Save({}, {})
        #: False while the browser is refusing to store what has been played.
        self.working = True
        self._text: str | None = None  # as last read or written
        self._mine: Timeline | None = None
        self._guarded = False  # an unreadable save is in the way, with no room to copy it

    def refresh(self) -> None:
        """Take in what is stored now."""
        try:
            text = self._device.read(KEY)
        except StorageError:
            self._failed()
            return
        if text == self._text and not self._guarded:
            return
        self._text, self._guarded = text, False
        try:
            found = Save({}, {}) if text is None else read_save(text)
        except DamagedSave as damage:
            self.set_aside(newer=isinstance(damage, NewerSave))
            return
        if not self.working:
            found = found._replace(progress=progress.merged(found.progress, self.save.progress))
        self.save = found

    def set_aside(self, newer: bool = False) -> None:
        """Copy a save that cannot be opened to a key of its own, where nothing overwrites it."""
        if self._text is None:
            return
        try:
            for key in _aside_keys():
                if self._device.read(key) in (None, self._text):
                    self._device.write(key, self._text)
                    break
        except StorageError:
            self._guarded = True
            if not self.working:
                return
            self.working = False
        self._tell(
            say("Your saved games are from a newer Dot Hall. They have been set aside, unharmed.")
            if newer
            else say("A saved game was damaged. It has been set aside, so you can play on.")
        )

    def aside_keys(self) -> list[str]:
        try:
            return list(takewhile(lambda key: self._device.read(key) is not None, _aside_keys()))
        except StorageError:
            return []

    def clear(self) -> None:
        """Forget all games and progress. The teacher's settings stay."""
        self.refresh()
        self._write(Save({}, self.save.settings))

    def claim(self, timeline: Timeline) -> None:
        """This tab carries on from a stored timeline, and will write in its place."""
        self._mine = timeline

    def keep(self, timeline: Timeline) -> None:
        self.refresh()
        others = [other for other in self.save.timelines if other not in (self._mine, timeline)]
        self._mine = timeline
        self._write(
            self.save._replace(
                progress=progress.merged(self.save.progress, progress.earned_by(timeline.now)),
                timelines=(timeline, *others)[:_TABS_KEPT],
            )
        )

    def earn(self, marks: dict[str, int]) -> None:
        self.refresh()
        self._write(self.save._replace(progress=progress.merged(self.save.progress, marks)))

    def choose(self, setting: str, value: str) -> None:
        self.refresh()
        self._write(self.save._replace(settings=self.save.settings | {setting: value}))

    def _write(self, save: Save) -> None:
        self.save, text = save, write_save(save)
        if self._guarded:
            return
        try:
            self._device.write(KEY, text)
        except StorageError:
            self._failed()
        else:
            self._text, self.working = text, True

    def _failed(self) -> None:
        if self.working:
            self.working = False
            self._not_saving()


def _aside_keys() -> Iterator[str]:
    return (f"dothall.aside.{number}" for number in count(1))
