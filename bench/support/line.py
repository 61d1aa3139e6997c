"""A light Socket.IO client, so that ten thousand of them fit beside a server on two cores."""

import asyncio
import contextlib
import itertools
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import aiohttp
import msgspec

from dothall.rooms.protocol import Command, Look

#: A real page checks in this often in a game, and at most this often in a lesson.
SECONDS_PER_CHECK, SECONDS_PER_LESSON_CHECK = 8, 56


class Line:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket, self._numbers = socket, itertools.count()
        self._asked: dict[int, asyncio.Future[Any]] = {}
        self._reading = asyncio.create_task(self._read())
        #: Of the latest view that it has been sent.
        self.revision = 0
        self.hear: Callable[[Any], None] = lambda push: None

    @classmethod
    async def open(cls, web: aiohttp.ClientSession, site: str, school: int = 0) -> "Line":
        """Each school has an address of its own, as if it had come through a proxy."""
        socket = await web.ws_connect(
            f"{site}socket.io/?EIO=4&transport=websocket",
            headers={"X-Forwarded-For": f"192.0.2.{school}"},
        )
        await socket.receive()
        await socket.send_str("40")
        await socket.receive()
        return cls(socket)

    async def ask(self, command: Command | dict[str, Any]) -> Any:
        message = command.written() if isinstance(command, Command) else command
        answered = self._asked[number := next(self._numbers)] = asyncio.Future()
        await self._socket.send_str(f"42{number}{msgspec.json.encode(['ask', message]).decode()}")
        reply = await answered
        assert "error" not in reply, reply
        return reply

    async def check_in(
        self, every: float, share: float, message: dict[str, Any] | None = None
    ) -> None:
        """Check in until it is cancelled, beginning after that share of the first wait."""
        await asyncio.sleep(every * share)
        while True:
            await self.ask(message or Look(self.revision))
            await asyncio.sleep(every)

    async def _read(self) -> None:
        async for packet in self._socket:
            if packet.data == "2":
                await self._socket.send_str("3")
                continue
            head, _, rest = packet.data.partition("[")
            content = msgspec.json.decode("[" + rest)[-1]
            self.revision = content.get("view", content).get("revision", self.revision)
            if head.startswith("43"):
                if not (answered := self._asked.pop(int(head[2:]))).cancelled():
                    answered.set_result(content)
            else:
                self.hear(content)


class Process:
    """What Linux says of a server's process."""

    def __init__(self, number: int) -> None:
        self._folder = Path(f"/proc/{number}")

    @property
    def cpu_milliseconds(self) -> float:
        threads = self._folder.glob("task/*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    @property
    def peak_megabytes(self) -> float:
        return self._figure("status", "VmHWM") / 1000

    @property
    def kilobytes_written(self) -> float:
        """The larger of what it has asked to write and what has gone to the disk."""
        return max(self._figure("io", "wchar"), self._figure("io", "write_bytes")) / 1000

    def _figure(self, file: str, name: str) -> int:
        return int(re.findall(rf"(?m)^{name}:\s+(\d+)", (self._folder / file).read_text())[0])


def web_session() -> aiohttp.ClientSession:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 30_000), hard))
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


@contextlib.contextmanager
def bare_relay() -> Iterator[tuple[str, Process]]:
    command = [sys.executable, "-m", "bench.support.relay"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        try:
            assert relay.stdout
            yield relay.stdout.readline().strip(), Process(relay.pid)
        finally:
            relay.kill()


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.perf_counter())
