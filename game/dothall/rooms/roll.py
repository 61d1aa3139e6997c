"""A class's roll holds its pupils, their ways in and all their work, whatever its activity is.

The class's code alone opens nobody's place. The server knows only how many pupils there are, since
their names stay in the teacher's browser.
"""

from abc import abstractmethod
from dataclasses import dataclass, field

from dothall.core.chance import Chance
from dothall.rooms import protocol
from dothall.rooms.cards import holder_of
from dothall.rooms.coursework import Coursework
from dothall.rooms.history import PastGame
from dothall.rooms.names import alias_of
from dothall.rooms.partners import SCAN_SECONDS, TOGETHER_SECONDS, Partnership
from dothall.rooms.parts import PAST, part_name
from dothall.rooms.protocol import NEW_HERE, TEACHER, Refused
from dothall.rooms.room import MOST_EVER, MOST_MEMBERS, Presence, Room, RoomMember
from dothall.rooms.views import Gone, Shown, Support, Waiting

#: No new game or contest begins once a class's history has this many.
LONGEST_HISTORY = 10_000
_MOST_DEVICES = 6
_NEW_SECONDS = 15 * 60
_LONGEST_QUEUE = 2 * MOST_MEMBERS


@dataclass
class Knock:
    """A knock is a request to be let in as a tapped picture. It lasts while it is connected."""

    #: The browser shows this number, so the teacher can tell apart two who tapped one picture.
    number: int
    key: str
    member: int
    at: list[str] = field(default_factory=list)
    #: Whether they ask to join the pupil who is at that browser, as a partner.
    beside: bool = False


@dataclass(kw_only=True)
class Roll(Room):
    #: The aliases are in this language. In an older class it is empty until the teacher comes.
    language: str = ""
    #: Whether the teacher has listed her pupils, so that the class's code makes no new place.
    listed: bool = False
    locked: bool = False
    paused: bool = False
    ended: bool = False
    #: This counts the games and contests in the class's history.
    filed: int = 0
    coursework: Coursework = field(default_factory=Coursework)
    supports: dict[int, Support] = field(default_factory=dict)
    queue: list[Knock] = field(default_factory=list)
    #: This counts every knock that there has been.
    knocks: int = 0
    #: There is at most one of these for each browser, by its key.
    partnerships: dict[str, Partnership] = field(default_factory=dict)

    @property
    def guests(self) -> list[int]:
        return [number for number in super().guests if number != TEACHER]

    def file(self, past: PastGame) -> None:
        self.filed += 1
        self.stored_parts.put(part_name(PAST, self.filed), past)
        self.keep_places(*past.members)

    def keep_places(self, *pupils: int) -> None:
        """Mark places as being in real use, so that none is reused as if made by mistake."""
        for pupil in pupils:
            self.members[pupil].new_until = 0.0

    def check_for_space(self) -> None:
        if self.filed >= LONGEST_HISTORY:
            raise Refused("worn-out")

    # Coming in

    def admit(self, key: str, order: protocol.Join) -> int | None:
        number = self.member_with(key)
        if number == TEACHER:
            self.language = self.language or order.language
            return number
        if order.teacher:
            raise Refused("wrong-key")
        if self.ended:
            raise Refused("ended")
        if order.proves_a_card:
            if not (holder := holder_of(self.members, order.card)):
                raise Refused("wrong-card")
            pair = self.partnership_at(key)
            if pair and holder != pair.host and self.age < pair.scan_until:
                self._pair_up(pair, holder)
                return pair.host
            return self._return_to(key, holder)
        if order.card not in ("", NEW_HERE):
            return self._knock(key, int(order.card))
        if number and not self.members[number].removed:
            if not order.again:
                self._seen_at(key, number)
            return number
        # A page that is only finding its way back must not turn into somebody new.
        if order.again and number and (why := self.why_shut_out(key, number)):
            raise Refused(why)
        put_down = any(member.put_down_by == key for member in self.members)
        if self.listed or order.again or (put_down and order.card != NEW_HERE):
            raise Refused("which-card")
        if self.locked:
            raise Refused("locked")
        return self._hand_to(key, self._new_place(key))

    def _new_place(self, key: str) -> int:
        """Give a newcomer a place. One made by mistake is reused, or a year would use them up."""
        spare = (n for n, one in enumerate(self.members) if one.left and one.new_until)
        if (number := next(spare, None)) is None or len(self.guests) >= MOST_MEMBERS:
            number = self._add_member(alias_of(len(self.members)))
        else:
            self.members[number] = RoomMember(self.members[number].name, removed=True)
            self.put_back(number)
        member = self.members[number]
        member.made_as = Chance(f"{key}/{self.next_turn()}").below(10**9) + 1
        member.new_until = self.age + _NEW_SECONDS
        return number

    def _return_to(self, key: str, pupil: int) -> int:
        """Give a pupil their own place back, and remove any that this browser made by mistake."""
        for number in self.guests:
            member = self.members[number]
            if member.put_down_by == key and self.age < member.new_until and number != pupil:
                self.take_off(number).left = True
        return self._hand_to(key, pupil)

    def _knock(self, key: str, pupil: int) -> int | None:
        if pupil not in self.guests:
            raise Refused("wrong-card")
        if key in self.members[pupil].devices:
            return pupil
        pair = self.partnership_at(key)
        if pair and pair.partner == pupil and not pair.parted:
            return self._hand_to(key, pupil)
        self._join_the_queue(key, pupil)
        return None

    def _join_the_queue(self, key: str, pupil: int, beside: bool = False) -> None:
        if not any((one.key, one.member, one.beside) == (key, pupil, beside) for one in self.queue):
            self._leave_the_queue(key)
            if len(self.queue) >= _LONGEST_QUEUE:
                raise Refused("full")
            self.knocks += 1
            self.queue.append(Knock(self.knocks, key, pupil, beside=beside))

    def _leave_the_queue(self, key: str) -> None:
        self.queue = [knock for knock in self.queue if knock.key != key]

    def _hand_to(self, key: str, pupil: int) -> int:
        """Make a browser this pupil, and nobody else."""
        if key not in self.members[pupil].devices:
            self.partnerships.pop(key, None)
        self._seen_at(key, pupil)
        for member in self.members:
            member.devices = [other for other in member.devices if other != key]
            if member.put_down_by == key or member is self.members[pupil]:
                member.put_down_by = ""
        self._leave_the_queue(key)
        self.members[pupil].devices = [*self.members[pupil].devices, key][-_MOST_DEVICES:]
        return pupil

    def answer_the_door(self, knocks: list[int], let_in: bool) -> None:
        answered = [knock for knock in self.queue if knock.number in knocks]
        self.queue = [knock for knock in self.queue if knock not in answered]
        for knock in answered if let_in else ():
            if knock.member in self.guests and not knock.beside:
                self._return_to(knock.key, knock.member)
            elif knock.member in self.guests and (pair := self.partnership_at(knock.key)):
                self._pair_up(pair, knock.member)

    def update_presence(self, presence: Presence) -> None:
        super().update_presence(presence)
        for knock in self.queue:
            knock.at = presence.corrected(knock.at, [knock.key])
        self.queue = [knock for knock in self.queue if knock.at]

    def why_shut_out(self, key: str, number: int) -> protocol.ShutOut | None:
        return "ended" if self.ended and number != TEACHER else super().why_shut_out(key, number)

    def _view_while_waiting(self, key: str) -> Shown:
        if self.ended or self.erased:
            return Gone(gone="ended")
        for knock in self.queue:
            if knock.key == key:
                name, attended = self.members[knock.member].name, self.members[TEACHER].here
                return Waiting(
                    waiting=knock.number, name=name, language=self.language, attended=attended
                )
        return Gone(gone="let-in" if self.member_with(key) in self.guests else "turned-away")

    # Sharing a tablet

    def partnership_at(self, key: str) -> Partnership | None:
        """Return a browser's partnership, unless it has been signed out or a pupil has gone."""
        if not (pair := self.partnerships.get(key)):
            return None
        host, partner = self.members[pair.host], self.members[pair.partner]
        return pair if key in host.devices and not (host.removed or partner.removed) else None

    @property
    def pairs(self) -> list[Partnership]:
        """These partnerships have two pupils, who may have parted."""
        return [
            pair for pair in map(self.partnership_at, self.partnerships) if pair and pair.partner
        ]

    def _share(self, key: str, member: int, command: protocol.ShareTablet, now: float) -> None:
        if member == TEACHER or self.ended:
            raise Refused("not-now")
        pair, until = self.partnership_at(key), int(now) + TOGETHER_SECONDS
        self._leave_the_queue(key)
        match command:
            case protocol.AddPartner(card):
                kept = {
                    one: both for one in self.partnerships if (both := self.partnership_at(one))
                }
                pair = Partnership(key, member, 0, until, self.age + SCAN_SECONDS)
                self.partnerships = kept | {key: pair}
                self._ask_for_partner(pair, card)
            case protocol.StayTogether() if pair and pair.partner and not pair.parted:
                pair.until = until
                self._seen_at(key, pair.host, pair.partner)
            case protocol.WorkAlone() if pair:
                pair.parted, pair.scan_until = True, 0.0

    def _ask_for_partner(self, pair: Partnership, card: str) -> None:
        """A partner signs in as anyone does: by a card, by a tapped picture, or as a newcomer."""
        if card == NEW_HERE:
            if self.listed or self.locked:
                raise Refused("not-now")
            self._pair_up(pair, self._new_place(pair.key))
        elif card:
            proved = protocol.is_a_secret(card)
            pupil = holder_of(self.members, card) if proved else int(card)
            if pupil is None or pupil not in self.guests or pupil == pair.host:
                raise Refused("no-such-partner")
            if proved:
                self._pair_up(pair, pupil)
            else:
                self._join_the_queue(pair.key, pupil, beside=True)

    def _pair_up(self, pair: Partnership, pupil: int) -> None:
        pair.partner, pair.scan_until = pupil, 0.0
        self.keep_places(pair.host, pupil)
        self._leave_the_queue(pair.key)
        self._seen_at(pair.key, pair.host, pupil)

    def _seen_at(self, key: str, *pupils: int) -> None:
        """Have any other tablet that these pupils were sharing ask who is still at it."""
        for pair in self.partnerships.values():
            if pair.key != key and pair.partner and {pair.host, pair.partner} & {*pupils}:
                pair.until = 0

    def sign_out(self, pupil: int) -> None:
        """Sign a pupil out of every browser, including any where they are the partner."""
        self.members[pupil].devices = []
        others = (
            pair for pair in self.partnerships.values() if pupil not in (pair.host, pair.partner)
        )
        self.partnerships = {pair.key: pair for pair in others}

    # The list

    def deal_cards(self, first: int, count: int) -> None:
        """Make places for the pupils of a list who have none, from member number `first` on."""
        if first != len(self.members):
            # Those numbers have just gone to a newcomer, or were dealt by another browser of hers.
            raise Refused("stale")
        if len(self.guests) + count > MOST_MEMBERS or first + count > MOST_EVER:
            raise Refused("too-many-cards")
        for number in range(first, first + count):
            self._add_member(alias_of(number))
        self.listed, self.locked = True, False

    def take_off(self, pupil: int) -> RoomMember:
        member = self.members[pupil]
        if not member.removed:
            member.removed = True
            self.queue = [knock for knock in self.queue if knock.member != pupil]
            self._left(pupil)
        return member

    def put_back(self, pupil: int) -> None:
        if len(self.guests) >= MOST_MEMBERS:
            raise Refused("too-many-cards")
        member = self.members[pupil]
        if any(other.name == member.name and not other.removed for other in self.members):
            member.name = self._free_name(member.name)
        member.removed, member.at = False, []

    @abstractmethod
    def _left(self, pupil: int) -> None:
        """Update the class after a pupil has been taken off the roll."""
