"""`dothall serve` runs the site and its rooms on uvicorn."""

import asyncio
import contextlib
import gc
import socket
from collections.abc import AsyncIterator
from pathlib import Path

import socketio
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route

from dothall_host.announcement import announce
from dothall_host.embedding import front_page, oembed
from dothall_host.errors import CommandError
from dothall_host.rooms.gateway import Gateway
from dothall_host.rooms.health import Health
from dothall_host.rooms.limits import LARGEST_PACKET
from dothall_host.rooms.scheduler import Scheduler
from dothall_host.rooms.stores.sqlite_store import SqliteStore
from dothall_host.rooms.stores.store import RoomStore
from dothall_host.static_files import PrecompressedFiles
from dothall_host.static_site import built_site

# This outlasts Caddy's two minutes, or Caddy could send a request down a closing connection.
ALIVE_SECONDS = 130


def make_app(store: RoomStore, port: int) -> Starlette:
    gateway, checker = Gateway(store, port), Health(store)

    async def health(_: Request) -> JSONResponse:
        if (rooms := await checker.rooms()) is None:
            return JSONResponse({"ok": False}, status_code=503)
        return JSONResponse({"ok": True, "rooms": rooms})

    @contextlib.asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        scheduler = Scheduler(gateway.service)
        await scheduler.join_other_processes()
        clock = asyncio.create_task(scheduler.run())
        yield
        clock.cancel()
        await asyncio.wait([clock])
        await store.close()

    routes = [
        Route("/", front_page),
        Route("/index.html", front_page),
        Route("/oembed", oembed),
        Route("/health", health),
        Mount("/socket.io", socketio.ASGIApp(gateway.socket, socketio_path=None)),
        Mount("/", PrecompressedFiles(directory=built_site(), html=True)),
    ]
    return Starlette(routes=routes, lifespan=running)


def serve(host: str, port: int, data: Path, redis: str | None) -> None:
    with listen(host, port) as listener:
        app = make_app(_store(data, redis), listener.getsockname()[1])
        announce(listener)
        _allow_many_connections()
        _collect_garbage_seldom()
        settings = uvicorn.Config(
            app,
            log_level="warning",  # an access log would hold room codes and Socket.IO's session ids
            ws_max_size=LARGEST_PACKET,
            ws_per_message_deflate=False,  # it costs a connection more memory than all else
            timeout_keep_alive=ALIVE_SECONDS,
            timeout_graceful_shutdown=2,
        )
        uvicorn.Server(settings).run([listener])


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise CommandError(
            f"Cannot serve on {host}, port {port}: {reason}. Try another --port or --host."
        ) from error
    # Without this, a small message can wait 40 ms for the one before it to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _store(data: Path, redis_url: str | None) -> RoomStore:
    if not redis_url:
        return SqliteStore(data)
    from dothall_host.rooms.stores.redis_store import RedisStore

    return RedisStore(redis_url)


def _collect_garbage_seldom() -> None:
    """Make full collections rare, since they stop every room.

    With 10,000 connections one takes over a second. By default one comes every few seconds, as each
    connection's timers outlive the young generations. Those are kept small, so that they are quick.
    """
    gc.freeze()
    gc.set_threshold(700, 2, 50_000)


def _allow_many_connections() -> None:
    """Raise the limit on open files, which on many systems allows only 256 or 1,024 sockets."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_000), hard))
