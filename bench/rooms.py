"""Many games at once on one process, on loopback, beside a bare relay. Linux only, for /proc."""

import asyncio
import contextlib
import gc
import re
import resource
import secrets
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import aiohttp
import socketio

from bench.slow_tablet import percentile, report
from dothall.rooms.protocol import VERSION
from e2e.launch import Server

MOVES = ("b3", "c1", "a4", "b5", "b2", "e2")
SECONDS_PER_MOVE = 5
# A real page also checks in this often.
SECONDS_PER_CHECK = 8


class Game:
    def __init__(self, web: aiohttp.ClientSession, bare: bool) -> None:
        self.players = [
            socketio.AsyncClient(http_session=web, handle_sigint=False) for _ in range(2)
        ]
        self.bare, self.room, self.turn = bare, secrets.token_hex(4), 0
        self.seen = [asyncio.Event(), asyncio.Event()]

    async def seat(self, address: str) -> None:
        for seat, player in enumerate(self.players):
            player.on("room", lambda _, seat=seat: self.seen[seat].set())
            await player.connect(address, transports=["websocket"], wait_timeout=30)
            message: dict[str, Any] = {"do": "join", "room": self.room}
            if not (seat or self.bare):
                message = {"do": "create", "board": "ariadne:5x5", "settings": {}, "teacher": False}
            await self._ask(seat, message | {"token": secrets.token_hex(16), "version": VERSION})

    async def play(self, delay: float) -> list[float]:
        """Milliseconds from each move being sent to the opponent hearing of it."""
        began, times = time.perf_counter() + delay, []
        for number, move in enumerate(MOVES):
            await asyncio.sleep(began + number * SECONDS_PER_MOVE - time.perf_counter())
            message = {"do": "move", "move": move}
            extra = {"room": self.room} if self.bare else {"turn": self.turn}
            self.seen[1 - number % 2].clear()
            sent = time.perf_counter()
            asked = asyncio.create_task(self._ask(number % 2, message | extra))
            await asyncio.wait_for(self.seen[1 - number % 2].wait(), 30)
            times.append((time.perf_counter() - sent) * 1000)
            await asked
        return times

    async def check_in(self, delay: float) -> None:
        await asyncio.sleep(delay)
        for number in range(2 * len(MOVES) * SECONDS_PER_MOVE // SECONDS_PER_CHECK):
            await self._ask(number % 2, {"do": "look"} | ({"room": self.room} if self.bare else {}))
            await asyncio.sleep(SECONDS_PER_CHECK / 2)

    async def _ask(self, seat: int, message: dict[str, Any]) -> None:
        answer = await self.players[seat].call("ask", message)
        self.room = answer["room"]
        if not self.bare:
            self.turn = max(self.turn, answer["view"]["table"]["turn"])


async def measure(name: str, address: str, process: int, count: int) -> float:
    """The 95th percentile."""
    bare = name == "relay"
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as web:
        games = [Game(web, bare) for _ in range(count)]
        for first in range(0, count, 50):
            await asyncio.gather(*(game.seat(address) for game in games[first : first + 50]))
        gc.disable()  # the load generator's own pauses are not the server's
        delays = [1 + SECONDS_PER_MOVE * number / count for number in range(count)]
        checks = asyncio.gather(*map(Game.check_in, games, delays))
        times = [t for each in await asyncio.gather(*map(Game.play, games, delays)) for t in each]
        await checks
        gc.enable()
        peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0]
        await asyncio.gather(*(player.disconnect() for game in games for player in game.players))
    report(f"{name}, {count} games: median", median(times), "ms")
    report(
        f"{name}, {count} games: 95th percentile",
        percentile(times, 0.95),
        "ms",
        None if bare else 100,
    )
    report(f"{name}, {count} games: peak memory", int(peak) / 1000, "MB", None if bare else 500)
    return percentile(times, 0.95)


def main() -> None:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (10_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    for count in map(int, sys.argv[1:] or (100, 1000)):
        with (
            tempfile.TemporaryDirectory() as data,
            contextlib.closing(Server(Path(data))) as server,
        ):
            ours = asyncio.run(measure("dothall", server.address, server.process.pid, count))
        with subprocess.Popen(
            [sys.executable, "-m", "bench.relay"], stdout=subprocess.PIPE, text=True
        ) as relay:
            try:
                assert relay.stdout
                address = relay.stdout.readline().strip()
                bare = asyncio.run(measure("relay", address, relay.pid, count))
            finally:
                relay.kill()
        most = 3 if count == 1000 else None
        report(f"{count} games: 95th percentile against the relay's", ours / bare, "×", most)


if __name__ == "__main__":
    main()
