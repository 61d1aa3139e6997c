"""Handing the tablet from one learner to another.

Each change returns False, and changes nothing, if the browser is not saving: what the last child
did would be lost.
"""

from collections.abc import Callable
from typing import NamedTuple

from dothall.words import phrase
from dothall_page.platform.storage import StorageError
from dothall_page.safe_json import read_json_object
from dothall_page.state.learners import Learners
from dothall_page.state.local_games import LocalGames
from dothall_page.state.progress import stars_in
from dothall_page.state.safe_storage import CLASSES_KEY
from dothall_page.state.save_format import DamagedSave, Save, read_save
from dothall_page.state.saves import KEY, Saves

NOT_SAVING = phrase("This browser is not saving, so it cannot keep players apart.")


class SharedTablet(NamedTuple):
    learners: Learners
    saves: Saves
    games: LocalGames
    #: Has the page forget the last learner, and take up the one who is playing now.
    changed_hands: Callable[[], None]

    @property
    def vacant(self) -> bool:
        """Nobody has picked a picture or done anything, so the first place is still free."""
        learners = self.learners
        alone = not learners.listed and len(learners.pictures) == 1
        # A seat in a room, or a wrong answer, is somebody's too.
        return alone and self.saves.unused and learners.keys_of(learners.playing) <= {KEY}

    @property
    def runs_a_class(self) -> bool:
        return bool(read_json_object(self.saves.storage.read(CLASSES_KEY)))

    def stars_of(self, id: str) -> int:
        if id == self.learners.playing:
            return stars_in(self.saves.progress)
        try:
            return stars_in(read_save(self.learners.storage_of(id).read(KEY) or "").progress)
        except (DamagedSave, StorageError):
            return 0

    def hand_to(self, id: str) -> bool:
        other = id != self.learners.playing
        if other and not self.saves.storage.working:
            return False
        self.learners.switch_to(id)
        if other:
            self.changed_hands()
        return True

    def welcome(self, picture: str, settings: dict[str, str] | None = None) -> bool:
        """A new learner starts with the tablet's settings, for any that they do not bring."""
        usual, learners = self.saves.settings, self.learners
        if not self.saves.storage.working:
            return False
        try:
            self.hand_to(learners.set_picture(picture, learners.playing if self.vacant else None))
        except StorageError:
            return False
        self.saves.add(Save({}, usual | (settings or {})))
        self.changed_hands()
        return True

    def change_picture(self, picture: str) -> bool:
        try:
            self.learners.set_picture(picture, self.learners.playing)
        except StorageError:
            return False
        return True

    def remove_learner(self) -> bool:
        """The one who is playing."""
        try:
            self.learners.remove(self.learners.playing)
        except StorageError:
            return False
        self.follow_removal()
        return True

    def follow_removal(self) -> bool:
        """True if this tab's learner has been removed, here or in another tab."""
        learners = self.learners
        learners.refresh()
        if learners.playing in learners.pictures:
            return False
        learners.playing, learners.unsure = (
            next(iter(learners.pictures)),
            len(learners.pictures) > 1,
        )
        self.changed_hands()
        return True
