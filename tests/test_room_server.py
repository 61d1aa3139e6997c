"""The real server, over real sockets, with real faults."""

import asyncio
import contextlib
import json
import random
import resource
import secrets
import socket
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
import socketio

import dothall
from dothall_host.cli import main
from dothall_host.rooms import limits
from dothall_host.rooms.gateway import Gateway, Visitor
from dothall_host.rooms.sqlite_store import SqliteStore
from e2e.launch import Server


class Player:
    def __init__(self, server, token=None):
        self.token, self.heard = token or secrets.token_hex(16), []
        self.socket = socketio.Client(reconnection=False, handle_sigint=False)
        self.socket.on("room", self.heard.append)
        self.socket.connect(server.address, transports=["websocket"], wait_timeout=20)

    def ask(self, do, timeout=20, **fields):
        return self.socket.call("ask", {"do": do, **fields}, timeout=timeout)

    def create(self, board, teacher=False):
        return self.ask("create", token=self.token, board=board, settings={}, teacher=teacher)[
            "room"
        ]

    def join(self, room):
        return self.ask("join", token=self.token, room=room)

    @property
    def table(self):
        return self.ask("look")["view"]["table"]

    def move(self, move):
        return self.ask("move", turn=self.table["turn"], move=move)


def eventually(holds):
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def start(tmp_path):
    with contextlib.ExitStack() as servers:
        yield lambda *options: servers.enter_context(contextlib.closing(Server(tmp_path, *options)))


@pytest.fixture
def redis(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--dir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert any("Ready to accept" in line for line in process.stdout)
        process.url = f"redis://127.0.0.1:{port}"
        yield process
        process.kill()


def pair(one, other=None, board="ariadne:5x5"):
    first, second = Player(one), Player(other or one)
    room = first.create(board)
    second.join(room.lower())
    return first, second, room


def assert_one_wins_a_race(first, room, server):
    twin = Player(server, first.token)
    twin.join(room)
    turn = first.table["turn"]
    with ThreadPoolExecutor() as pool:
        tries = [
            pool.submit(p.ask, "move", turn=turn, move=m) for p, m in ((first, "a1"), (twin, "b2"))
        ]
    assert sorted(attempt.result().get("error", "") for attempt in tries) == ["", "stale"]
    assert first.table["code"] in ("ariadne:5x5:a1", "ariadne:5x5:b2")


def test_of_two_moves_racing_for_one_turn_one_counts(start):
    server = start()
    for _ in range(5):
        first, _, room = pair(server)
        assert_one_wins_a_race(first, room, server)


def test_twenty_kills_in_mid_play_lose_no_acknowledged_move(start):
    server, chance = start(), random.Random(1)
    *players, room = pair(server, board="snakes:12x12")
    acknowledged, moves = "snakes:12x12", 0
    for _ in range(20):
        table = players[0].table
        assert table["code"].startswith(acknowledged)
        killer = threading.Timer(chance.uniform(0.002, 0.02), server.close)
        with contextlib.suppress(socketio.exceptions.SocketIOError):
            while table["player"] is not None:
                move = chance.choice(dothall.load(table["code"]).legal_moves())
                answer = players[table["player"]].ask("move", 0.5, turn=table["turn"], move=move)
                table = answer["view"]["table"]
                acknowledged, moves = table["code"], moves + 1
                if not killer.ident:
                    killer.start()
        killer.join()
        server.start()
        players = [Player(server, player.token) for player in players]
        assert [player.join(room)["view"]["you"] for player in players] == [0, 1]
        assert players[0].table["code"].startswith(acknowledged)
        if players[0].table["player"] is None:
            *players, room = pair(server, board=(acknowledged := "snakes:12x12"))
    assert moves >= 20


def test_a_full_disk_gives_an_error_and_no_acknowledgement(start):
    server = start()
    first, second, _ = pair(server)
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
    assert first.move("c3") == {"error": "storage"}
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert (second.table["code"], second.heard) == ("ariadne:5x5", [])
    assert "view" in first.move("c3")


def test_two_processes_share_a_game_through_redis_until_it_is_lost(start, redis):
    one, other = start("--redis", redis.url), start("--redis", redis.url)
    *players, room = pair(one, other)
    for number, move in enumerate(("b3", "c1", "a4", "b5", "b2", "e2")):
        code = players[number % 2].move(move)["view"]["table"]["code"]
        heard = players[1 - number % 2].heard
        eventually(lambda heard=heard, code=code: any(v["table"]["code"] == code for v in heard))
    eventually(lambda: all(seat["here"] for seat in players[0].table["seats"]))
    assert players[0].table["winners"] == [1]
    first, second, room = pair(one, other)
    assert_one_wins_a_race(first, room, other)

    turn = second.table["turn"]
    assert json.load(urlopen(one.address + "health")) == {"ok": True, "rooms": 2}
    redis.kill()
    assert second.ask("move", turn=turn, move="c4") == {"error": "storage"}
    with pytest.raises(HTTPError, match="503"):
        urlopen(one.address + "health")


def test_bad_messages_get_named_errors(start):
    player = Player(start())
    assert player.ask("look") == {"error": "not-joined"}
    assert player.join("CCCCCC") == player.join("'; DROP TABLE rooms") == {"error": "no-room"}
    for junk in None, 7, b"\0", [], {"do": []}, {"do": "look", "x": 1}, ({"do": "look"}, 2):
        assert player.socket.call("ask", junk) == {"error": "malformed"}
    assert player.ask("move", turn=1, move="a" * 9000) == {"error": "too-big"}
    bad = player.ask("create", token=player.token, board="chess:8x8", settings={}, teacher=False)
    assert bad == {"error": "bad-code"}
    assert {"error": "too-fast"} in (player.ask("look") for _ in range(700))


def test_a_rival_answers_the_odd_one_out_and_ending_deletes_the_class(start, tmp_path):
    server = start()
    teacher, pupil = Player(server), Player(server)
    room = teacher.create("snake:4x4", teacher=True)
    pupil.join(room)
    pupil.move("a1-a2")
    eventually(lambda: "," in pupil.table["code"])
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("rooms.*"))
    assert pupil.token.encode() not in stored
    teacher.ask("end")
    eventually(lambda: pupil.heard[-1].get("gone") == "ended")
    assert pupil.join(room) == {"error": "no-room"}
    assert b"a1-a2" not in (tmp_path / "rooms.sqlite3").read_bytes()


def test_guessing_is_limited_idle_rooms_expire_and_a_school_meets_no_limit(tmp_path):
    async def scenario():
        gateway = Gateway(SqliteStore(tmp_path))
        gateway.socket.enter_room = gateway.socket.leave_room = lambda *_: asyncio.sleep(0)
        gateway.limits.wrong_codes.seconds = 10**12

        async def ask(pupil, **message):
            gateway._visitors.setdefault(pupil, Visitor("school"))
            return await gateway._asked(pupil, message | {"token": pupil.zfill(32)})

        for pupil in map(str, range(600)):
            room = (await ask(pupil, do="create", board="snake:4x4", settings={}, teacher=False))[
                "room"
            ]
            for _ in range(5):
                assert await ask(pupil, do="join", room="AAAAAA") == {"error": "no-room"}
        assert await ask("0", do="join", room=room) == {"error": "too-many-guesses"}
        assert "view" in await ask("599", do="join", room=room)
        await gateway.service.store.beat("server", time.time() + limits.DAY + 1)
        assert await gateway.service.store.count() == 0
        await gateway.service.close()

    with ThreadPoolExecutor() as pool:  # Playwright may have an event loop on this thread
        pool.submit(asyncio.run, scenario()).result()


def test_a_version_1_database_opens_whole(start, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database:
        database.executescript((Path(__file__).parent / "saves/rooms-1.sql").read_text())
    view = Player(start(), "1" * 32).join("CDGHJM")["view"]
    assert (view["you"], view["round"], view["table"]["code"]) == (1, 2, "ariadne:5x5:c3")
    assert sum(seat["points"] for seat in view["table"]["seats"]) == 1


def test_a_newer_or_damaged_database_is_left_alone(tmp_path, capsys):
    path = tmp_path / "rooms.sqlite3"
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    for content, complaint in (path.read_bytes(), "newer"), (b"not a database" * 99, "Cannot keep"):
        path.write_bytes(content)
        assert main(["serve", "--port", "0", "--data", str(tmp_path)]) == 1
        assert complaint in capsys.readouterr().err
        assert path.read_bytes() == content
