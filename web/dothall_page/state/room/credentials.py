"""`Credentials` holds one session's token and its class's names, and stores them."""

import os
from collections.abc import Collection, Mapping

from dothall.rooms.names import read_code
from dothall_page.state.migration import discard_old_keys
from dothall_page.state.records.device import BORROWED, CONTROL, PLACES
from dothall_page.state.records.teacher import CLASSES, class_record_name
from dothall_page.state.roles import open_on
from dothall_page.state.room.class_names import ClassNames
from dothall_page.state.room.seats import Seats
from dothall_page.storage.kinds import Entries


class Credentials:
    def __init__(self, seats: Seats, code: str = "", private: str = "") -> None:
        """Find or make the token for a room. With no code, the room is about to be created.

        `private` is a teacher's token from a private link. A token is stored before it is sent, so
        a reload at any moment comes back as the same member.
        """
        self._seats, self._store, self.code = seats, seats.store, code
        own = seats.token_for(code)
        #: A private link gives control to one tab, so that a borrowed tablet is not left with it.
        self.borrowed = bool(private) and private != own and not seats.controls(code, private)
        self.token = private or own or os.urandom(16).hex()
        self._unproven, self._teaching = not (private or own), False
        #: Whether this browser has never run the class before.
        self.new_here = code not in self._store.read(CONTROL)
        #: Names from a new list wait here until the server says which class they are for.
        self._brought: Entries = {}
        if self.borrowed:
            seats.borrow(code, private)
        elif self._unproven and read_code(code):
            seats.remember(code, self.token)
        self.reload_names()

    @property
    def record(self) -> str:
        """The name under which the class's record is stored."""
        return class_record_name(self.code, self.token)

    def accepted(self, code: str, teaching: bool, opens_work: bool) -> None:
        self.code, self._unproven, self._teaching = code, False, teaching
        if teaching and not self.borrowed:
            self._seats.take_control(code, self.token)
        elif not self.borrowed:
            self._seats.note_seat(code, self.token, opens_work)
        self._keep_what_was_brought()

    def bring_names(self, names: ClassNames) -> None:
        """Merge in, pupil by pupil, the names from a link or a new list."""
        self._brought = CLASSES.merged(self._brought, names.entries)
        self._keep_what_was_brought()

    def change_names(self, names: Mapping[str, str | None], sure: bool = True) -> None:
        """Name members by their numbers, or remove a name with None. `title` names the class.

        A name that is not `sure` gives way to any that another browser has given that member. Names
        are kept in this browser even when control is borrowed, or they would go with the tab.
        """
        changed = {}
        for entry, name in names.items():
            earlier = self.names.entries.get(entry, [0, None])
            changed[entry] = [self._store.stamp(earlier) if sure else earlier[0] + 1, name]
        self._store.add(CLASSES, changed, self.record)
        self._seats.note_link_kept(self.code, False)
        self.reload_names()

    def forget_names(self, unwanted: Collection[int]) -> None:
        """Remove the names of members who have gone for good, whichever browser removed them."""
        named = (str(member) for member in unwanted if self.names.name_of(member))
        gone = {entry: [self._store.stamp(self.names.entries[entry]), None] for entry in named}
        if gone and self.borrowed:
            self._store.add(BORROWED, gone, self.code)
        if gone and self._store.read(CLASSES, self.record):
            self._store.add(CLASSES, gone, self.record)
            discard_old_keys(self._store, "names.1")
        if gone:
            self.reload_names()

    def check_member_numbers(self, made_as: Mapping[str, int]) -> None:
        """Remove the name of any member whose number a newcomer has now, as after a restore."""
        if self.borrowed:
            return
        seen = self._store.contents(PLACES, self.record)
        changed = {member: made for member, made in made_as.items() if seen.get(member) != made}
        self.forget_names([int(n) for n, made in changed.items() if made and n in seen])
        for member, made in changed.items():
            self._store.put(PLACES, member, made, self.record)

    def reload_names(self) -> None:
        """Read the names again, since another tab may have changed them."""
        lent = self._store.read(BORROWED, self.code) if self.borrowed else {}
        kept = CLASSES.merged(self._store.read(CLASSES, self.record), lent)
        self.names = ClassNames.of(CLASSES.merged(kept, self._brought))

    def _keep_what_was_brought(self) -> None:
        # A reload must not lose a private link's names. A wrong link's go when its token does.
        if self._teaching or self.in_control:
            kind, name = (BORROWED, self.code) if self.borrowed else (CLASSES, self.record)
            self._store.add(kind, self._brought, name)
            self._brought = {}
        self.reload_names()

    @property
    def in_control(self) -> bool:
        """Whether this browser still controls the class. Another tab may have given it up."""
        return self.borrowed or self._seats.controls(self.code, self.token)

    @property
    def link_kept(self) -> bool:
        return self.borrowed or self._seats.link_kept(self.code, self.token)

    def note_link_kept(self) -> None:
        if not self.borrowed:
            self._seats.note_link_kept(self.code)

    def keep(self) -> None:
        """Make a borrowed token, and the names that came with it, this browser's own."""
        as_linked = not self._store.read(CLASSES, self.record)
        self._seats.end_borrowing(self.code, self.token)
        self.borrowed, self._brought = False, self.names.entries
        self.accepted(self.code, teaching=True, opens_work=True)
        self._seats.note_link_kept(self.code, as_linked)

    def set_opens_at_start(self, wanted: bool) -> None:
        """Set whether this learner's next visit opens on the class."""
        if not self.borrowed:
            open_on(self._store, self.code if wanted else None)

    def turned_away(self) -> None:
        """Forget a token that was refused, unless it has held a seat: the server may be wrong."""
        if self._unproven:
            self._seats.forget_rejected(self.code)

    def end_borrowing(self) -> None:
        if self.borrowed:
            self._seats.end_borrowing(self.code, self.token)

    def give_up(self) -> None:
        self.end_borrowing()
        if not self.borrowed:
            self._seats.forget(self.code, self.token)
