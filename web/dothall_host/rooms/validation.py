"""A message becomes a command here, if it fits the types and limits that the protocol declares."""

import dataclasses
import json
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec

from dothall.rooms.names import read_code
from dothall.rooms.protocol import COMMANDS, VERSION, Command, Refused
from dothall_host.rooms.limits import LARGEST_MESSAGE


def _with_limits(hint: Any) -> Any:
    """Put a type's limits in msgspec's terms, since the protocol uses only the standard library."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return Annotated[_with_limits(parts[0]), msgspec.Meta(**parts[1]._asdict())]
    if origin is Literal:
        return hint
    if origin in (list, dict):
        return origin[tuple(map(_with_limits, parts))]
    return reduce(or_, map(_with_limits, parts)) if parts else hint


def _field(field: dataclasses.Field[Any]) -> tuple[str, Any, Any]:
    defaults = {"default": field.default, "default_factory": field.default_factory}
    given: Any = {name: one for name, one in defaults.items() if one is not dataclasses.MISSING}
    return field.name, _with_limits(field.type), msgspec.field(**given)


def _schema(command: type[Command]) -> type[msgspec.Struct]:
    return msgspec.defstruct(
        command.__name__,
        map(_field, dataclasses.fields(command)),
        tag_field="do",
        tag=command.verb,
        kw_only=True,
        forbid_unknown_fields=True,
    )


_COMMAND_OF = {_schema(command): command for command in COMMANDS.values()}
_ANY_COMMAND: Any = reduce(or_, _COMMAND_OF)
_read = msgspec.json.Decoder(_ANY_COMMAND).decode


class Outdated(Exception):
    """A page greeted in another version of the protocol. The argument is its room's code."""


def read_command(message: object) -> Command:
    """Return the command that a message holds, or raise Refused or Outdated."""
    if isinstance(message, dict) and "token" in message and message.get("version") != VERSION:
        raise Outdated(read_code(str(message.get("room"))[:40]) or "")
    try:
        # It is checked as text, so that msgspec plans for the union once and not for each message.
        text = json.dumps(message)
        if len(text) > LARGEST_MESSAGE:
            raise Refused("too-big")
        checked = _read(text)
    except (TypeError, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise Refused("malformed") from error
    return _COMMAND_OF[type(checked)](**msgspec.structs.asdict(checked))
