"""`Seats` stores, by room code, the secret tokens that hold seats and control classes."""

from typing import NamedTuple

from dothall_page.state.copied import is_copied
from dothall_page.state.learners import Learners, successor_of
from dothall_page.state.migration import discard_old_keys
from dothall_page.state.records.device import BORROWED, CONTROL, LAST_SEAT, LINKS_KEPT, PLACES
from dothall_page.state.records.learner import PASSES, SEATS
from dothall_page.state.records.teacher import (
    CLASS_MARKS,
    CLASSES,
    UNSORTED_TOKENS,
    class_record_name,
)
from dothall_page.state.room.class_names import ClassNames
from dothall_page.storage.kinds import Kind
from dothall_page.storage.store import Store


class KeptClass(NamedTuple):
    room: str
    #: It is empty if only some names are here, typed in a tab that had borrowed control.
    token: str
    names: ClassNames
    #: The class's record is stored under this name.
    record: str
    #: This is False for an old token that the server has yet to confirm as a teacher's.
    confirmed: bool = True


class Seats:
    def __init__(self, store: Store, learners: Learners) -> None:
        self.store, self._learners = store, learners

    def token_for(self, code: str) -> str:
        """Return the token with which this learner comes into a room, or "" if they have none.

        On a shared tablet, a class's code gives control only to the learner who last ran it.
        """
        store = self.store
        runner, record = store.contents(CONTROL).get(code, (None, ""))
        ran_it = runner is not None and successor_of(store, runner) == self._learners.playing
        if ran_it or len(self._learners.pictures) == 1:
            for name in (record, *store.names(CLASSES, f"{code}.")):
                if token := store.contents(CLASSES, name).get("token"):
                    return str(token)
        held = store.contents(SEATS) | store.contents(PASSES) | store.read(LAST_SEAT)
        return str(held.get(code, ""))

    def remember(self, code: str, token: str) -> None:
        """Keep a token that the server has not accepted yet."""
        self._put_if_changed(PASSES, code, token)
        self._keep_in_window_name(code, token)

    def forget_rejected(self, code: str) -> None:
        """Forget a token that the server would not accept."""
        self.store.forget(PASSES, entries=[code])
        self.store.forget(LAST_SEAT, entries=[code])

    def note_seat(self, code: str, token: str, opens_work: bool) -> None:
        """Keep a token that the server has accepted as a player's.

        One that opens a pupil's work goes in no file, since it may be another pupil's tomorrow.
        """
        self._put_if_changed(PASSES if opens_work else SEATS, code, token)
        self._keep_in_window_name(code, token)
        self._remove(code, token, UNSORTED_TOKENS, SEATS if opens_work else PASSES)

    def note_class(self, code: str, token: str) -> None:
        """Keep a token that the server has accepted as a teacher's."""
        self.store.add(CLASSES, {"token": [0, token]}, class_record_name(code, token))
        self._remove(code, token, UNSORTED_TOKENS)

    def take_control(self, code: str, token: str) -> None:
        """Make this learner the one who runs a class here."""
        self.note_class(code, token)
        self._put_if_changed(
            CONTROL, code, [self._learners.playing, class_record_name(code, token)]
        )
        self._keep_in_window_name(code, token)
        self._remove(code, token, PASSES)

    def controls(self, code: str, token: str) -> bool:
        return "token" in self.store.contents(CLASSES, class_record_name(code, token))

    def forget(self, code: str, token: str) -> None:
        """Give up a seat or a class."""
        self._remove(code, token, SEATS, UNSORTED_TOKENS, PASSES)
        self._drop_from_window_name(code, token)
        if self.controls(code, token):
            self.forget_class(class_record_name(code, token))

    def forget_class(self, record: str) -> None:
        """Forget a class, its names and its marks here alone. Its file or link brings it back."""

        def forget_marks(_: bool) -> None:
            self.store.forget(CLASS_MARKS, record)
            self.store.save()

        self.store.forget(CLASSES, record)
        self.store.forget(PLACES, record)
        for kind in CONTROL, LINKS_KEPT:
            self.store.forget(kind, entries=[record.partition(".")[0]])
        discard_old_keys(self.store, "seats.1", "classes.1", "names.1")
        self.store.fetch([CLASS_MARKS], forget_marks)

    def classes(self) -> list[KeptClass]:
        """Return every class in this browser, and every old token that may turn out to be one."""
        store, classes = self.store, {}
        for room, token in store.contents(UNSORTED_TOKENS).items():
            name = class_record_name(room, token)
            classes[name] = KeptClass(room, token, ClassNames.of({}), name, confirmed=False)
        for name in store.names(CLASSES):
            room, token = name.partition(".")[0], store.contents(CLASSES, name).get("token", "")
            classes[name] = KeptClass(room, token, ClassNames.of(store.read(CLASSES, name)), name)
        return [*classes.values()]

    def link_kept(self, code: str, token: str) -> bool:
        """Whether the class, as it is now, is in a link or a file outside this browser."""
        in_a_file = is_copied(self.store, CLASSES, class_record_name(code, token))
        return in_a_file or self.store.contents(LINKS_KEPT).get(code) is True

    def note_link_kept(self, code: str, kept: bool = True) -> None:
        self._put_if_changed(LINKS_KEPT, code, kept)

    def borrowed(self, code: str) -> str:
        return str(self.store.contents(BORROWED, code).get("token", ""))

    def borrow(self, code: str, token: str) -> None:
        if self.borrowed(code) != token:
            self.store.forget(BORROWED, code)
            self.store.put(BORROWED, "token", token, code)
        self._keep_in_window_name(code, token, BORROWED)

    def end_borrowing(self, code: str, token: str) -> None:
        self.store.forget(BORROWED, code)
        self._drop_from_window_name(code, token)

    def _put_if_changed(self, kind: Kind, code: str, content: object) -> None:
        if self.store.contents(kind).get(code) != content:
            self.store.put(kind, code, content)

    def _keep_in_window_name(self, code: str, token: str, kind: Kind = SEATS) -> None:
        """Put a token in the window's name, if the place for its kind is refusing records."""
        if self.store.refused(kind, code):
            self.store.forget(LAST_SEAT)
            self.store.add(LAST_SEAT, {code: token})

    def _drop_from_window_name(self, code: str, token: str) -> None:
        if self.store.read(LAST_SEAT).get(code) == token:
            self.store.forget(LAST_SEAT)

    def _remove(self, code: str, token: str, *kinds: Kind) -> None:
        for kind in kinds:
            if self.store.contents(kind).get(code) == token:
                self.store.put(kind, code, None)
