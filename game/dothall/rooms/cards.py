"""How a listed pupil gets in: by scanning their card, or by tapping their picture."""

import hashlib
import hmac
from collections.abc import Sequence

from dothall.rooms.names import NAMES, alias_of
from dothall.rooms.protocol import Refused
from dothall.rooms.room import MOST_MEMBERS, Member

#: A picture cannot be tapped for this long after its pupil came in. By the next lesson, on
#: whichever tablet they are handed, it can.
TAKEN_SECONDS = 3600
_MOST_DEVICES = 6


def deal_cards(members: list[Member], total: int) -> None:
    """Deal cards until there have been that many."""
    members += (
        Member("", alias_of(number)) for number in range(len(members), min(total, NAMES - 1) + 1)
    )
    if total >= NAMES or sum(not member.removed for member in members[1:]) > MOST_MEMBERS:
        raise Refused("too-many-cards")


def secret_of(members: Sequence[Member], number: int) -> str:
    """It follows from the teacher's key, so a card can be printed again on any day."""
    card = f"{members[0].key}/{number}"
    if replaced := members[number].cards_replaced:
        card += f"/{replaced}"
    return hashlib.sha256(card.encode()).hexdigest()[:10]


def is_taken(member: Member, now: float) -> bool:
    return bool(member.devices) and (member.here or now < member.came_at + TAKEN_SECONDS)


def claim(members: list[Member], key: str, card: str, locked: bool, now: float) -> int:
    """`card` is a member's number, with their secret after a dash if it was scanned."""
    written, _, secret = card.partition("-")
    if not 0 < (number := int(written)) < len(members) or members[number].removed:
        raise Refused("wrong-card")
    member = members[number]
    if secret and not hmac.compare_digest(secret, secret_of(members, number)):
        raise Refused("wrong-card")
    if not secret and key not in member.devices and (locked or is_taken(member, now)):
        raise Refused("locked" if locked else "card-taken")
    for other in members:
        if key in other.devices:
            other.devices.remove(key)
    member.devices, member.came_at = [*member.devices, key][-_MOST_DEVICES:], now
    return number


def put_down(member: Member, key: str) -> None:
    """That browser is no longer this pupil, whose picture can be tapped at once."""
    member.devices, member.came_at = [other for other in member.devices if other != key], 0
