"""A browser is a teacher's or a pupil's, which decides where it opens and what it offers.

There are no accounts, so this keeps children from wandering into the answers and no more.
"""

from dothall_page.state.records.device import OPENS_ON, PUPILS
from dothall_page.state.records.teacher import CLASSES
from dothall_page.storage.store import Store


def is_a_pupils(store: Store) -> bool:
    """Whether a pupil has joined a class here. In a teacher's browser only that learner counts."""
    pupils = store.contents(PUPILS)
    return bool(pupils) and (_entry(store) in pupils or not store.names(CLASSES))


def pupils_class(store: Store) -> str:
    """Return the code of the class that this learner is a pupil of, or "" if there is none."""
    return str(store.contents(PUPILS).get(_entry(store), ""))


def note_pupil(store: Store, room: str) -> None:
    """Note that this learner has joined a class as a pupil or, with no code, that it has gone."""
    if store.contents(PUPILS).get(_entry(store)) != room:
        store.put(PUPILS, _entry(store), room)


def note_teacher(store: Store) -> None:
    """Note that this learner has run a class, or has asked for the teachers' page by address."""
    if is_a_pupils(store):
        store.forget(PUPILS, entries=[_entry(store)] if store.names(CLASSES) else None)


def open_on(store: Store, room: str | None) -> None:
    """Have this learner's visits open on a class, or with "" on none. None forgets the choice."""
    if room is None:
        store.forget(OPENS_ON, entries=[_entry(store)])
    elif store.contents(OPENS_ON).get(_entry(store)) != room:
        store.put(OPENS_ON, _entry(store), room)


def class_to_open(store: Store, alone: bool) -> str | None:
    """Return the class that a visit opens on: "" for none, or None if the teacher must pick.

    `alone` says that this browser has no other learner, so any classes in it are this one's.
    """
    room = store.contents(OPENS_ON).get(_entry(store))
    names = store.names(CLASSES, f"{room}." if room else "")
    if room != "" and any("token" in store.contents(CLASSES, name) for name in names):
        return str(room) if room else None if alone and not is_a_pupils(store) else ""
    return ""


def _entry(store: Store) -> str:
    return f"learner-{store.learner}"
