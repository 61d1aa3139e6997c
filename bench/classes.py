"""A big class on one process with SQLite, on loopback. Linux only, for /proc.

A move in round 50 is measured beside one in round 1, the teacher's share of it beside her whole
view, and a rival's answer with six contests running beside its answer with none.
"""

import asyncio
import contextlib
import json
import secrets
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import aiohttp
import socketio

from bench.rooms import MOVES
from bench.support.line import Process
from bench.support.slow_tablet import report
from dothall.rooms import protocol
from dothall.rooms.activities.class_games import MOST_ROUNDS
from e2e.support.launch import Server

PUPILS = 78
REPEATS = 5


class Member:
    def __init__(self, web: aiohttp.ClientSession, address: str) -> None:
        self.socket = socketio.AsyncClient(http_session=web, handle_sigint=False)
        self.socket.on("room", self._heard)
        self.address, self.token = address, secrets.token_hex(16)
        #: The length of each push, as it travels.
        self.pushes: list[int] = []
        self.pushed = asyncio.Event()

    async def ask(self, command: protocol.Command) -> Any:
        if not self.socket.connected:
            await self.socket.connect(self.address, transports=["websocket"], wait_timeout=30)
        answer = await self.socket.call("ask", command.written())
        assert "error" not in answer, answer
        return answer

    async def create(self, board: str) -> str:
        order = protocol.Create(board, teacher=True, token=self.token)
        return str((await self.ask(order))["room"])

    async def join(self, code: str) -> None:
        await self.ask(protocol.Join(code, token=self.token))

    def _heard(self, push: object) -> None:
        self.pushes.append(packet_size(push))
        self.pushed.set()


def packet_size(push: object) -> int:
    return len("42" + json.dumps(["room", push], separators=(",", ":")))


class School:
    def __init__(self, web: aiohttp.ClientSession, server: Server) -> None:
        self._web, self._server = web, server
        self._server_process = Process(server.process.pid)
        self.everyone: list[Member] = []

    def newcomer(self) -> Member:
        self.everyone.append(Member(self._web, self._server.address))
        return self.everyone[-1]

    async def open_class(self, pupils: int) -> list[Member]:
        """The teacher first, so that each is at its number."""
        members = [self.newcomer() for _ in range(pupils + 1)]
        code = await members[0].create("ariadne:5x5")
        for pupil in members[1:]:
            await pupil.join(code)
        await members[0].ask(protocol.Start())
        return members

    async def play_a_round(self, members: list[Member]) -> float:
        """The server's CPU time for one move."""
        tables = (await members[0].ask(protocol.Look()))["view"]["tables"]
        before = self._server_process.cpu_milliseconds
        for table in tables:
            for move in MOVES:
                mover = members[table["seats"][table["player"]]["member"]]
                table = (await mover.ask(protocol.Move(table["turn"], move)))["view"]["table"]
        return (self._server_process.cpu_milliseconds - before) / len(tables) / len(MOVES)

    async def rematch(self, members: list[Member]) -> None:
        for pupil in members[1:]:
            turn = (await pupil.ask(protocol.Look()))["view"]["table"]["turn"]
            await pupil.ask(protocol.Rematch(turn))

    async def rivals_answer(self) -> float:
        """Seconds from a move to the stand-in's."""
        pupil = (await self.open_class(1))[1]
        turn, sent = (await pupil.ask(protocol.Look()))["view"]["table"]["turn"], time.monotonic()
        await pupil.ask(protocol.Move(turn, "c3"))
        pupil.pushed.clear()
        await pupil.pushed.wait()
        return time.monotonic() - sent


async def long_class(school: School) -> None:
    old = await school.open_class(PUPILS)
    for number in range(1, MOST_ROUNDS):
        await school.play_a_round(old)
        await old[0].ask(protocol.NextRound(number))
    early, late, sizes = [], [], list[int]()
    for _ in range(REPEATS):
        early.append(await school.play_a_round(await school.open_class(PUPILS)))
        old[0].pushes.clear()
        late.append(await school.play_a_round(old))
        sizes += old[0].pushes
        await school.rematch(old)
    whole = packet_size((await old[0].ask(protocol.Look()))["view"])
    report("CPU for a move in round 1", median(early), "ms")
    report(f"CPU for a move in round {MOST_ROUNDS}", median(late), "ms")
    report("the one against the other", median(late) / median(early), "×", 2)
    report("most that a move sent the teacher", max(sizes) / 1000, "KB", 1.5)
    report("her whole view", whole / 1000, "KB")


async def beside_contests(school: School) -> None:
    report("a rival's answer", median([await school.rivals_answer() for _ in range(10)]), "s")
    hosts = [school.newcomer() for _ in range(6)]
    for host in hosts:
        await host.create(protocol.PIT)
        plan = protocol.SetContest(1, None, 36, 0, "hunter")
        for command in plan, protocol.Enter(""), protocol.SetQueue("J"), protocol.Start():
            await host.ask(command)
    await asyncio.sleep(15)  # until the snakes first have a choice to think about
    waits = [await school.rivals_answer() for _ in range(30)]
    contests = [(await host.ask(protocol.Look()))["view"]["contest"] for host in hosts]
    assert not any(contest["standings"] for contest in contests)
    behind = max(time.time() - contest["start"] - len(contest["log"]) for contest in contests)
    report("beside six contests of 35 Hunters: median", median(waits), "s")
    report("beside six contests of 35 Hunters: slowest", max(waits), "s")
    report("those contests' own ticks are late by up to", max(behind, 0), "s")


async def measure(server: Server) -> None:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as web:
        school = School(web, server)
        await long_class(school)
        await beside_contests(school)
        await asyncio.gather(*(member.socket.disconnect() for member in school.everyone))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, contextlib.closing(Server(Path(data))) as running:
        asyncio.run(measure(running))
