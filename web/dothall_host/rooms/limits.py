"""How much anyone may ask. A school of 600 behind one address must never meet these."""

from dataclasses import dataclass, field

LARGEST_MESSAGE = 8_000
#: Past this the connection is closed, since the message is not even read.
LARGEST_PACKET = 200_000
MOST_ROOMS = 50_000

DAY = 24 * 3600
ROOM_IDLE_SECONDS, CLASS_IDLE_SECONDS = DAY, 14 * DAY
LISTED_CLASS_IDLE_SECONDS = 120 * DAY


@dataclass
class Allowance:
    """So many in each period, for each key. Counts start again together, which bounds memory."""

    most: int
    seconds: float
    _period: float = 0
    _used: dict[str, int] = field(default_factory=dict)

    def spent(self, key: str, now: float) -> bool:
        if now // self.seconds != self._period:
            self._period, self._used = now // self.seconds, {}
        return self._used.get(key, 0) >= self.most

    def take(self, key: str, now: float) -> bool:
        """False if none is left."""
        if self.spent(key, now):
            return False
        self._used[key] = self._used.get(key, 0) + 1
        return True


@dataclass
class Limits:
    messages: Allowance = field(default_factory=lambda: Allowance(300, 10))  # for each connection
    new_rooms: Allowance = field(default_factory=lambda: Allowance(3000, 600))  # for each address
    wrong_codes: Allowance = field(default_factory=lambda: Allowance(3000, 600))  # for each address
