"""Rooms in Redis or Valkey, shared by several server processes."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Sequence
from typing import Any

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis

from dothall_host.errors import CommandError
from dothall_host.rooms.store import PATIENCE_SECONDS, RoomStore, Stored, StoreFailed

# The number is the version of the keys' layout. A room's document has a version of its own.
_PREFIX = "dothall:1:"
_ROOMS, _SERVERS, _DUE, _HEALTH, _CHANGES = (
    _PREFIX + name for name in ("rooms", "servers", "due", "health", "changes")
)
_SILENT_SECONDS = 10
_RETRY_SECONDS = 0.25

_PUT = """
local room, history, rooms, dues = unpack(KEYS)
local code, text, revision, expires, due, channel, news = unpack(ARGV, 1, 7)
if tonumber(redis.call('HGET', room, 'revision') or 0) ~= revision - 1 then return 0 end
redis.call('HSET', room, 'room', text, 'revision', revision)
for n = 8, #ARGV do redis.call('RPUSH', history, ARGV[n]) end
redis.call('EXPIREAT', room, expires)
redis.call('EXPIREAT', history, expires)
redis.call('ZADD', rooms, expires, code)
if due == '' then redis.call('ZREM', dues, code) else redis.call('ZADD', dues, due, code) end
redis.call('PUBLISH', channel, news)
return 1
"""
_GET = """
local found = redis.call('HMGET', KEYS[1], 'room', 'revision')
return {found[1], found[2], redis.call('TTL', KEYS[1])}
"""
_DELETE = """
local room, history, rooms, dues = unpack(KEYS)
local code, channel, news = unpack(ARGV)
redis.call('DEL', room, history)
redis.call('ZREM', rooms, code)
redis.call('ZREM', dues, code)
redis.call('PUBLISH', channel, news)
"""
# A process that has been cut off itself gives the others time to come back too.
_BEAT = """
local rooms, servers, dues = unpack(KEYS)
local server, now, silent, patient = unpack(ARGV)
for _, code in ipairs(redis.call('ZRANGEBYSCORE', rooms, '-inf', now)) do
    redis.call('ZREM', rooms, code)
    redis.call('ZREM', dues, code)
end
redis.call('ZADD', servers, now, server)
if patient == '0' then redis.call('ZREMRANGEBYSCORE', servers, '-inf', now - silent) end
return {redis.call('ZRANGE', servers, 0, -1), redis.call('ZRANGEBYSCORE', dues, '-inf', now)}
"""


class RedisStore(RoomStore):
    def __init__(self, url: str) -> None:
        self.servers = set()
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                decode_responses=True,
                encoding_errors="replace",
                socket_timeout=PATIENCE_SECONDS,
                socket_connect_timeout=PATIENCE_SECONDS,
                timeout=PATIENCE_SECONDS,
            )
        except ValueError as error:
            raise CommandError("--redis takes an address like redis://localhost:6379/0.") from error
        self._redis: Any = Redis.from_pool(pool)
        self._signature = secrets.token_hex(6)
        self._last_beat = self._patient_until = 0.0

    async def get(self, code: str, now: float) -> Stored | None:
        text, revision, seconds_left = await self._run("EVAL", _GET, 1, _PREFIX + code)
        return Stored(text, int(revision), now + seconds_left) if text else None

    async def history(self, code: str) -> list[str]:
        return list(await self._run("LRANGE", _keys(code)[1], 0, -1))

    async def put(self, code: str, room: Stored, due: float | None, past: Sequence[str]) -> bool:
        facts = code, room.text, room.revision, int(room.expires), "" if due is None else due
        return bool(
            await self._run("EVAL", _PUT, 4, *_keys(code), *facts, *self._news(code), *past)
        )

    async def delete(self, code: str) -> None:
        await self._run("EVAL", _DELETE, 4, *_keys(code), code, *self._news(code))

    async def count(self) -> int:
        return int(await self._run("ZCARD", _ROOMS))

    async def try_a_write(self) -> None:
        await self._run("SET", _HEALTH, 1, "EX", 60)

    async def beat(self, server: str, now: float) -> list[str]:
        if now - self._last_beat > _SILENT_SECONDS / 2:
            self._patient_until = now + _SILENT_SECONDS / 2
        facts = server, now, _SILENT_SECONDS, int(now < self._patient_until)
        alive, due = await self._run("EVAL", _BEAT, 3, _ROOMS, _SERVERS, _DUE, *facts)
        self.servers, self._last_beat = set(alive), now
        return list(due)

    async def listen(self, changed: Callable[[str | None], None]) -> None:
        while True:
            with contextlib.suppress(RedisError, OSError):
                await self._follow(changed)
            await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        await self._redis.aclose()

    async def _follow(self, changed: Callable[[str | None], None]) -> None:
        """Until the connection breaks, or stops answering."""
        async with self._redis.pubsub() as channel:
            await channel.subscribe(_CHANGES)
            pinged = False
            while (message := await channel.get_message(timeout=PATIENCE_SECONDS)) or not pinged:
                if pinged := not message:
                    await channel.ping()
                elif message["type"] == "subscribe":
                    changed(None)  # whatever was published before this has been missed
                elif message["type"] == "message":
                    signature, _, code = message["data"].partition(" ")
                    if signature != self._signature:
                        changed(code)

    def _news(self, code: str) -> tuple[str, str]:
        return _CHANGES, f"{self._signature} {code}"

    async def _run(self, *command: object) -> Any:
        try:
            return await self._redis.execute_command(*command)
        except (RedisError, OSError) as error:
            raise StoreFailed(str(error)) from error


def _keys(code: str) -> tuple[str, ...]:
    return _PREFIX + code, f"{_PREFIX}{code}:history", _ROOMS, _DUE
