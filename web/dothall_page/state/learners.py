"""The children who share this browser. Each is known only by a picture.

A learner's keys are the usual ones with their id put in. The first learner's id is empty, so
whatever was stored before there were learners is theirs.
"""

import contextlib
import json
import os
import re
from collections.abc import Callable

from dothall.words import phrase
from dothall_page.platform.storage import Storage, StorageError
from dothall_page.safe_json import read_json_object
from dothall_page.state.safe_storage import PREFIX

PICTURES = {
    "fish": phrase("Fish"),
    "rocket": phrase("Rocket"),
    "apple": phrase("Apple"),
    "boat": phrase("Boat"),
    "flower": phrase("Flower"),
    "bee": phrase("Bee"),
    "kite": phrase("Kite"),
    "turtle": phrase("Turtle"),
    "drum": phrase("Drum"),
    "balloon": phrase("Balloon"),
    "tree": phrase("Tree"),
    "key": phrase("Key"),
}
FIRST = ""

# Each number is a format's version.
_LIST = f"{PREFIX}learners.1"
_PLAYING = f"{PREFIX}playing.1"
_OF = f"{PREFIX}of."
_SHARED = _LIST, _PLAYING, _OF, f"{PREFIX}era", f"{PREFIX}aside.", f"{PREFIX}frame."


class Learners:
    def __init__(self, storage: Storage, tab: Storage) -> None:
        """A tab stays with its own learner. A new one starts with whoever played last."""
        self._storage, self._tab = storage, tab
        #: By id.
        self.pictures: dict[str, str] = {}
        self._text: str | None = None
        self.refresh()
        wishes = _read(tab, _PLAYING), _read(storage, _PLAYING), *self.pictures
        self.playing = next(wish for wish in wishes if wish is not None and wish in self.pictures)
        #: There is more than one, and nobody has said who is at this tab.
        self.unsure = len(self.pictures) > 1 and wishes[0] != self.playing

    @property
    def listed(self) -> bool:
        """Someone has picked a picture."""
        return self._text is not None

    @property
    def picture(self) -> str:
        return self.pictures.get(self.playing, "fish")

    @property
    def free_pictures(self) -> list[str]:
        return [picture for picture in PICTURES if picture not in self.pictures.values()]

    def refresh(self) -> None:
        """Damage to the list loses nobody, since their keys still say who they are."""
        text = _read(self._storage, _LIST)
        if self.pictures and text == self._text:
            return
        self._text, listed = text, read_json_object(text)
        ids = [id for id in listed if re.fullmatch(r"([0-9a-f]{8})?", id)]
        if not ids:
            ids = [FIRST, *sorted({key[len(_OF) :][:8] for key in _keys(self._storage, _OF)})]
        self.pictures = {}
        for id in ids[: len(PICTURES)]:
            free = self.free_pictures
            self.pictures[id] = listed[id] if listed.get(id) in free else free[0]

    def switch_to(self, id: str) -> None:
        self.playing, self.unsure = id, False
        for storage in self._storage, self._tab:
            with contextlib.suppress(StorageError):
                storage.write(_PLAYING, id)

    def set_picture(self, picture: str, id: str | None = None) -> str:
        """With no id, of a new learner. Returns the id. Raises StorageError."""
        self.refresh()
        id = os.urandom(4).hex() if id is None else id
        self._keep(self.pictures | {id: picture})
        return id

    def remove(self, id: str) -> None:
        """With all that is theirs. Raises StorageError."""
        self.refresh()
        self._keep({other: picture for other, picture in self.pictures.items() if other != id})
        for storage, key in self._belongings(id):
            storage.remove(key)

    def keys_of(self, id: str) -> set[str]:
        """By their usual names, in this browser and this tab."""
        return {key for _, key in self._belongings(id)}

    def _belongings(self, id: str) -> list[tuple[Storage, str]]:
        both = (LearnersStorage(storage, lambda: id) for storage in (self._storage, self._tab))
        return [
            (one, key) for one in both for key in _keys(one, PREFIX) if not key.startswith(_SHARED)
        ]

    def back_to_one(self) -> None:
        """For a Reset, which removes every key by itself."""
        self.playing, self.unsure = FIRST, False

    def storage_of(self, id: str) -> Storage:
        return LearnersStorage(self._storage, lambda: id)

    def _keep(self, pictures: dict[str, str]) -> None:
        self._storage.write(_LIST, json.dumps(pictures))
        self.refresh()


class LearnersStorage(Storage):
    """One learner's keys, under their usual names."""

    def __init__(self, storage: Storage, whose: Callable[[], str]) -> None:
        self._storage, self._whose = storage, whose

    def _own(self, key: str) -> str:
        if (id := self._whose()) == FIRST or key.startswith(_SHARED):
            return key
        return f"{_OF}{id}.{key.removeprefix(PREFIX)}"

    def read(self, key: str) -> str | None:
        return self._storage.read(self._own(key))

    def write(self, key: str, text: str) -> None:
        self._storage.write(self._own(key), text)

    def remove(self, key: str) -> None:
        self._storage.remove(self._own(key))

    def keys_from(self, prefix: str) -> list[str]:
        own = self._own(prefix)
        return [prefix + key[len(own) :] for key in self._storage.keys_from(own)]


def _read(storage: Storage, key: str) -> str | None:
    with contextlib.suppress(StorageError):
        return storage.read(key)
    return None


def _keys(storage: Storage, prefix: str) -> list[str]:
    with contextlib.suppress(StorageError):
        return storage.keys_from(prefix)
    return []
