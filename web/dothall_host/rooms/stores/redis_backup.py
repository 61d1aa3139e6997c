"""This module copies all the rooms out of Redis, or into an empty one."""

import contextlib
import secrets
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from redis import RedisError

from dothall_host.errors import CommandError
from dothall_host.rooms.stores import redis_layout as layout
from dothall_host.rooms.stores.backup_file import Entry, PartEntry, RoomEntry
from dothall_host.rooms.stores.store import Use

_TIMEOUT_SECONDS = 60
_IN_A_REQUEST = 200
#: A restore gathers its rooms under this prefix, where no server looks.
_DRAFT = layout.PREFIX + "restoring:"

_READ = f"""{layout.LUA}
local code, from = unpack(ARGV)
local room, names, written = keys_of(code)

local function read(some_names)
    local parts = {{}}
    for n, name in ipairs(some_names) do
        local text = redis.call('HGET', room, 'part:' .. name)
        parts[n] = {{name, redis.call('ZSCORE', written, name), text}}
    end
    return parts
end
"""
_READ_SOME_PARTS = f"""{_READ}
local some = read(redis.call('ZRANGEBYLEX', names, from, '+', 'LIMIT', 0, {_IN_A_REQUEST}))
return {{redis.call('HGET', room, 'revision'), some}}
"""
_READ_THE_REST = f"""{_READ}
local revision, use, text = unpack(redis.call('HMGET', room, 'revision', 'use', 'document'))
if not revision then return false end
local left = string.format('%.17g', redis.call('ZSCORE', rooms, code) - age())
return {{
    revision, left, use, redis.call('ZSCORE', dues, code), text,
    redis.call('ZRANGE', names, 0, -1),
    read(redis.call('ZRANGEBYSCORE', written, '(' .. from, '+inf')),
}}
"""
_DRAFT_PART = f"{layout.LUA} put_part(unpack(ARGV))"
_DRAFT_ROOM = f"""{layout.LUA}
local code, revision, text, left, use, due, draft = unpack(ARGV)
redis.call('HSET', keys_of(code, draft), 'revision', revision, 'document', text)
redis.call('RPUSH', draft .. 'rooms', cjson.encode({{code, left, use, due}}))
"""
_PUBLISH_DRAFT = f"""{layout.LUA}
local draft = ARGV[1]
if redis.call('EXISTS', rooms) == 1 or redis.call('GET', '{_DRAFT}') ~= draft then return 0 end
for _, listing in ipairs(redis.call('LRANGE', draft .. 'rooms', 0, -1)) do
    local code, left, use, due = unpack(cjson.decode(listing))
    local keys = {{keys_of(code)}}
    for n, key in ipairs({{keys_of(code, draft)}}) do
        if redis.call('EXISTS', key) == 1 then redis.call('RENAME', key, keys[n]) end
    end
    list_room(code, age() + left, use, due)
end
redis.call('UNLINK', '{_DRAFT}', draft .. 'rooms')
return 1
"""


def entries_in(url: str) -> Iterator[Entry]:
    """Read the rooms in turn, each as it was at one moment. Servers go on writing meanwhile."""
    try:
        with layout.connect(url, _TIMEOUT_SECONDS) as redis:
            if not layout.is_prepared(redis):
                raise CommandError(
                    "That Redis is from an earlier Dot Hall. Copy it with `redis-cli --rdb`, or "
                    "run this release's `dothall serve` on it first."
                    if any(layout.earlier_rooms(redis))
                    else "No server keeps its rooms in that Redis. Give its --redis."
                )
            for code in sorted(redis.zrange(layout.ROOMS, 0, -1)):
                yield from _entries_of(redis, code)
    except RedisError as error:
        raise CommandError(f"Cannot read from Redis: {error}") from error


def fill(url: str, entries: Iterable[Entry]) -> None:
    """Put rooms into a store that has none. They all appear in one step, at the end."""
    draft = f"{_DRAFT}{secrets.token_hex(6)}:"
    try:
        with layout.connect(url, _TIMEOUT_SECONDS) as redis:
            prepared = layout.is_prepared(redis)
            if redis.exists(layout.ROOMS) if prepared else any(layout.earlier_rooms(redis)):
                raise CommandError("That Redis has rooms already. Restore to an empty one.")
            layout.prepare(redis)
            # Of two restores at once, only the later can finish. It clears up after any other.
            redis.set(_DRAFT, draft)
            _discard(redis, f"{_DRAFT}?*")
            try:
                _write_draft(redis, draft, entries)
                if not redis.eval(_PUBLISH_DRAFT, 0, draft):
                    raise CommandError("That Redis came into use meanwhile. Stop its servers.")
            finally:
                with contextlib.suppress(RedisError):
                    _discard(redis, f"{draft}*")
    except RedisError as error:
        raise CommandError(f"Cannot restore to Redis: {error}") from error


def _entries_of(redis: Any, code: str) -> Iterator[Entry]:
    """Read a room's parts a few at a time, and then in one step all that has changed meanwhile."""
    began_at, parts = redis.eval(_READ_SOME_PARTS, 0, code, "-")
    some = parts
    while len(some) == _IN_A_REQUEST:
        _, some = redis.eval(_READ_SOME_PARTS, 0, code, f"({some[-1][0]}")
        parts = parts + some
    if not (rest := redis.eval(_READ_THE_REST, 0, code, began_at or 0)):
        return  # it has been deleted
    revision, left, use, due, text, names, changed = rest
    yield RoomEntry(code, int(revision), float(left), Use(int(use)), due and float(due), text)
    latest = {name: PartEntry(code, name, int(at), text) for name, at, text in parts + changed}
    yield from (latest[name] for name in names)


def _write_draft(redis: Any, draft: str, entries: Iterable[Entry]) -> None:
    room, part = redis.register_script(_DRAFT_ROOM), redis.register_script(_DRAFT_PART)
    batch = redis.pipeline(transaction=False)
    for entry in entries:
        if isinstance(entry, RoomEntry):
            listing = entry.seconds_left, int(entry.use), "" if entry.due is None else entry.due
            room(args=(entry.code, entry.revision, entry.text, *listing, draft), client=batch)
        else:
            part(args=(entry.code, entry.name, entry.revision, entry.text, draft), client=batch)
        if len(batch) == _IN_A_REQUEST:
            batch.execute()
    batch.execute()


def _discard(redis: Any, pattern: str) -> None:
    keys = redis.scan_iter(pattern, count=1000)
    while some := list(islice(keys, _IN_A_REQUEST)):
        redis.unlink(*some)
