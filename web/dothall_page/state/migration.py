"""This moves the keys of earlier releases into the store, and again if an old tab changes one.

The keys themselves stay, since an old tab may be using them. One goes when someone removes what it
holds on purpose, so that no trace of that is left behind.
"""

import re

from dothall_page.state.learners import successor_of
from dothall_page.state.records.device import MIGRATED
from dothall_page.storage.kinds import Owner, short_name
from dothall_page.storage.old_keys import OldArea
from dothall_page.storage.store import SET_ASIDE, Store

#: The old keys that hold a learner's own work begin in these ways.
LEARNERS_KEYS = "save", "games.", "pupil.", "work.", "pit-"
_TEACHERS = "seats.", "classes.", "names.", "lessons.", "hand-ins.", "print."
# Nothing reads these now, and they take up room.
_UNUSED = "attempts.1", "still.1"


def migrate(store: Store) -> None:
    local, tab = store.old_local, store.old_tab
    for key, checksum in local.checksums().items():
        if key.endswith(_UNUSED):
            local.remove(key)
        elif (migrated := store.read(MIGRATED).get(key, [0, None]))[1] != checksum:
            _migrate_key(store, local, key, migrated[0] + 1)
            store.add(MIGRATED, {key: [migrated[0] + 1, checksum]})
    tab_keys = tab.checksums()
    for key in tab_keys:
        _migrate_key(store, tab, key, 1)
    for key in tab_keys:
        tab.remove(key)


def discard_old_keys(store: Store, *beginnings: str, learner: str | None = None) -> None:
    """Remove the old keys that begin in these ways, once all that they hold is safely stored.

    They are those of one learner, by the id that the learner has now, or else of them all.
    """
    local, migrated = store.old_local, store.contents(MIGRATED)
    unwanted = []
    for whole_key in migrated:
        _, id, key = _parts_of(whole_key)
        if key.startswith(beginnings) and learner in (None, successor_of(store, id)):
            unwanted.append(whole_key)

    def discard(saved: bool) -> None:
        for key, checksum in local.checksums().items() if saved else ():
            if key in unwanted and migrated[key] == checksum:
                local.remove(key)

    if unwanted:
        store.when_saved(discard)


def _parts_of(whole_key: str) -> tuple[str, str, str]:
    """Split an old key into the start that says whose it is, that learner's id, and the rest."""
    own = re.match(r"(?:of\.([0-9a-f]{8})\.)?", whole_key)
    assert own
    return own[0], own[1] or "", whole_key[own.end() :]


def _migrate_key(store: Store, area: OldArea, whole_key: str, times: int) -> None:
    from dothall_page.state.old_formats import Converter

    (prefix, id, key), text = _parts_of(whole_key), area.read(whole_key) or ""
    if key.startswith("aside."):
        # Only a teacher's texts hold hand-in codes.
        owner = Owner.TEACHER if "DOT" in text else Owner.LEARNER
        store.add(SET_ASIDE, {"text": [times, [owner.value, text]]}, short_name(text))
        return
    converter = Converter(times, store.stamp(), id)
    convert = converter.key if area is store.old_local else converter.tab_key
    convert(key, lambda other: area.read(prefix + other))
    successor = successor_of(store, id)
    for (kind, name), entries in converter.records.items():
        if successor is not None or kind.owner is not Owner.LEARNER:
            store.of(successor or "").add(kind, entries, name)
    if converter.damaged and area is store.old_local:
        owner = Owner.TEACHER if key.startswith(_TEACHERS) else Owner.LEARNER
        store.set_aside(owner, text, converter.newer)
