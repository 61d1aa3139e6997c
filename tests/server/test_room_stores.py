"""Both stores keep the promises of `RoomStore`, and open what earlier releases stored."""

import asyncio
import contextlib
import functools
import json
import random
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from redis import Redis

from dothall_host.errors import CommandError
from dothall_host.rooms.stores import redis_layout, running_time, sqlite_layout
from dothall_host.rooms.stores.documents import lifetime_of
from dothall_host.rooms.stores.redis_store import RedisStore
from dothall_host.rooms.stores.sqlite_store import SqliteStore
from dothall_host.rooms.stores.store import Stored, StoreFailed, Use, Write
from tests.support.paths import SAVES
from tests.support.sockets import eventually

YEAR = 365 * 24 * 3600


def in_a_loop(test):
    """Run a coroutine on a thread of its own, as Playwright may have an event loop on this one."""

    @functools.wraps(test)
    def run(*arguments, **named):
        with ThreadPoolExecutor() as pool:
            return pool.submit(asyncio.run, test(*arguments, **named)).result()

    return run


def write(revision, text=None, parts=None, expires=1000.0, use=Use.USED, due=None):
    return Write(revision, text, parts or {}, expires, use, due)


@contextlib.asynccontextmanager
async def opened(place):
    """Open the store in a folder, or at a Redis address."""
    store = store_at(place)
    try:
        yield store
    finally:
        await store.close()


def store_at(place):
    return SqliteStore(place) if isinstance(place, Path) else RedisStore(place)


@pytest.fixture(params=["sqlite", "redis"])
def place(request, tmp_path):
    return tmp_path if request.param == "sqlite" else request.getfixturevalue("redis").url


@pytest.fixture
def admin(redis):
    with Redis.from_url(redis.url, decode_responses=True) as client:
        yield client


class Clock:
    """The monotonic clock, which moves only when it is told to."""

    now = 0.0

    async def run(self, seconds, *stores):
        for _ in range(seconds):
            self.now += 1
            for number, store in enumerate(stores):
                await store.beat(f"server {number}", time.time())


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(running_time, "monotonic", lambda: clock.now)
    return clock


def work(size, chance):
    """Make a text of that length, which is about as repetitive as a pupil's work."""
    text = ""
    while len(text) < size:
        moves = ",".join(chance.choice("abcde") + chance.choice("12345") for _ in range(8))
        text += json.dumps({"moves": moves, "right": True, "at": chance.randrange(10**6)})
    return text[:size]


def on_disk(folder):
    """Read the files in another process, since closing one here would release SQLite's locks."""
    return subprocess.check_output(["cat", *filter(Path.is_file, folder.rglob("*"))])


@in_a_loop
async def test_a_write_succeeds_only_on_the_revision_before_it(place):
    async with opened(place) as store:
        assert not await store.put("A", write(2, "early", {"p": "early"}))
        assert await store.get("A") is None
        assert await store.put("A", write(1, "first é"))
        assert not await store.put("A", write(1, "again", {"p": "again"}))
        race = [store.put("A", write(2, None, {f"p{n}": ""}, expires=2000.25)) for n in range(9)]
        won = await asyncio.gather(*race)
        assert await store.parts("A", [""]) == {f"p{won.index(True)}": ""}
        assert await store.get("A") == Stored("first é", 2, 2000.25)
        assert (await store.is_current("A", 2), await store.count()) == (True, 1)


@in_a_loop
async def test_parts_are_read_by_prefix_and_by_when_they_were_written(place):
    past = {f"past.{n:06}": str(n) for n in range(1, 601)}
    long = "é" * 5000
    async with opened(place) as store:
        await store.put("A", write(1, "a", past | {"work.1.": "1", "work.12.": "2", "x": "x"}))
        await store.put("B", write(1, "b", {"work.1.": "another room's"}))
        await store.put("A", write(2, None, {"work.12.": long, "x": None, "past.000600": "new"}))
        assert await store.parts("A", ["work.1."]) == {"work.1.": "1"}
        assert await store.parts("A", ["work.", "x"]) == {"work.1.": "1", "work.12.": long}
        assert await store.parts("A", ["past."]) == past | {"past.000600": "new"}
        assert await store.parts("A", [""], since=1) == {"work.12.": long, "past.000600": "new"}
        assert await store.parts("A", []) == await store.parts("C", [""]) == {}
        await store.delete("A")
        await store.put("A", write(1, "a new room"))
        assert await store.parts("A", [""]) == {}


@in_a_loop
async def test_a_room_is_due_until_a_write_says_otherwise(place):
    async with opened(place) as store:
        await store.put("A", write(1, "a", due=50.5))
        assert [await store.beat("one", now) for now in (50, 51)] == [[], ["A"]]
        await store.put("A", write(2))
        assert (await store.beat("one", 51), store.servers) == ([], {"one"})


@in_a_loop
async def test_the_least_used_room_gives_way_and_a_used_one_never_does(place):
    rooms = {"spared": (0, 100), "soon": (0, 300), "late": (0, 400), "prepared": (1, 200)}
    async with opened(place) as store:
        await store.put("used", write(1, "", use=Use.EMPTY, expires=50))
        await store.put("used", write(2, expires=50))
        for code, (use, expires) in rooms.items():
            await store.put(code, write(1, "", use=Use(use), expires=expires))
        for code in "soon", "late", "prepared":
            assert await store.get(code)
            assert await store.evict_unused({"spared"})
            assert not await store.get(code)
        assert (await store.evict_unused({"spared"}), await store.count()) == (False, 2)


@in_a_loop
async def test_rooms_expire_by_running_time_alone(place, clock):
    async with opened(place) as store:
        for code in range(50):
            await store.put(str(code), write(1, "", {"p": "p"}, expires=100, due=1))
        await store.put("kept", write(1, "", expires=200))
        await clock.run(70, store)
    clock.now += YEAR
    async with opened(place) as store:
        assert store.age == 70
        await clock.run(29, store)
        assert await store.count() == 51
        await clock.run(10, store)
        assert (await store.count(), await store.parts("7", [""])) == (1, {})
        assert await store.beat("one", time.time()) == []


@in_a_loop
async def test_no_jump_of_a_clock_deletes_anything(place, clock, monkeypatch):
    async with opened(place) as store:
        await store.put("A", write(1, "a", expires=3600))
    next_year = time.time() + YEAR
    monkeypatch.setattr(time, "time", lambda: next_year)
    async with opened(place) as store:
        await clock.run(60, store)
        clock.now += YEAR  # as when a computer counts the time for which it slept
        await clock.run(60, store)
        assert await store.get("A") == Stored("a", 1, 3600)


KILLED = """
import asyncio, itertools, os, pathlib, sys
from dothall_host.rooms.stores import running_time
from tests.server.test_room_stores import opened, write

async def main(place):
    running_time.monotonic = itertools.count().__next__
    async with opened(place if "://" in place else pathlib.Path(place)) as store:
        for n in range(1, 201):
            await store.beat("one", 0)
            assert await store.put("A", write(n, "a", {str(n): "work"}))
        os.kill(os.getpid(), 9)

asyncio.run(main(sys.argv[1]))
"""


@pytest.mark.slow
@in_a_loop
async def test_a_killed_process_loses_no_write_and_under_a_minute_of_age(place, request):
    assert subprocess.run([sys.executable, "-c", KILLED, place]).returncode == -9
    if isinstance(place, str):
        redis = request.getfixturevalue("redis")
        redis.close(), redis.start()
    async with opened(place) as store:
        assert (len(await store.parts("A", [""])), store.age > 140) == (200, True)


@pytest.mark.slow
@pytest.mark.parametrize("size", [300, 1000, 8000])
@in_a_loop
async def test_an_answer_writes_at_most_24_kb_to_sqlites_files(tmp_path, size):
    def written():
        counts = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
        return max(int(counts["write_bytes"]), int(counts["wchar"]))

    chance, revisions = random.Random(1), [1] * 100
    texts = [work(size - less, chance) for less in range(50)]
    async with opened(tmp_path) as store:
        for room in range(100):
            parts = {f"work.{n}.": chance.choice(texts) for n in range(30)}
            await store.put(str(room), write(1, "document" * 5000, parts))
    before = written()
    async with opened(tmp_path) as store:
        for n in range(1000):
            room, parts = n % 100, {f"work.{chance.randrange(40)}.": chance.choice(texts)}
            revisions[room] += 1
            assert await store.put(str(room), write(revisions[room], None, parts, 1000.0 + n))
    assert (written() - before) / 1000 <= 24_000


@in_a_loop
async def test_what_is_deleted_leaves_no_trace_in_sqlites_files(tmp_path):
    async with opened(tmp_path) as store:
        await store.put("A", write(1, "the class", {"a": "first draft", "b": "another pupil"}))
        await store.put("A", write(2, None, {"a": "second draft"}))
        await store.put("A", write(3, None, {"a": None}))
        assert (b"draft" in on_disk(tmp_path), b"another" in on_disk(tmp_path)) == (False, True)
        with contextlib.closing(sqlite_layout.connect(tmp_path, "ro")) as backup:
            backup.executescript("BEGIN; SELECT * FROM rooms")
            await store.delete("A")
        await store.beat("one", 0)
        assert not any(trace in on_disk(tmp_path) for trace in (b"the class", b"another"))


@in_a_loop
async def test_a_locked_database_refuses_writes_and_can_still_be_read(tmp_path):
    async with opened(tmp_path) as store:
        await store.put("A", write(1, "a"))
        with contextlib.closing(sqlite_layout.connect(tmp_path, "rw")) as other:
            other.execute("BEGIN IMMEDIATE")
            for attempt in store.put("A", write(2, "b")), store.check_writable():
                with pytest.raises(StoreFailed, match="locked"):
                    await attempt
            assert (await store.get("A")).text == "a"
        assert await store.put("A", write(2, "b"))


@in_a_loop
async def test_redis_is_asked_to_forget_what_is_deleted(redis, admin, clock, tmp_path):
    admin.config_set("rdbcompression", "no")
    admin.execute_command("ACL", "SETUSER", "default", "-bgrewriteaof")
    async with opened(redis.url) as store:
        await store.put("A", write(1, "the class", {"a": "a pupil's work"}))
        await store.put("A", write(2, None, {"a": None}))
        await clock.run(70, store)
        assert b"pupil's work" in on_disk(tmp_path)
        admin.execute_command("ACL", "SETUSER", "default", "+bgrewriteaof")
        await clock.run(70, store)
    eventually(lambda: not admin.info("persistence")["aof_rewrite_in_progress"])
    eventually(lambda: len(list(tmp_path.glob("appendonlydir/*"))) == 3)
    assert (b"pupil's work" in on_disk(tmp_path), b"the class" in on_disk(tmp_path)) == (0, 1)


@in_a_loop
async def test_processes_that_share_a_redis_count_time_once(redis, admin, clock):
    async with opened(redis.url) as one, opened(redis.url) as other:
        await one.put("A", write(1, "a", {"p": "p"}, use=Use.EMPTY, due=1))
        await other.put("A", write(2, use=Use.EMPTY, due=1))
        await one.check_writable()
        assert not await one.is_current("A", 1)
        await clock.run(20, one, other)
        assert (one.age, other.age, len(one.servers)) == (20, 20, 2)
        clock.now += 3600  # neither can reach Redis
        await clock.run(1, one)
        assert len(one.servers) == 2
        await clock.run(10, one)
        assert one.servers == {"server 0"}
    assert {admin.ttl(key) for key in admin.scan_iter()} == {-1}


@in_a_loop
async def test_a_process_does_not_pass_its_age_on_to_a_new_redis(redis, admin, clock):
    async with opened(redis.url) as store:
        await clock.run(100, store)
        admin.flushall()
        async with opened(redis.url) as newcomer:
            await newcomer.put("A", write(1, "a", expires=50))
        await clock.run(5, store)
        assert await store.get("A")


def earlier_sqlite(folder, example):
    """Fill a database from an example, and return its rooms and their histories."""
    with contextlib.closing(sqlite3.connect(folder / "rooms.sqlite3")) as database:
        database.executescript("PRAGMA journal_mode = WAL;" + (SAVES / example).read_text())
        rooms = database.execute("SELECT code, revision, room, due FROM rooms").fetchall()
        history = "SELECT code, past FROM history ORDER BY number"
        return rooms, [] if example == "rooms-1.sql" else database.execute(history).fetchall()


def earlier_redis(admin, rooms, history):
    for code, past in history:
        admin.rpush(f"dothall:1:{code}:history", past)
    for code, revision, text, due in rooms:
        admin.hset(f"dothall:1:{code}", mapping={"room": text, "revision": revision})
        admin.expire(f"dothall:1:{code}", 1000), admin.expire(f"dothall:1:{code}:history", 1000)
        admin.zadd("dothall:1:rooms", {code: time.time() + 1000})
        if due:
            admin.zadd("dothall:1:due", {code: due})


async def assert_migrated(store, rooms, history):
    assert await store.count() == len(rooms)
    for code, revision, text, due in rooms:
        assert await store.get(code) == Stored(text, revision, lifetime_of(text)[0])
        pasts = enumerate((past for of, past in history if of == code), 1)
        assert await store.parts(code, [""]) == {f"past.{n:06}": past for n, past in pasts}
        assert (code in await store.beat("one", due or 1e12)) == bool(due)
    for _, _, text, _ in rooms:
        assert lifetime_of(text)[1] == Use.USED or await store.evict_unused([])
    assert not await store.evict_unused([])


@pytest.mark.parametrize("example", ["rooms-1.sql", "rooms-2.sql", "rooms-3.sql"])
@in_a_loop
async def test_an_earlier_layout_is_migrated_whole(place, example, tmp_path, request):
    rooms, history = earlier_sqlite(tmp_path, example)
    if isinstance(place, str):
        earlier_redis(request.getfixturevalue("admin"), rooms, history)
    async with opened(place) as store:
        await assert_migrated(store, rooms, history)


@in_a_loop
async def test_a_migration_that_stops_half_way_is_finished_later(
    place, tmp_path, request, monkeypatch
):
    rooms, history = earlier_sqlite(tmp_path, "rooms-2.sql")
    if isinstance(place, str):
        earlier_redis(request.getfixturevalue("admin"), rooms, history)
    with monkeypatch.context() as patch:
        for layout in sqlite_layout, redis_layout:
            two = [lifetime_of, lifetime_of]
            patch.setattr(layout, "lifetime_of", lambda text, two=two: two.pop()(text))
        with pytest.raises(IndexError):
            store_at(place)
    async with opened(place) as store:
        await assert_migrated(store, rooms, history)


@in_a_loop
async def test_two_processes_may_migrate_a_redis_together(redis, admin, tmp_path, monkeypatch):
    def overtaken(text):
        monkeypatch.undo()
        redis_layout.prepare(admin)
        return lifetime_of(text)

    rooms, history = earlier_sqlite(tmp_path, "rooms-2.sql")
    earlier_redis(admin, rooms, history)
    monkeypatch.setattr(redis_layout, "lifetime_of", overtaken)
    async with opened(redis.url) as store:
        await assert_migrated(store, rooms, history)
    assert {admin.ttl(key) for key in admin.scan_iter()} == {-1}
    # An earlier release fails on this key, and so does not start afresh beside the moved rooms.
    assert {key: admin.type(key) for key in admin.keys("dothall:1:*")} == {
        "dothall:1:rooms": "string"
    }


@in_a_loop
async def test_a_redis_that_starts_after_the_server_is_migrated_then(redis, admin, tmp_path):
    rooms, history = earlier_sqlite(tmp_path, "rooms-2.sql")
    earlier_redis(admin, rooms, history)
    redis.close()
    async with opened(redis.url) as store:
        with pytest.raises(StoreFailed):
            await store.count()
        redis.start()
        await assert_migrated(store, rooms, history)


def test_a_newer_layout_is_refused_and_left_alone(redis, admin, tmp_path):
    path = tmp_path / "rooms.sqlite3"
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {sqlite_layout.VERSION + 1}")
    admin.set("dothall:layout", redis_layout.VERSION + 1)
    before = path.read_bytes()
    for place in tmp_path, redis.url:
        with pytest.raises(CommandError, match="newer"):
            store_at(place)
    assert (path.read_bytes(), admin.keys()) == (before, ["dothall:layout"])
