"""Rooms in Redis or Valkey, shared by several server processes."""

from typing import Any

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis

from dothall_host.errors import CommandError
from dothall_host.rooms.store import RoomStore, Stored, StoreFailed

# The number is the layout's version.
_PREFIX = "dothall:1:"
_ROOMS, _SERVERS, _DUE = (_PREFIX + name for name in ("rooms", "servers", "due"))
_SILENT_SECONDS = 10

_PUT = """
local code, text, revision, expires, due = unpack(ARGV)
if tonumber(redis.call('HGET', KEYS[1], 'revision') or 0) ~= revision - 1 then return 0 end
redis.call('HSET', KEYS[1], 'room', text, 'revision', revision)
redis.call('EXPIREAT', KEYS[1], expires)
redis.call('ZADD', KEYS[2], expires, code)
if due == '' then redis.call('ZREM', KEYS[3], code) else redis.call('ZADD', KEYS[3], due, code) end
return 1
"""
_DELETE = """
redis.call('DEL', KEYS[1])
redis.call('ZREM', KEYS[2], ARGV[1])
redis.call('ZREM', KEYS[3], ARGV[1])
"""
_BEAT = """
local server, now, silent = unpack(ARGV)
for _, code in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now)) do
    redis.call('ZREM', KEYS[1], code)
    redis.call('ZREM', KEYS[3], code)
end
redis.call('ZADD', KEYS[2], now, server)
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now - silent)
return {redis.call('ZRANGE', KEYS[2], 0, -1), redis.call('ZRANGEBYSCORE', KEYS[3], '-inf', now)}
"""


class RedisStore(RoomStore):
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

    async def put(self, code: str, room: Stored, expires: float, due: float | None) -> bool:
        keys = _PREFIX + code, _ROOMS, _DUE
        return bool(await self._run("EVAL", _PUT, 3, *keys, code, *room, int(expires), due or ""))

    async def delete(self, code: str) -> None:
        await self._run("EVAL", _DELETE, 3, _PREFIX + code, _ROOMS, _DUE, code)

    async def count(self) -> int:
        return int(await self._run("ZCARD", _ROOMS))

    async def beat(self, server: str, now: float) -> list[str]:
        keys = _ROOMS, _SERVERS, _DUE
        alive, due = await self._run("EVAL", _BEAT, 3, *keys, server, now, _SILENT_SECONDS)
        self.servers = set(alive)
        return list(due)

    async def close(self) -> None:
        await self._redis.aclose()

    async def _run(self, *command: object) -> Any:
        try:
            return await self._redis.execute_command(*command)
        except (RedisError, OSError) as error:
            raise StoreFailed(str(error)) from error
