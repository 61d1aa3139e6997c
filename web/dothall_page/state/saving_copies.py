"""This module saves a learner's work, or the teacher's, as a file."""

from collections import Counter
from collections.abc import Callable

from dothall.core.words import say
from dothall_page.actions import SaveCopy
from dothall_page.platform.device import Device
from dothall_page.state.copied import note_copied
from dothall_page.state.jobs import Jobs
from dothall_page.state.learners import PICTURES, Learners
from dothall_page.state.notices import Notice
from dothall_page.storage.copies import Copy, Record, exported_kinds, records_of, write_copy
from dothall_page.storage.kinds import KINDS, Kind, Owner
from dothall_page.storage.store import Store, Unsaved


class Copies:
    def __init__(self, store: Store, learners: Learners, device: Device, jobs: Jobs) -> None:
        self._store, self._learners, self._device, self._jobs = store, learners, device, jobs
        #: In a confined page, this is the copy that was saved last, for a screen to offer as text.
        self.unconfirmed: Copy | None = None
        #: The browser would not store this work, but it is in a file.
        self._rescued: set[Unsaved] = set()

    def save(self, whose: SaveCopy, then: Callable[[str | None], None]) -> None:
        """Save all that one owner has. `then` gets None if the browser would not read it all."""
        owner = Owner.TEACHER if whose.teacher else Owner.LEARNER
        store = self._store.of(self._store.learner if whose.learner is None else whose.learner)
        picture = "" if whose.teacher else self._learners.pictures.get(store.learner, "")

        def fetched(whole: bool) -> None:
            if not whole:
                then(None)
                return
            copy = Copy(owner, [*records_of(store, exported_kinds(owner))], picture)
            year, month, day = (today := str(self._device.clock.today()))[:4], today[4:6], today[6:]
            name = f"dothall-{picture or owner.value}-{year}-{month}-{day}.json"
            self.save_file(name, copy)
            if not self._device.display.confined:
                self._rescued |= {one for one in store.unsaved() if _is_in(one, owner, store)}
            then(name)

        store.fetch(exported_kinds(owner), self._jobs.expect(f"copy {whose}", fetched))

    def save_file(self, name: str, copy: Copy) -> None:
        self._device.downloads.save_file(name, write_copy(copy), "application/json")
        # A confined page cannot tell whether the download was allowed.
        if self._device.display.confined:
            self.unconfirmed = copy
        else:
            self.note_kept(copy.records)

    def note_kept(self, records: list[Record]) -> None:
        """Note that these records are certainly in a file."""
        self.unconfirmed = None
        note_copied(self._store, (one for one in records if one.kind.owner is Owner.TEACHER))

    def offer(self, teaching: bool) -> Notice | None:
        """Return the notice to show while there is work that neither the browser nor a file has.

        The work of whoever is at the screen comes first: the teacher's if she is `teaching`.
        """
        at_risk = [
            one for one in self._store.unsaved() if one.kind.counted and one not in self._rescued
        ]
        learners = {one.learner for one in at_risk if one.kind.owner is Owner.LEARNER}
        if any(one.kind.owner is Owner.TEACHER for one in at_risk) and (teaching or not learners):
            sentence = say("This browser is not saving the teacher’s work.")
            return Notice(sentence, SaveCopy(teacher=True), say("Save a copy"), lasting=True)
        if not learners:
            return None
        id, sentence = self._store.learner, say("This browser is not saving your work.")
        if id not in learners:
            id = min(learners)
            name = say(PICTURES[self._learners.pictures.get(id, "fish")])
            sentence = say("This browser is not saving {name}’s work.", name=name)
        return Notice(sentence, SaveCopy(learner=id), say("Save a file"), lasting=True)


def _is_in(unsaved: Unsaved, owner: Owner, store: Store) -> bool:
    return unsaved.kind.owner is owner and (
        owner is Owner.TEACHER or unsaved.learner == store.learner
    )


def in_words(counts: Counter[Kind]) -> str:
    """Write counts as "3 stars, 2 games, 1 map", in the order in which the kinds were declared."""
    kinds = (kind for kind in KINDS.values() if counts[kind])
    return ", ".join(kind.counted.words(counts[kind]) for kind in kinds if kind.counted)
