"""A proxy on loopback that stands for a school's one line to the internet."""

import asyncio
import contextlib
import threading
import time
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

BYTES_A_SECOND = 50e6 / 8
LATENCY_SECONDS = 0.04


class Sent(NamedTuple):
    when: float
    path: str
    size: int


class SharedLink:
    """Every connection's bytes wait in one queue."""

    def __init__(self, site: str) -> None:
        self._port = urlsplit(site).port
        self._free_at = 0.0
        self.address, self.log = "", list[Sent]()

    async def connect(self, asking: asyncio.StreamReader, back: asyncio.StreamWriter) -> None:
        answering, onward = await asyncio.open_connection("127.0.0.1", self._port)
        path = ""

        async def up() -> None:
            nonlocal path
            while request := await asking.readuntil(b"\r\n\r\n"):
                path = request.split()[1].decode()
                await asyncio.sleep(LATENCY_SECONDS)
                onward.write(request)

        async def down() -> None:
            while piece := await answering.read(32_768):
                now = time.time()
                self._free_at = max(self._free_at, now) + len(piece) / BYTES_A_SECOND
                await asyncio.sleep(self._free_at - now)
                self.log.append(Sent(time.time(), path, len(piece)))
                back.write(piece)
                await back.drain()

        tasks = [asyncio.create_task(up()), asyncio.create_task(down())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for closing in back, onward:
                closing.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


@contextlib.contextmanager
def shared_link(site: str) -> Iterator[SharedLink]:
    link, loop = SharedLink(site), asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    listening = asyncio.start_server(link.connect, "127.0.0.1", backlog=500)
    server = asyncio.run_coroutine_threadsafe(listening, loop).result()
    link.address = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    try:
        yield link
    finally:
        loop.call_soon_threadsafe(server.close)
