"""What a message may look like. Anything else is `malformed`."""

import re
from collections.abc import Callable
from typing import Any

from dothall.rooms.model import Refused

Message = dict[str, Any]
#: What one member is shown of a room, or some piece of that.
RoomView = dict[str, Any]


def _text(longest: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is str and len(value) <= longest


def _number(value: Any) -> bool:
    return type(value) is int and 0 <= value < 2**53


def _flag(value: Any) -> bool:
    return type(value) is bool


def _matches(pattern: str) -> Callable[[Any], bool]:
    return lambda value: type(value) is str and re.fullmatch(pattern, value) is not None


def _settings(value: Any) -> bool:
    word = _matches(r"[a-z]{1,12}")
    return type(value) is dict and len(value) <= 8 and all(map(word, [*value, *value.values()]))


_TOKEN = _matches(r"[\w-]{22,64}")

FIELDS: dict[str, dict[str, Callable[[Any], bool]]] = {
    "create": {"token": _TOKEN, "board": _text(4000), "settings": _settings, "teacher": _flag},
    "join": {"token": _TOKEN, "room": _text(40)},
    "look": {},
    "move": {"turn": _number, "move": _text(16)},
    "back": {"turn": _number},
    "rematch": {"turn": _number},
    "decline": {"turn": _number},
    "resign": {"turn": _number},
    "next-round": {"round": _number},
    "pause": {"on": _flag},
    "lock": {"on": _flag},
    "remove": {"member": _number},
    "contest": {
        "pace": _number,
        "start": _number,
        "snakes": _number,
        "puzzle": _number,
        "kind": _text(16),
    },
    "enter": {"queue": _text(1000)},
    "queue": {"queue": _text(1000)},
    "results": {},
    "end": {},
}


def checked(message: Any) -> Message:
    verb = message.get("do") if type(message) is dict else None
    fields = FIELDS.get(verb) if type(verb) is str else None
    if fields is None or message.keys() != {"do", *fields}:
        raise Refused("malformed")
    if not all(allowed(message[name]) for name, allowed in fields.items()):
        raise Refused("malformed")
    return dict(message)
