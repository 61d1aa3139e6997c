"""Socket.IO's side of a room. A client sends `ask` and gets an answer; changes arrive as `room`."""

import contextlib
import hashlib
import json
import time
from dataclasses import dataclass
from typing import Any

import socketio

from dothall.rooms import handler
from dothall.rooms.messages import Message, RoomView, checked
from dothall.rooms.model import Refused, Room
from dothall.rooms.names import read_code
from dothall.rooms.views import results, views
from dothall_host.rooms.limits import LARGEST_MESSAGE, LARGEST_PACKET, Limits
from dothall_host.rooms.service import RoomService, log
from dothall_host.rooms.store import RoomStore, StoreFailed


@dataclass
class Visitor:
    address: str
    code: str = ""
    member: int = 0


class Gateway:
    def __init__(self, store: RoomStore, redis_url: str | None = None) -> None:
        self.service = RoomService(store, self._tell)
        self.limits = Limits()
        self._visitors: dict[str, Visitor] = {}
        self.socket = socketio.AsyncServer(
            async_mode="asgi",
            client_manager=socketio.AsyncRedisManager(redis_url) if redis_url else None,
            # Embeds come from anywhere. There are no cookies for another site to ride on.
            cors_allowed_origins="*",
            cors_credentials=False,
            max_http_buffer_size=LARGEST_PACKET,
        )
        self.socket.on("connect", self._connected)
        self.socket.on("disconnect", self._disconnected)
        self.socket.on("ask", self._asked)

    def _connected(self, connection: str, request: dict[str, Any], *_: object) -> None:
        address = (request["asgi.scope"].get("client") or [""])[0]
        self._visitors[connection] = Visitor(address)

    async def _disconnected(self, connection: str, *_: object) -> None:
        if visitor := self._visitors.pop(connection, None):
            await self._leave(connection, visitor)

    async def _asked(self, connection: str, message: Any = None, *extra: object) -> RoomView:
        try:
            visitor = self._visitors.get(connection)
            if not visitor or not self.limits.messages.take(connection, time.time()):
                raise Refused("too-fast")
            if len(json.dumps(message, default=repr)) > LARGEST_MESSAGE:
                raise Refused("too-big")
            return await self._answer(connection, visitor, checked(None if extra else message))
        except Refused as refusal:
            return {"error": str(refusal)}
        except StoreFailed as error:
            log.error("A message could not be stored: %s", error)
            return {"error": "storage"}

    async def _answer(self, connection: str, visitor: Visitor, message: Message) -> RoomView:
        service, verb = self.service, message["do"]
        if verb == "create":
            if not self.limits.new_rooms.take(visitor.address, time.time()):
                raise Refused("too-many-rooms")
            room = handler.create(message)
            handler.join(room, _key(message), [])
            message["room"] = await service.open(room)
        if verb in ("create", "join"):
            room, revision = await self._join(connection, visitor, message)
        elif visitor.code:
            member = visitor.member
            _, room, revision = await service.change(
                visitor.code,
                lambda room: handler.handle(room, member, message, service.servers, time.time()),
            )
        else:
            raise Refused("not-joined")
        view = views(room, [visitor.member], service.servers)[visitor.member]
        answer = {"room": visitor.code, "now": time.time(), "view": view | {"revision": revision}}
        return answer | {"results": results(room)} if verb == "results" else answer

    async def _join(self, connection: str, visitor: Visitor, message: Message) -> tuple[Room, int]:
        code, key, guesses = read_code(message["room"]), _key(message), self.limits.wrong_codes
        guessing = message["do"] == "join" and guesses.spent(visitor.address, time.time())

        def join(room: Room) -> int:
            # Someone who already has a seat is never kept out by a neighbour's guessing.
            if guessing and handler.member_with(room, key) is None:
                raise Refused("no-room")
            return handler.join(room, key, [self.service.server, connection])

        await self._leave(connection, visitor)
        try:
            member, room, revision = await self.service.change(code or "", join)
        except Refused as refusal:
            if str(refusal) == "no-room" and not guesses.take(visitor.address, time.time()):
                raise Refused("too-many-guesses") from None
            raise
        visitor.code, visitor.member = code or "", member
        if connection in self._visitors:
            await self.socket.enter_room(connection, f"{code}/{member}")
        else:
            await self._leave(connection, visitor)
        return room, revision

    async def _leave(self, connection: str, visitor: Visitor) -> None:
        code, visitor.code, at = visitor.code, "", [self.service.server, connection]
        if code:
            await self.socket.leave_room(connection, f"{code}/{visitor.member}")
            with contextlib.suppress(Refused, StoreFailed):
                await self.service.change(
                    code, lambda room: handler.leave(room, visitor.member, at)
                )

    async def _tell(self, code: str, member: int, view: RoomView) -> None:
        await self.socket.emit("room", view, to=f"{code}/{member}")


def _key(message: Message) -> str:
    return hashlib.sha256(message["token"].encode()).hexdigest()[:32]
