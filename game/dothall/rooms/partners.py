"""Two pupils can share a tablet. It is signed in as one of them, the host, and names a partner."""

from dataclasses import dataclass

#: After this long the tablet asks who is at it, so nobody is credited for a day that they missed.
TOGETHER_SECONDS = 4 * 3600
#: A card that is scanned within this long of asking for a partner is the partner's.
SCAN_SECONDS = 5 * 60


@dataclass
class Partnership:
    #: This is the hash of the tablet's token.
    key: str
    host: int
    #: This is 0 while the tablet is waiting for a partner to sign in.
    partner: int
    #: Both are taken to be at the tablet until this time, in seconds since 1970.
    until: int
    #: A scanned card is taken to be the partner's until the server is this old.
    scan_until: float = 0.0
    #: Whether the host has gone on alone. The tablet may still send work that they did together.
    parted: bool = False
