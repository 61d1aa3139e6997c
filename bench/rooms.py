"""Many games at once on one process, on loopback, beside a bare relay. Linux only, for /proc."""

import asyncio
import contextlib
import gc
import secrets
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import aiohttp

from bench.support.line import (
    SECONDS_PER_CHECK,
    Line,
    Process,
    bare_relay,
    sleep_until,
    web_session,
)
from bench.support.slow_tablet import percentile, report
from dothall.rooms import protocol
from e2e.support.launch import Server

MOVES = ("b3", "c1", "a4", "b5", "b2", "e2")
SECONDS_PER_MOVE = 5
RUNS = 3


class Game:
    def __init__(self, bare: bool) -> None:
        self.players: list[Line] = []
        self.bare, self.room, self.turn = bare, secrets.token_hex(4), 0
        self.seen = [asyncio.Event(), asyncio.Event()]

    async def seat(self, web: aiohttp.ClientSession, site: str) -> None:
        for seat, seen in enumerate(self.seen):
            self.players.append(player := await Line.open(web, site))
            player.hear = lambda _, seen=seen: seen.set()  # type: ignore[misc]
            token = secrets.token_hex(16)
            first = protocol.Create("ariadne:5x5", token=token)
            greeting = protocol.Join(self.room, token=token) if seat or self.bare else first
            await self._ask(seat, greeting.written())

    async def play(self, began: float) -> list[float]:
        """Milliseconds from each move being sent to the opponent hearing of it."""
        times = []
        for number, move in enumerate(MOVES):
            await sleep_until(began + number * SECONDS_PER_MOVE)
            message = protocol.Move(self.turn, move).written()
            self.seen[1 - number % 2].clear()
            sent = time.perf_counter()
            asked = asyncio.create_task(self._ask(number % 2, message))
            await asyncio.wait_for(self.seen[1 - number % 2].wait(), 30)
            times.append((time.perf_counter() - sent) * 1000)
            await asked
        return times

    async def _ask(self, seat: int, message: dict[str, Any]) -> None:
        answer = await self.players[seat].ask(message | ({"room": self.room} if self.bare else {}))
        self.room = answer["room"]
        if not self.bare:
            self.turn = max(self.turn, answer["view"]["table"]["turn"])


async def measure(site: str, server: Process, count: int, bare: bool) -> tuple[float, ...]:
    """The median, the 95th percentile and the peak memory."""
    async with web_session() as web:
        games = [Game(bare) for _ in range(count)]
        for first in range(0, count, 50):
            await asyncio.gather(*(game.seat(web, site) for game in games[first : first + 50]))
        gc.disable()  # the load generator's own pauses are not the server's
        lines = [(game, player) for game in games for player in game.players]
        checks = [
            asyncio.create_task(
                player.check_in(
                    SECONDS_PER_CHECK,
                    number / len(lines),
                    {"do": "look", "room": game.room} if bare else None,
                )
            )
            for number, (game, player) in enumerate(lines)
        ]
        start = time.perf_counter() + 1
        starts = (start + SECONDS_PER_MOVE * number / count for number in range(count))
        times = [t for each in await asyncio.gather(*map(Game.play, games, starts)) for t in each]
        for check in checks:
            check.cancel()
        gc.enable()
        return median(times), percentile(times, 0.95), server.peak_megabytes


def main() -> None:
    for count in map(int, sys.argv[1:] or (100, 1000)):
        runs: dict[str, list[tuple[float, ...]]] = {"dothall": [], "relay": []}
        for _ in range(RUNS):
            with (
                tempfile.TemporaryDirectory() as data,
                contextlib.closing(Server(Path(data))) as us,
            ):
                ours = measure(us.address, Process(us.process.pid), count, bare=False)
                runs["dothall"].append(asyncio.run(ours))
            with bare_relay() as relay:
                runs["relay"].append(asyncio.run(measure(*relay, count, bare=True)))
        tails = []
        for name, figures in runs.items():
            middle, tail, memory = map(median, zip(*figures, strict=True))
            bare, label = name == "relay", f"{name}, {count} games"
            report(f"{label}: median", middle, "ms")
            report(f"{label}: 95th percentile", tail, "ms", None if bare else 100)
            report(f"{label}: the same in the worst run", max(run[1] for run in figures), "ms")
            report(f"{label}: peak memory", memory, "MB", None if bare else 500)
            tails.append(tail)
        most = 3 if count == 1000 else None
        report(
            f"{count} games: 95th percentile against the relay's", tails[0] / tails[1], "×", most
        )


if __name__ == "__main__":
    main()
