"""`dothall serve`: the site, on uvicorn."""

import socket

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

from dothall_host.errors import CommandError
from dothall_host.static_files import PrecompressedFiles
from dothall_host.static_site import built_site


def make_app() -> Starlette:
    return Starlette(routes=[Mount("/", PrecompressedFiles(directory=built_site(), html=True))])


def serve(host: str, port: int) -> None:
    app = make_app()
    with listen(host, port) as listener:
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        name = f"[{name}]" if ":" in name else name
        print(f"Dot Hall is at http://{name}:{listener.getsockname()[1]}/", flush=True)
        print("Press Ctrl+C to stop it.", flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise CommandError(
            f"Cannot serve on {host}, port {port}: {reason}. Try another --port or --host."
        ) from error
