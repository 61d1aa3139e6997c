"""Learners are the children who share this browser. Each is known only by a picture.

A learner's records are kept under their id. To be reset is to get a new id, so nothing that a
sleeping tab writes under the old one can bring the old work back.
"""

import os

from dothall.core.words import phrase
from dothall_page.state.records.device import LAST_LEARNER, LEARNERS, PLAYING, RETIRED
from dothall_page.storage.kinds import Owner, Place, kinds_of
from dothall_page.storage.store import Store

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
#: Whoever uses a browser first has this id. Two new tabs agree on it without storing anything.
FIRST = ""


class Learners:
    def __init__(self, store: Store) -> None:
        """A tab stays with its own learner. A new one starts with whoever played last."""
        self._store = store
        #: This has each learner's picture by their id, in the order in which they came.
        self.pictures: dict[str, str] = {}
        #: Whether someone has picked a picture.
        self.listed = False
        self.refresh()
        own, assumed = map(store.contents(PLAYING).get, ("id", "assumed"))
        candidates = own, assumed, store.contents(LAST_LEARNER).get("id"), *self.pictures
        wishes = (successor_of(store, id) for id in candidates if id is not None)
        store.learner = next(id for id in wishes if id is not None and id in self.pictures)
        if store.learner not in (own, assumed):
            store.put(PLAYING, "assumed", store.learner)
        #: Whether the page has asked who it is, and so must show nobody's work until it is told.
        self.asking = "asked" in store.read(PLAYING)
        #: Whether it could be another child, since nobody has said who is at this tab.
        self.unsure = self.asking or (len(self.pictures) > 1 and own != self.playing)

    @property
    def playing(self) -> str:
        return self._store.learner

    @property
    def picture(self) -> str:
        return self.pictures.get(self.playing, "fish")

    @property
    def free_pictures(self) -> list[str]:
        return [picture for picture in PICTURES if picture not in self.pictures.values()]

    def refresh(self) -> None:
        """Read the list again. Damage to it loses nobody, since their records say who they are."""
        store = self._store
        listed, retired = store.contents(LEARNERS), store.contents(RETIRED)
        owners = store.learners(Place.AT_START)
        if retired:
            # A tab may have written for a learner, anywhere, before it heard that they had gone.
            elsewhere = {kind.place for kind in kinds_of(Owner.LEARNER)} - {Place.AT_START}
            for id in retired.keys() & owners.union(*map(store.learners, elsewhere)):
                self._forget_the_work_of(id)
        ids = (listed.keys() | owners or {FIRST}) - retired.keys() or {self._add("", _new_id())}
        came = {id: listed.get(id, ["", 0]) for id in ids}
        self.pictures, self.listed = {}, any(picture for picture, _ in came.values())
        for id in sorted(ids, key=lambda id: (came[id][1], id)):
            # Two tabs can give out one picture, or the last place, at the same moment.
            free, picture = self.free_pictures or [*PICTURES], came[id][0]
            self.pictures[id] = picture if picture in free else free[0]

    def switch_to(self, id: str) -> None:
        self._store.learner, self.unsure, self.asking = id, False, False
        self._store.forget(PLAYING)
        for kind in PLAYING, LAST_LEARNER:
            self._store.put(kind, "id", id)

    def ask_who(self) -> None:
        """Stop taking it for granted that the child at this tab is the last one."""
        self.unsure = self.asking = True
        self._store.forget(PLAYING)
        self._store.put(PLAYING, "asked", self.playing)

    def set_picture(self, picture: str, id: str | None = None) -> str:
        """Give a learner a picture or, with no id, add a new learner. Return the id."""
        for other in self.pictures.keys() - self._store.contents(LEARNERS).keys():
            self._add(self.pictures[other], other)
        id = self._add(picture, _new_id() if id is None else id)
        self.refresh()
        return id

    def remove(self, id: str) -> None:
        """Remove a learner with all that is theirs. There must be another."""
        self._retire(id, id)
        self.refresh()

    def replace(self, ids: list[str], picture: str) -> str:
        """Put one learner with no work in the place of these, and return the new id."""
        new = self._add(picture, _new_id(), like=ids[0])
        for id in ids:
            self._retire(id, new)
        self.refresh()
        return new

    def _add(self, picture: str, id: str, like: str | None = None) -> str:
        known = self._store.contents(LEARNERS).get(id if like is None else like)
        came = known[1] if known else 0 if FIRST in (id, like) else self._store.stamp()
        self._store.put(LEARNERS, id, [picture, came])
        return id

    def _retire(self, id: str, successor: str) -> None:
        self._store.put(RETIRED, id, successor)
        self._store.forget(LEARNERS, entries=[id])
        self._forget_the_work_of(id)

    def _forget_the_work_of(self, id: str) -> None:
        theirs, kinds = self._store.of(id), kinds_of(Owner.LEARNER)

        def fetched(whole: bool) -> None:
            if whole:
                theirs.forget_all(kinds)
                theirs.save()

        theirs.fetch(kinds, fetched)


def successor_of(store: Store, id: str) -> str | None:
    """Return the id that a learner has now, after any resets, or None if they were removed."""
    retired, seen = store.contents(RETIRED), set[str]()
    while id in retired:
        if id in seen:
            return None
        seen.add(id)
        id = retired[id]
    return id


def last_clearing(store: Store) -> str:
    """Return the mark that "Clear this browser" last left, or "" if it was never used."""
    return str(store.contents(LAST_LEARNER).get("cleared", ""))


def _new_id() -> str:
    return os.urandom(4).hex()
