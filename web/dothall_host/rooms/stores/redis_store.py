"""This store keeps rooms in Redis or Valkey, where several server processes share them."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Collection, Sequence
from typing import Any

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis

from dothall_host.errors import CommandError
from dothall_host.rooms.stores import redis_layout as layout
from dothall_host.rooms.stores.running_time import Stopwatch
from dothall_host.rooms.stores.store import TIMEOUT_SECONDS, RoomStore, Stored, StoreFailed, Write

_SILENT_SECONDS = 10
_RETRY_SECONDS = 0.25
# Long jobs are cut into pieces of these sizes, so that other rooms have their turn.
_ROOMS_IN_A_SWEEP, _PARTS_IN_A_READ = 20, 200
# What is deleted stays in the append-only file until that is rewritten, which copies every room.
_REWRITE_AFTER_ERASING_SECONDS, _REWRITE_AFTER_EXPIRY_SECONDS = 60, 24 * 3600

_LUA = f"""{layout.LUA}
local rewrite = prefix .. 'rewrite'

local function rewrite_within(seconds)
    local planned = tonumber(redis.call('GET', rewrite) or math.huge)
    redis.call('SET', rewrite, math.min(planned, age() + seconds))
end

local function announce(signature, code)
    redis.call('PUBLISH', '{layout.CHANGES}', signature .. ' ' .. code)
end

local function delete_room(signature, code, seconds_to_rewrite)
    redis.call('UNLINK', keys_of(code))
    for _, key in ipairs({{rooms, dues, unpack(unused)}}) do redis.call('ZREM', key, code) end
    rewrite_within(seconds_to_rewrite)
    announce(signature, code)
end
"""
_GET = """
local code = ARGV[1]
local found = redis.call('HMGET', keys_of(code), 'document', 'revision')
return {found[1], found[2], redis.call('ZSCORE', rooms, code)}
"""
_GET_PARTS = f"""
local code, first, last, since = unpack(ARGV)
local room, names, written = keys_of(code)
local page = redis.call('ZRANGEBYLEX', names, first, last, 'LIMIT', 0, {_PARTS_IN_A_READ})
local found = {{}}
for _, name in ipairs(page) do
    if tonumber(redis.call('ZSCORE', written, name)) > tonumber(since) then
        table.insert(found, {{name, redis.call('HGET', room, 'part:' .. name)}})
    end
end
return {{found, page[{_PARTS_IN_A_READ}] or false}}
"""
# A text comes with a + before it, so that an empty argument can stand for None.
_PUT = f"""
local signature, code, revision, expires, use, due, document = unpack(ARGV, 1, 7)
local room, names, written = keys_of(code)
if tonumber(redis.call('HGET', room, 'revision') or 0) ~= revision - 1 then return 0 end
redis.call('HSET', room, 'revision', revision)
if document ~= '' then redis.call('HSET', room, 'document', document:sub(2)) end
for n = 8, #ARGV, 2 do
    local name, text = ARGV[n], ARGV[n + 1]
    if text ~= '' then
        put_part(code, name, revision, text:sub(2))
    elseif redis.call('HDEL', room, 'part:' .. name) == 1 then
        redis.call('ZREM', names, name)
        redis.call('ZREM', written, name)
        rewrite_within({_REWRITE_AFTER_ERASING_SECONDS})
    end
end
list_room(code, expires, use, due)
announce(signature, code)
return 1
"""
_DELETE = f"delete_room(ARGV[1], ARGV[2], {_REWRITE_AFTER_ERASING_SECONDS})"
_GIVE_WAY = f"""
local spared = {{}}
for n = 2, #ARGV do spared[ARGV[n]] = true end
for _, key in ipairs(unused) do
    for _, code in ipairs(redis.call('ZRANGE', key, 0, #ARGV - 1)) do
        if not spared[code] then
            delete_room(ARGV[1], code, {_REWRITE_AFTER_EXPIRY_SECONDS})
            return 1
        end
    end
end
return 0
"""
# Each process offers the age that it last saw plus its running time since, and the greatest offer
# stands, so time is counted once. If Redis is younger than it was, it has been replaced, and the
# offer is ignored. Processes fall silent by age too, so an outage of Redis makes none look dead.
_BEAT = f"""
local server, now, seen, offer = unpack(ARGV)
local servers = prefix .. 'servers'
if age() >= tonumber(seen) and age() < tonumber(offer) then redis.call('SET', clock, offer) end
redis.call('SETNX', '{layout.LAYOUT}', {layout.VERSION})
redis.call('ZADD', servers, age(), server)
redis.call('ZREMRANGEBYSCORE', servers, '-inf', age() - {_SILENT_SECONDS})
local expired = redis.call('ZRANGEBYSCORE', rooms, '-inf', age(), 'LIMIT', 0, {_ROOMS_IN_A_SWEEP})
for _, code in ipairs(expired) do delete_room('', code, {_REWRITE_AFTER_EXPIRY_SECONDS}) end
local must_rewrite = tonumber(redis.call('GET', rewrite) or math.huge) <= age()
if must_rewrite then redis.call('DEL', rewrite) end
return {{
    redis.call('GET', clock),
    redis.call('ZRANGE', servers, 0, -1),
    redis.call('ZRANGEBYSCORE', dues, '-inf', now),
    must_rewrite,
}}
"""
_REWRITE_LATER = f"rewrite_within({_REWRITE_AFTER_ERASING_SECONDS})"


class RedisStore(RoomStore):
    def __init__(self, url: str) -> None:
        self.servers, self.age = set(), 0.0
        self._url, self._is_open = url, False
        # A server may start before its Redis does. Then the first request that reaches it opens it.
        with contextlib.suppress(RedisError, OSError):
            self._open()
        pool = BlockingConnectionPool.from_url(
            url, timeout=TIMEOUT_SECONDS, **layout.options(TIMEOUT_SECONDS)
        )
        self._redis: Any = Redis.from_pool(pool)
        self._scripts: dict[str, Any] = {}
        self._signature, self._stopwatch = secrets.token_hex(6), Stopwatch()

    async def get(self, code: str) -> Stored | None:
        text, revision, expires = await self._run(_GET, code)
        return None if text is None else Stored(text, int(revision), float(expires))

    async def is_current(self, code: str, revision: int) -> bool:
        script = "return redis.call('HGET', keys_of(ARGV[1]), 'revision')"
        return bool(await self._run(script, code) == str(revision))

    async def parts(self, code: str, prefixes: Sequence[str], since: int = 0) -> dict[str, str]:
        found: dict[str, str] = {}
        for prefix in prefixes:
            first = f"[{prefix}"
            while first:
                page, last = await self._run(_GET_PARTS, code, first, f"({prefix}\x80", since)
                found.update(page)
                first = last and f"({last}"
        return found

    async def put(self, code: str, write: Write) -> bool:
        due = "" if write.due is None else write.due
        facts = [code, write.revision, write.expires, int(write.use), due, _optional(write.text)]
        for name, text in write.parts.items():
            facts += name, _optional(text)
        return bool(await self._run(_PUT, self._signature, *facts))

    async def delete(self, code: str) -> None:
        await self._run(_DELETE, self._signature, code)

    async def count(self) -> int:
        return int(await self._run("return redis.call('ZCARD', rooms)"))

    async def evict_unused(self, spared: Collection[str]) -> bool:
        return bool(await self._run(_GIVE_WAY, self._signature, *spared))

    async def check_writable(self) -> None:
        await self._run("redis.call('SET', prefix .. 'health', 1)")

    async def beat(self, server: str, now: float) -> list[str]:
        offer = self.age + self._stopwatch.lap()
        age, alive, due, must_rewrite = await self._run(_BEAT, server, now, self.age, offer)
        self.age, self.servers = float(age or 0), set(alive)
        if self.age != offer:
            self._stopwatch.lap()  # another process may have counted the wait for this reply
        if must_rewrite:
            await self._rewrite()
        return list(due)

    async def listen(self, changed: Callable[[str | None], None]) -> None:
        while True:
            with contextlib.suppress(RedisError, OSError):
                await self._follow(changed)
            await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        await self._redis.aclose()

    async def _follow(self, changed: Callable[[str | None], None]) -> None:
        """Pass on other processes' changes until the connection breaks or stops answering."""
        async with self._redis.pubsub() as channel:
            await channel.subscribe(layout.CHANGES)
            pinged = False
            while (message := await channel.get_message(timeout=TIMEOUT_SECONDS)) or not pinged:
                if pinged := not message:
                    await channel.ping()
                elif message["type"] == "subscribe":
                    changed(None)  # whatever was published before this has been missed
                elif message["type"] == "message":
                    signature, _, code = message["data"].partition(" ")
                    if signature != self._signature:
                        changed(code)

    def _open(self) -> None:
        with layout.connect(self._url, TIMEOUT_SECONDS) as redis:
            layout.prepare(redis)
            self.age = float(redis.get(layout.AGE) or 0)
        self._is_open = True

    async def _rewrite(self) -> None:
        """Ask Redis to drop what was deleted from its append-only file, or else ask again later."""
        try:
            if (await self._redis.info("persistence"))["aof_enabled"]:
                await self._redis.bgrewriteaof()
        except (RedisError, OSError):
            await self._run(_REWRITE_LATER)

    async def _run(self, script: str, *arguments: object) -> Any:
        if script not in self._scripts:
            self._scripts[script] = self._redis.register_script(_LUA + script)
        try:
            if not self._is_open:
                await asyncio.wait_for(asyncio.to_thread(self._open), TIMEOUT_SECONDS)
            return await self._scripts[script](args=arguments)
        except (RedisError, OSError, CommandError) as error:
            raise StoreFailed(str(error)) from error


def _optional(text: str | None) -> str:
    return "" if text is None else f"+{text}"
