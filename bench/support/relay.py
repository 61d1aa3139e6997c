"""The baseline for `rooms` and `lessons`: a Socket.IO relay that checks and stores nothing."""

from typing import Any

import socketio
import uvicorn

from dothall_host.server import listen

relay = socketio.AsyncServer(async_mode="asgi")


async def pass_on(connection: str, message: dict[str, Any]) -> dict[str, Any]:
    if message["do"] == "move":
        await relay.emit("room", message, to=message["room"], skip_sid=connection)
    else:
        await relay.enter_room(connection, message["room"])
    return message


if __name__ == "__main__":
    relay.on("ask", pass_on)
    with listen("127.0.0.1", 0) as listener:
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
        app = socketio.ASGIApp(relay)
        uvicorn.Server(uvicorn.Config(app, log_level="error", ws_per_message_deflate=False)).run(
            [listener]
        )
