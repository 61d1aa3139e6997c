"""The token that one session goes by, and where this browser keeps it."""

from collections.abc import Collection

from dothall.rooms.names import read_code
from dothall_page.state.room.class_names import ClassNames
from dothall_page.state.room.seats import Seats, new_token


class Ticket:
    def __init__(self, seats: Seats, code: str = "", private: str = "") -> None:
        """With no code, for a room that is about to be created. `private` is a teacher's token.

        It is stored before it is sent, so a reload at any moment comes back as the same member.
        """
        self._seats, self.code = seats, code
        own = seats.tokens.get(code, "")
        #: A private link gives control to one tab, so that a borrowed tablet is not left with it.
        self.borrowed = bool(private) and private != own
        self.token = private or own or new_token()
        self._unproven = not (private or own)
        self.names = seats.names(code, self.borrowed)
        if self.borrowed:
            seats.borrow(code, private)
        elif self._unproven and read_code(code):
            seats.remember(code, self.token)

    def accepted(self, code: str, teaching: bool) -> None:
        self.code, self._unproven = code, False
        if teaching and self.names.pupils and not self._seats.names(code, self.borrowed).pupils:
            self._seats.keep_names(code, self.names, self.borrowed)
        if not self.borrowed:
            if teaching:
                self._seats.note_class(code)
            self._seats.remember(code, self.token)

    def bring_names(self, names: ClassNames) -> None:
        """From a link or a file, which may be older than what is here."""
        if not self.names.pupils:
            self.names = names
        elif names.edits > self.names.edits:
            self.names = names
            self._seats.keep_names(self.code, names, self.borrowed)

    def forget_names(self, unwanted: Collection[int]) -> None:
        """Of members who have been taken off the list, in whichever browser."""
        if any(map(self.names.name_of, unwanted)):
            pupils = enumerate(self.names.pupils, 1)
            kept = tuple("" if member in unwanted else name for member, name in pupils)
            self.names = self.names._replace(pupils=kept)
            self._seats.keep_names(self.code, self.names, self.borrowed)

    def change_names(self, names: ClassNames) -> None:
        """A private link that was kept before this has the old ones."""
        self.names = names
        self._seats.keep_names(self.code, names, self.borrowed)
        if not self.borrowed:
            self._seats.note_link_stale(self.code)

    def take_in_names(self) -> None:
        """Another tab may have changed them."""
        if (stored := self._seats.names(self.code, self.borrowed)).pupils:
            self.names = stored

    @property
    def held(self) -> bool:
        """False once another tab has given it up."""
        return self.borrowed or self._seats.tokens.get(self.code) == self.token

    @property
    def link_kept(self) -> bool:
        return self.borrowed or self._seats.link_kept(self.code)

    def note_link_kept(self) -> None:
        self._seats.note_class(self.code, link_kept=True)

    def keep(self) -> None:
        """Make a borrowed token this browser's own."""
        self._seats.give_back(self.code, self.token)
        self.borrowed = False
        self.accepted(self.code, teaching=True)
        self.note_link_kept()

    def turned_away(self) -> None:
        """A token that has ever held a seat is kept, in case the server is wrong."""
        if self._unproven:
            self.give_up()

    def put_down(self) -> None:
        if self.borrowed:
            self._seats.give_back(self.code, self.token)

    def give_up(self) -> None:
        self.put_down()
        if self._seats.tokens.get(self.code) == self.token:
            self._seats.forget(self.code)
