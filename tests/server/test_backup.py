"""`dothall backup` and `dothall restore`, between SQLite and Redis in every direction."""

import asyncio
import contextlib
import gzip
import random
import resource
import subprocess
import sys
import tracemalloc

import pytest
from redis import Redis

from dothall_host.cli import main
from dothall_host.errors import CommandError
from dothall_host.rooms.stores import redis_backup, sqlite_backup
from dothall_host.rooms.stores.backup_file import PartEntry, RoomEntry, read_backup, write_backup
from dothall_host.rooms.stores.store import Stored, Use
from tests.server.test_room_stores import (
    clock,  # noqa: F401
    earlier_redis,
    earlier_sqlite,
    in_a_loop,
    opened,
    work,
    write,
)
from tests.support import sockets
from tests.support.paths import SAVES

EXAMPLE = SAVES / "server-backup-1.jsonl.gz"


@contextlib.contextmanager
def new_place(kind, folder):
    if kind == "sqlite":
        yield folder
    else:
        folder.mkdir()
        with contextlib.closing(sockets.Redis(folder)) as redis:
            yield redis.url


@pytest.fixture(params=["sqlite", "redis"])
def source(request, tmp_path):
    with new_place(request.param, tmp_path / "source") as place:
        yield place


@pytest.fixture(params=["sqlite", "redis"])
def target(request, tmp_path):
    with new_place(request.param, tmp_path / "target") as place:
        yield place


@pytest.fixture
def file(tmp_path):
    (tmp_path / "copies").mkdir()
    return tmp_path / "copies" / "rooms.jsonl.gz"


def arguments(command, file, place):
    return [command, str(file), "--redis" if isinstance(place, str) else "--data", str(place)]


def run(command, file, place):
    return main(arguments(command, file, place))


def copier(place):
    return redis_backup if isinstance(place, str) else sqlite_backup


def is_untouched(place):
    if not isinstance(place, str):
        return not place.exists()
    with Redis.from_url(place) as admin:
        return not admin.keys()


@in_a_loop
async def test_a_copy_keeps_every_room_and_the_life_that_it_had_left(source, target, file, request):
    time = request.getfixturevalue("clock")
    parts = {f"work.{n}.": f"é\n{n}" * n for n in range(450)}
    async with opened(source) as store:
        await store.put("A", write(1, "a class", parts, expires=500.5))
        await store.put("A", write(2, None, {"late": "late"}, expires=500.5, due=77.25))
        await store.put("B", write(1, "unused", use=Use.EMPTY))
        await time.run(100, store)
    async with opened(target) as store:
        await time.run(7, store)
    assert (run("backup", file, source), run("restore", file, target)) == (0, 0)
    assert file.stat().st_mode & 0o777 == 0o600
    async with opened(target) as store:
        assert await store.get("A") == Stored("a class", 2, 407.5)
        assert await store.parts("A", [""]) == parts | {"late": "late"}
        assert await store.parts("A", [""], since=1) == {"late": "late"}
        assert [await store.beat("one", now) for now in (77, 78)] == [[], ["A"]]
        assert [await store.evict_unused([]) for _ in range(2)] == [True, False]
        assert await store.put("A", write(3))


@pytest.mark.slow
@in_a_loop
async def test_a_copy_of_a_busy_server_has_each_room_as_it_was_at_one_moment(source, file):
    past = {f"past.{n:06}": "old" for n in range(3000)}
    async with opened(source) as store:
        await store.put("A", write(1, "1", past | {"a": "1", "b.1": "1", "z": "1"}))
        command = [sys.executable, "-m", "dothall_host", *arguments("backup", file, source)]
        with subprocess.Popen(command) as backup:
            revision = 1
            while backup.poll() is None:
                revision += 1
                parts = dict.fromkeys(["a", f"b.{revision}", "z"], str(revision))
                change = write(revision, str(revision), parts | {f"b.{revision - 1}": None})
                assert await store.put("A", change)
                await asyncio.sleep(0)
    room, *parts = read_backup(file)
    assert room.text == str(room.revision) != "1"
    changing = dict.fromkeys(["a", f"b.{room.text}", "z"], room.text)
    assert {part.name: part.text for part in parts} == past | changing


def test_the_first_example_of_a_backup_is_restored_whole(target, file, capsys):
    assert (run("restore", EXAMPLE, target), run("backup", file, target)) == (0, 0)
    assert "Restored 4 rooms" in capsys.readouterr().out
    assert list(read_backup(file)) == list(read_backup(EXAMPLE))


def test_the_default_folder_is_the_servers(file, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert (main(["restore", str(EXAMPLE)]), main(["backup", str(file)])) == (0, 0)
    assert (tmp_path / "dothall" / "rooms.sqlite3").exists()


def test_a_store_that_has_rooms_is_not_restored_to(target, file, capsys):
    write_backup(file, [RoomEntry("A", 1, 9, Use.USED, None, "a")])
    assert (run("restore", file, target), run("restore", EXAMPLE, target)) == (0, 1)
    assert "has rooms already" in capsys.readouterr().err
    assert list(copier(target).entries_in(target)) == list(read_backup(file))


def test_an_earlier_releases_store_is_not_migrated_under_it(target, file, tmp_path, capsys):
    rooms, history = earlier_sqlite(tmp_path, "rooms-2.sql")
    if isinstance(target, str):
        with Redis.from_url(target) as admin:
            earlier_redis(admin, rooms, history)
    else:
        target = tmp_path
    assert run("restore", EXAMPLE, target) == 1
    assert "has rooms already" in capsys.readouterr().err
    assert run("backup", file, target) == 1
    assert "earlier Dot Hall" in capsys.readouterr().err


@in_a_loop
async def test_a_folder_that_a_server_is_using_is_not_restored_to(tmp_path, capsys):
    async with opened(tmp_path) as store:
        assert (run("restore", EXAMPLE, tmp_path), await store.count()) == (1, 0)
    assert "Stop it first" in capsys.readouterr().err


def test_a_missing_store_is_not_taken_for_an_empty_one(source, file, capsys):
    file.write_bytes(EXAMPLE.read_bytes())
    assert run("backup", file, source) == 1
    assert "No server keeps its rooms" in capsys.readouterr().err
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], EXAMPLE.read_bytes())
    assert is_untouched(source)


def test_a_redis_that_is_down_is_named(redis, file, capsys):
    redis.close()
    assert (run("backup", file, redis.url), run("restore", EXAMPLE, redis.url)) == (1, 1)
    assert capsys.readouterr().err.count("Redis: ") == 2


def test_a_bad_file_is_refused_before_the_store_is_touched(target, file, capsys):
    whole = EXAMPLE.read_bytes()
    heading, room, *rest = gzip.decompress(whole).splitlines(keepends=True)
    part = next(line for line in rest if b'"type":"part"' in line)
    assert run("restore", file, target) == 1
    assert "Cannot read" in capsys.readouterr().err
    for content, complaint in [
        (whole[:-1], "cut short"),
        (whole[: len(whole) // 2], "cut short"),
        (whole[:-8] + bytes(4) + whole[-4:], "damaged"),
        (gzip.compress(heading + room[:-9]), "damaged"),
        (gzip.compress(heading + part), "damaged"),
        (gzip.compress(heading.replace(b"1", b"2")), "newer"),
        (gzip.compress(b"\xff another program's"), "not a file that"),
        (b"SQLite format 3\0", "not a file that"),
        (b"", "not a file that"),
    ]:
        file.write_bytes(content)
        assert run("restore", file, target) == 1
        assert complaint in capsys.readouterr().err
    assert is_untouched(target)


def test_a_restore_that_fails_half_way_leaves_no_room_and_can_be_tried_again(target):
    def failing():
        yield RoomEntry("A", 1, 9, Use.USED, None, "a")
        yield from (PartEntry("A", str(n), 1, "work") for n in range(500))
        raise CommandError

    with pytest.raises(CommandError):
        copier(target).fill(target, failing())
    assert list(copier(target).entries_in(target)) == []
    if isinstance(target, str):
        with Redis.from_url(target) as admin:
            assert admin.keys("*:A") == []
    assert run("restore", EXAMPLE, target) == 0


def test_of_two_restores_to_one_redis_only_one_succeeds(redis):
    def overtaken():
        yield RoomEntry("A", 1, 9, Use.USED, None, "a")
        assert run("restore", EXAMPLE, redis.url) == 0

    with pytest.raises(CommandError, match="came into use"):
        redis_backup.fill(redis.url, overtaken())
    assert list(redis_backup.entries_in(redis.url)) == list(read_backup(EXAMPLE))


def test_a_full_disk_leaves_the_earlier_backup_as_it_was(redis, file):
    assert (run("restore", EXAMPLE, redis.url), run("backup", file, redis.url)) == (0, 0)
    before = file.read_bytes()
    failed = subprocess.run(
        [sys.executable, "-m", "dothall_host", *arguments("backup", file, redis.url)],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
        capture_output=True,
        text=True,
    )
    assert failed.stderr == f"dothall: Cannot write {file}: File too large.\n"
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)


def test_a_backup_replaces_nothing_but_another(tmp_path, capsys):
    assert run("restore", EXAMPLE, tmp_path) == 0
    for path in tmp_path / "rooms.sqlite3", tmp_path:
        assert run("backup", path, tmp_path) == 1
        assert "is not a backup" in capsys.readouterr().err


@pytest.mark.slow
def test_memory_does_not_grow_with_the_server(target, file):
    def twenty_megabytes():
        text = work(10_000, random.Random(1))
        for code in map(str, range(200)):
            yield RoomEntry(code, 1, 9, Use.USED, None, "")
            yield from (PartEntry(code, str(n), 1, text) for n in range(10))

    write_backup(file, twenty_megabytes())
    tracemalloc.start()
    try:
        assert (run("restore", file, target), run("backup", file, target)) == (0, 0)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
