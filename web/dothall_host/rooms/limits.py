"""These limit how much anyone may ask. A school of 600 behind one address must never meet them."""

from dataclasses import dataclass, field

from dothall.rooms.room import DAY

LARGEST_MESSAGE = 8_000
#: A larger packet closes the connection, since it is not even read.
LARGEST_PACKET = 200_000
MOST_ROOMS = 50_000


@dataclass
class RateLimit:
    """Each key may be used `most` times a period. All counts reset together, to bound memory."""

    most: int
    seconds: float
    _period: float = 0
    _used: dict[str, int] = field(default_factory=dict)

    def spent(self, key: str, now: float) -> bool:
        if now // self.seconds != self._period:
            self._period, self._used = now // self.seconds, {}
        return self._used.get(key, 0) >= self.most

    def take(self, key: str, now: float) -> bool:
        """Count one use of a key, or return False if it has none left."""
        if self.spent(key, now):
            return False
        self._used[key] = self._used.get(key, 0) + 1
        return True


class Limits:
    def __init__(self) -> None:
        #: These are for each connection. A card is never refused for what others have tried, so a
        #: guesser is held back only by this and by how fast connections can be made.
        self.messages, self.cards = RateLimit(300, 10), RateLimit(2, 10)
        #: These are for each address. A friendly room lasts a day, and a class can last a year.
        self.new_rooms, self.new_classes = RateLimit(5000, DAY), RateLimit(100, DAY)
        self.wrong_codes = RateLimit(3000, 600)
