"""This module defines the keys in Redis, and migrates earlier ones. No key has a time to live."""

from collections.abc import Iterator
from typing import Any

from redis import Redis

from dothall_host.errors import CommandError
from dothall_host.rooms.stores.documents import lifetime_of
from dothall_host.rooms.stores.store import Use

VERSION = 2
PREFIX = f"dothall:{VERSION}:"
LAYOUT = "dothall:layout"
AGE, ROOMS, CHANGES = (PREFIX + name for name in ("age", "rooms", "changes"))
_EARLIER = "dothall:1:"

#: Every script begins with this.
LUA = f"""
local prefix = '{PREFIX}'
local clock, rooms, dues = '{AGE}', '{ROOMS}', prefix .. 'due'
local unused = {{prefix .. 'use:{Use.EMPTY}', prefix .. 'use:{Use.PREPARED}'}}

local function age() return tonumber(redis.call('GET', clock) or 0) end

-- A hash of the document and the parts, the parts' names in order, and those names by revision.
local function keys_of(code, under)
    under = under or prefix
    return under .. 'room:' .. code, under .. 'names:' .. code, under .. 'written:' .. code
end

local function put_part(code, name, revision, text, under)
    local room, names, written = keys_of(code, under)
    redis.call('HSET', room, 'part:' .. name, text)
    redis.call('ZADD', names, 0, name)
    redis.call('ZADD', written, revision, name)
end

local function list_room(code, expires, use, due)
    redis.call('HSET', keys_of(code), 'use', use)
    redis.call('ZADD', rooms, expires, code)
    for n, key in ipairs(unused) do
        if n == use + 1 then redis.call('ZADD', key, expires, code)
        else redis.call('ZREM', key, code) end
    end
    if due == '' then redis.call('ZREM', dues, code) else redis.call('ZADD', dues, due, code) end
end
"""
_MOVE_ROOM = f"""{LUA}
local code, seconds, use = unpack(ARGV)
local earlier = '{_EARLIER}' .. code
local history, revision = earlier .. ':history', redis.call('HGET', earlier, 'revision')
if not revision then return end  -- another process has moved it
for n, past in ipairs(redis.call('LRANGE', history, 0, -1)) do
    put_part(code, string.format('past.%06d', n), revision, past)
end
local room = keys_of(code)
redis.call('HSET', room, 'document', redis.call('HGET', earlier, 'room'), 'revision', revision)
list_room(code, age() + seconds, use, redis.call('ZSCORE', '{_EARLIER}due', code) or '')
redis.call('UNLINK', earlier, history)
"""
# An earlier release looks for a sorted set of rooms. Finding text, it fails and makes no room.
_FINISH = f"""
redis.call('UNLINK', '{_EARLIER}due', '{_EARLIER}servers', '{_EARLIER}health')
redis.call('SET', '{_EARLIER}rooms', 'These rooms have moved to a newer layout.')
redis.call('SET', '{LAYOUT}', {VERSION})
"""


def options(timeout: float) -> dict[str, Any]:
    """Return the settings for a connection that waits `timeout` seconds for an answer."""
    return {
        "decode_responses": True,
        "encoding_errors": "replace",
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
    }


def connect(url: str, timeout: float) -> Any:
    """Make a blocking client, which connects when it is first used."""
    try:
        return Redis.from_url(url, **options(timeout))
    except ValueError as error:
        raise CommandError("--redis takes an address like redis://localhost:6379/0.") from error


def is_prepared(redis: Any) -> bool:
    """Whether Redis has the present layout. A newer one is refused."""
    version = redis.get(LAYOUT)
    if version not in (None, str(VERSION)):
        raise CommandError("That Redis is from a newer Dot Hall. It has not been changed.")
    return version is not None


def earlier_rooms(redis: Any) -> Iterator[str]:
    """List the codes of the rooms that are still in the first layout."""
    for key in redis.scan_iter(f"{_EARLIER}*", count=1000, _type="hash"):
        yield key.removeprefix(_EARLIER)


def prepare(redis: Any) -> None:
    """Bring a new or earlier Redis to the present layout.

    Each room moves in one step, so any number of processes may do this at once, or stop half-way.
    """
    if is_prepared(redis):
        return
    for code in earlier_rooms(redis):
        if (text := redis.hget(_EARLIER + code, "room")) is not None:
            seconds, use = lifetime_of(text)
            redis.eval(_MOVE_ROOM, 0, code, seconds, int(use))
    redis.eval(_FINISH, 0)
