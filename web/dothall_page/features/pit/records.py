"""A learner's Snakepit games and maps are kept in these kinds of record."""

from typing import Any

from dothall.core.words import say_count
from dothall_page.storage.kinds import Counted, Kind, Owner, require, shaped, stamped, typed


def pit_game(value: Any) -> Any:
    """Read a Snakepit game. Its ticks are replayed only when it is opened."""
    fields = {"kind": str, "seed": int, "ticks": int, "jumps": dict, "queue": str, "spent": str}
    require({name: type(one) for name, one in value.items()} == fields | {"finished": bool})
    return value


def pit_map(value: Any) -> Any:
    """Read a map: the link that it began as, and its latest texts with the newest last."""
    _, texts = shaped(str, list)(value)
    require([typed(text, str) for text in texts])
    return value


#: Each pit or puzzle has a record, with an entry for each game in it, named by its seed.
PIT_GAMES = Kind(
    "pit-game",
    Owner.LEARNER,
    1,
    stamped(pit_game, removable=True),
    counted=Counted(lambda n: say_count("{count} pit game", "{count} pit games", n)),
)
#: Each map has a record, named after its newest text so that two never take one place.
PIT_MAPS = Kind(
    "pit-map",
    Owner.LEARNER,
    1,
    stamped(pit_map),
    counted=Counted(lambda n: say_count("{count} map", "{count} maps", n)),
)
