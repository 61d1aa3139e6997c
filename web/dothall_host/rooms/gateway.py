"""The gateway speaks Socket.IO. A page sends `ask` for a reply, and pushes arrive as `room`."""

import asyncio
import time
from typing import Any

import msgspec
import socketio
from engineio.payload import Payload  # type: ignore[import-untyped]

from dothall.rooms.replies import Push, Reply
from dothall_host.rooms.limits import LARGEST_PACKET
from dothall_host.rooms.rooms import Rooms
from dothall_host.rooms.service import RoomService
from dothall_host.rooms.stores.store import RoomStore

# On long polling a page sends its whole backlog in one request, and Engine.IO drops a request of
# more than 16 packets without telling it. This allows as many commands as a request has room for.
Payload.max_decode_packets = LARGEST_PACKET // len('42["ask",{"do":""}]')


class _Json:
    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> object:
        try:
            return msgspec.json.decode(text)
        except (msgspec.DecodeError, ValueError, RecursionError):
            return None


class _Packet(socketio.packet.Packet):  # type: ignore[misc]
    """An event that cannot be read becomes an empty `ask`, which is refused and not ignored."""

    json = _Json
    # Without this, every reply would be searched for bytes.
    uses_binary_events = False

    def decode(self, encoded_packet: str) -> int:
        attachments: int = super().decode(encoded_packet)
        data: object = self.data  # type: ignore[has-type]
        asks = isinstance(data, list) and len(data) == 2 and data[0] == "ask"
        if self.packet_type in (socketio.packet.EVENT, socketio.packet.BINARY_EVENT) and not asks:
            self.data = ["ask", None]
        return attachments


class _Server(socketio.AsyncServer):  # type: ignore[misc]
    async def _handle_eio_disconnect(self, eio_sid: str, reason: str) -> None:
        """End the long poll of a page that has hung up.

        Engine.IO leaves it open for 45 s, and a browser makes only six requests to a host at once.
        """
        if reason == self.eio.reason.CLIENT_DISCONNECT and eio_sid in self.eio.sockets:
            self.eio.sockets[eio_sid].queue.put_nowait(None)
        await super()._handle_eio_disconnect(eio_sid, reason)


class Gateway:
    def __init__(self, store: RoomStore, port: int) -> None:
        self.service = RoomService(Rooms(store, self._push, time.time), time.time)
        self.socket = _Server(
            async_mode="asgi",
            serializer=_Packet,
            # Embeds come from anywhere. There are no cookies for another site to ride on.
            cors_allowed_origins="*",
            cors_credentials=False,
            max_http_buffer_size=LARGEST_PACKET,
        )
        # Long polling has to come back to the process that it began with. A proxy can read that
        # off the id, where a cookie would be blocked in a frame, and a school has one address.
        random_id = self.socket.eio.generate_id
        self.socket.eio.generate_id = lambda: f"{port}.{random_id()}"
        self.socket.on("connect", self._connected)
        self.socket.on("disconnect", self._disconnected)
        self.socket.on("ask", self._asked)
        self._sending: dict[str, set[asyncio.Task[None]]] = {}

    def _connected(self, connection: str, request: dict[str, Any], *_: object) -> None:
        self.service.connect(connection, (request["asgi.scope"].get("client") or [""])[0])

    async def _disconnected(self, connection: str, *_: object) -> None:
        await self.service.hang_up(connection)

    async def _asked(self, connection: str, message: object) -> Reply:
        reply = await self.service.answer(connection, message)
        if earlier := self._sending.get(connection):
            await asyncio.wait(earlier)
        return reply

    def _push(self, connection: str, push: Push) -> None:
        """Send a push. Pushes keep their order, since tasks start in the order they are made."""

        def sent(task: asyncio.Task[None]) -> None:
            self._sending[connection].remove(task)
            if not self._sending[connection]:
                del self._sending[connection]

        task = asyncio.create_task(self.socket.emit("room", push, to=connection))
        self._sending.setdefault(connection, set()).add(task)
        task.add_done_callback(sent)
