"""`dothall serve`: the site and its rooms, on uvicorn."""

import asyncio
import contextlib
import ipaddress
import socket
from collections.abc import AsyncIterator
from pathlib import Path

import ifaddr
import segno
import socketio
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route

from dothall_host.errors import CommandError
from dothall_host.rooms.gateway import Gateway
from dothall_host.rooms.health import Health
from dothall_host.rooms.limits import LARGEST_PACKET
from dothall_host.rooms.sqlite_store import SqliteStore
from dothall_host.rooms.store import RoomStore
from dothall_host.rooms.timekeeper import Timekeeper
from dothall_host.static_files import PrecompressedFiles
from dothall_host.static_site import built_site


def make_app(store: RoomStore) -> Starlette:
    gateway, checker = Gateway(store), Health(store)

    async def health(_: Request) -> JSONResponse:
        if (rooms := await checker.rooms()) is None:
            return JSONResponse({"ok": False}, status_code=503)
        return JSONResponse({"ok": True, "rooms": rooms})

    @contextlib.asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        timekeeper = Timekeeper(gateway.service)
        # Before any room is read, or everyone on the other processes would be taken to be away.
        await timekeeper.beat()
        clock = asyncio.create_task(timekeeper.run())
        yield
        clock.cancel()
        await asyncio.wait([clock])
        await store.close()

    routes = [
        Route("/health", health),
        Mount("/socket.io", socketio.ASGIApp(gateway.socket, socketio_path=None)),
        Mount("/", PrecompressedFiles(directory=built_site(), html=True)),
    ]
    return Starlette(routes=routes, lifespan=running)


def serve(host: str, port: int, data: Path, redis_url: str | None) -> None:
    with listen(host, port) as listener:
        app = make_app(_store(data, redis_url))
        _announce(*listener.getsockname()[:2])
        _allow_many_connections()
        settings = uvicorn.Config(
            app,
            log_level="warning",  # an access log would hold room codes and Socket.IO's session ids
            ws_max_size=LARGEST_PACKET,
            ws_per_message_deflate=False,  # it costs a connection more memory than all else
            timeout_graceful_shutdown=2,
        )
        uvicorn.Server(settings).run([listener])


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise CommandError(
            f"Cannot serve on {host}, port {port}: {reason}. Try another --port or --host."
        ) from error
    # Or a small message can wait 40 ms for the one before it to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _store(data: Path, redis_url: str | None) -> RoomStore:
    if not redis_url:
        return SqliteStore(data)
    from dothall_host.rooms.redis_store import RedisStore

    return RedisStore(redis_url)


def _announce(host: str, port: int) -> None:
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        address = _network_address()
    url = f"http://[{address}]:{port}/" if address.version == 6 else f"http://{address}:{port}/"
    print(f"Dot Hall is at {url}", flush=True)
    if not address.is_loopback:
        with contextlib.suppress(UnicodeError):
            segno.make(url, micro=False).terminal(compact=True)
    print("Press Ctrl+C to stop it.", flush=True)


def _network_address() -> ipaddress.IPv4Address:
    """This machine's address on its network, read from its interfaces."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    usable = (
        a for a in map(ipaddress.IPv4Address, found) if not (a.is_loopback or a.is_link_local)
    )
    return next(usable, ipaddress.IPv4Address("127.0.0.1"))


def _allow_many_connections() -> None:
    """Many systems start a process with room for only 256 or 1,024 sockets."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_000), hard))
