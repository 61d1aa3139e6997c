"""A pupil's card lets anyone in as that pupil, by its QR code or by a code that is typed.

Both are derived from the teacher's key, so a card can be printed again on any day.
"""

import hashlib
import hmac
from collections.abc import Sequence
from functools import lru_cache

from dothall.rooms.names import card_code
from dothall.rooms.room import RoomMember
from dothall.rooms.views import CardView


def card_of(members: Sequence[RoomMember], number: int) -> CardView:
    member = members[number]
    secret, code = _secrets(members[0].devices[0], number, member.made_as + member.cards_replaced)
    return CardView(secret=secret, code=code, held=bool(member.devices), made_as=member.made_as)


def holder_of(members: Sequence[RoomMember], shown: str) -> int | None:
    """Return the pupil whose card this is, given a scanned `NUMBER-SECRET` or a typed code."""
    for number in range(1, len(members)):
        if not members[number].removed:
            card = card_of(members, number)
            own = f"{number}-{card['secret']}" if "-" in shown else card["code"]
            if hmac.compare_digest(shown, own):
                return number
    return None


# This is cached because the teacher's view has every card, and is made again at each answer.
@lru_cache(maxsize=30_000)
def _secrets(teachers_key: str, number: int, serial: int) -> tuple[str, str]:
    card = f"{teachers_key}/{number}/{serial}" if serial else f"{teachers_key}/{number}"
    digest = hashlib.sha256(card.encode()).hexdigest()
    return digest[:10], card_code(int(digest[10:], 16))
