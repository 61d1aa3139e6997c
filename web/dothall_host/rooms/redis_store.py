"""Rooms in Redis or Valkey, shared by several server processes."""

from typing import Any

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis

from dothall_host.errors import CommandError
from dothall_host.rooms.store import Store, Stored, StoreFailed

# The number is the layout's version.
_PREFIX = "dothall:1:"
_ROOMS, _SERVERS = _PREFIX + "rooms", _PREFIX + "servers"
_SILENT_SECONDS = 10

_PUT = """
local code, text, revision, expires = unpack(ARGV)
if tonumber(redis.call('HGET', KEYS[1], 'revision') or 0) ~= revision - 1 then return 0 end
redis.call('HSET', KEYS[1], 'room', text, 'revision', revision)
redis.call('EXPIREAT', KEYS[1], expires)
redis.call('ZADD', KEYS[2], expires, code)
return 1
"""
_DELETE = """
redis.call('DEL', KEYS[1])
redis.call('ZREM', KEYS[2], ARGV[1])
"""
_BEAT = """
local server, now, silent = unpack(ARGV)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
redis.call('ZADD', KEYS[2], now, server)
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now - silent)
return redis.call('ZRANGE', KEYS[2], 0, -1)
"""


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        self.servers = set()
        try:
            pool = BlockingConnectionPool.from_url(
                url, decode_responses=True, socket_timeout=3, socket_connect_timeout=3, timeout=3
            )
        except ValueError as error:
            raise CommandError("--redis takes an address like redis://localhost:6379/0.") from error
        self._redis: Any = Redis.from_pool(pool)

    async def get(self, code: str, now: float) -> Stored | None:
        text, revision = await self._run("HMGET", _PREFIX + code, "room", "revision")
        return Stored(text, int(revision)) if text else None

    async def put(self, code: str, room: Stored, expires: float) -> bool:
        keys = _PREFIX + code, _ROOMS
        return bool(await self._run("EVAL", _PUT, 2, *keys, code, *room, int(expires)))

    async def delete(self, code: str) -> None:
        await self._run("EVAL", _DELETE, 2, _PREFIX + code, _ROOMS, code)

    async def count(self) -> int:
        return int(await self._run("ZCARD", _ROOMS))

    async def beat(self, server: str, now: float) -> None:
        alive = await self._run("EVAL", _BEAT, 2, _ROOMS, _SERVERS, server, now, _SILENT_SECONDS)
        self.servers = set(alive)

    async def close(self) -> None:
        await self._redis.aclose()

    async def _run(self, *command: object) -> Any:
        try:
            return await self._redis.execute_command(*command)
        except (RedisError, OSError) as error:
            raise StoreFailed(str(error)) from error
