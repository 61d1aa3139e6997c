"""The service answers each connection's commands. It knows nothing of Socket.IO."""

import contextlib
import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from dothall.rooms import protocol
from dothall.rooms.classroom import ClassRoom
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.names import read_code
from dothall.rooms.protocol import TEACHER, Refused
from dothall.rooms.replies import (
    ClassList,
    ClassSummary,
    ErrorReply,
    PupilPicture,
    PupilPictures,
    Reply,
    RoomReply,
    UpToDate,
)
from dothall.rooms.room import Room
from dothall.rooms.views import Gone
from dothall_host.rooms.error_log import ErrorLog
from dothall_host.rooms.limits import Limits
from dothall_host.rooms.rooms import RoomClient, Rooms
from dothall_host.rooms.stores.documents import Damaged
from dothall_host.rooms.validation import Outdated, read_command


@dataclass(slots=True)
class _Caller:
    address: str
    client: RoomClient | None = None


class RoomService:
    def __init__(self, rooms: Rooms, clock: Callable[[], float]) -> None:
        self.rooms, self._clock = rooms, clock
        self.limits, self.error_log = Limits(), ErrorLog()
        self._callers: dict[str, _Caller] = {}

    def connect(self, connection: str, address: str) -> None:
        self._callers[connection] = _Caller(address)

    async def hang_up(self, connection: str) -> None:
        caller = self._callers.pop(connection, None)
        if caller and caller.client:
            self.rooms.leave(caller.client)
            await self.refresh(caller.client.code)

    async def refresh(self, code: str) -> None:
        """Bring a stale room up to date. While the store is failing it stays stale."""
        try:
            while code in self.rooms.stale:
                await self.rooms.change(code, lambda room: None)
        except Exception as error:
            if self.error_log.note(error, code) != "storage":
                self.rooms.stale.discard(code)

    async def answer(self, connection: str, message: object) -> Reply:
        caller = self._callers.get(connection)
        try:
            if not caller or not self.limits.messages.take(connection, self._clock()):
                raise Refused("too-fast")
            match read_command(message):
                case protocol.Create() as order:
                    return await self._create(connection, caller, order)
                case protocol.Join() as order:
                    return await self._join(connection, caller, order)
                case protocol.ListClasses(tokens):
                    return await self._list_classes(tokens)
                case protocol.ListCards(code):
                    return await self._list_cards(caller, code)
                case protocol.Look(revision):
                    return await self._look(caller.client, revision)
                case protocol.AddPartner(card) if protocol.is_a_secret(
                    card
                ) and not self.limits.cards.take(connection, self._clock()):
                    raise Refused("too-many-guesses")
                case command:
                    return await self._obey(caller.client, command)
        except Outdated as page:
            return RoomReply(room=page.args[0], now=self._clock(), view=Gone(gone="malformed"))
        except Exception as error:
            code = caller.client.code if caller and caller.client else ""
            return ErrorReply(error=self.error_log.note(error, code))

    async def _create(self, connection: str, caller: _Caller, order: protocol.Create) -> RoomReply:
        key, now, limits = _key(order.token), self._clock(), self.limits
        limit = limits.new_classes if order.teacher else limits.new_rooms
        if not limit.take(caller.address, now):
            raise Refused("too-many-rooms")
        room = (
            ClassRoom.opened(key, order, now) if order.teacher else FriendlyRoom.opened(key, order)
        )
        code = await self.rooms.open(room, f"{key}/{order.id or secrets.token_hex()}")
        return await self._join(connection, caller, protocol.Join(code, token=order.token))

    async def _join(self, connection: str, caller: _Caller, order: protocol.Join) -> RoomReply:
        key, now, guesses = _key(order.token), self._clock(), self.limits.wrong_codes
        if order.proves_a_card and not self.limits.cards.take(connection, now):
            raise Refused("too-many-guesses")
        guessing = guesses.spent(caller.address, now)
        client = RoomClient(connection, read_code(order.room) or "", key)

        def admit(room: Room) -> None:
            # A neighbour's guessing keeps out nobody who has a place or a card.
            if guessing and not order.proves_a_card and room.member_with(key) is None:
                raise Refused("no-room")
            client.member = room.admit(key, order)

        def reads(room: Room) -> list[str]:
            member = room.member_with(key)
            return [] if member is None else room.reads(member, order)

        before, caller.client = caller.client, client
        if connection not in self._callers:
            client.open = False
        try:
            await self.rooms.change(client.code, admit, client, reads)
        except Refused as refusal:
            # While an address is guessing, a wrong card must not tell it that the room exists.
            guessed = refusal.error == "no-room" or (guessing and refusal.error == "wrong-card")
            if guessed and not guesses.take(caller.address, now):
                raise Refused("too-many-guesses") from None
            raise
        finally:
            # It leaves only now, or greeting a room twice would count as going and coming back.
            if before:
                self.rooms.leave(before)
        return self._answer(client)

    async def _look(self, client: RoomClient | None, revision: int | None) -> RoomReply | UpToDate:
        """Reply to a check-in. These come every few seconds, so most do not touch the room."""
        if not (client and client.shown):
            raise Refused("not-joined")
        if client.code in self.rooms.stale or revision is None:
            await self.rooms.change(client.code, lambda room: None, client)
        elif client.shown.get("revision") == revision:
            return UpToDate(up_to_date=self._clock())
        return self._answer(client)

    async def _obey(self, client: RoomClient | None, command: protocol.Command) -> RoomReply:
        if not (client and client.shown and client.member is not None):
            raise Refused("not-joined")
        key, member = client.key, client.member
        room = await self.rooms.change(
            client.code,
            lambda room: room.obey(key, member, command, self._clock()),
            client,
            lambda room: room.reads(member, command),
        )
        answer: RoomReply = {**self._answer(client), **room.findings(command)}
        if damaged := room.stored_parts.damaged:
            answer["unreadable"] = damaged
            self.error_log.note(Damaged(f"{damaged} of its papers"), client.code)
        return answer

    def _answer(self, client: RoomClient) -> RoomReply:
        assert client.shown
        return RoomReply(room=client.code, now=self._clock(), view=client.shown)

    async def _list_cards(self, caller: _Caller, typed: str) -> PupilPictures:
        guesses, now = self.limits.wrong_codes, self._clock()
        if guesses.spent(caller.address, now):
            raise Refused("too-many-guesses")
        try:
            room, _ = await self.rooms.peek(read_code(typed) or "")
        except Refused:
            guesses.take(caller.address, now)
            raise
        if not isinstance(room, ClassRoom) or room.ended:
            raise Refused("ended" if isinstance(room, ClassRoom) else "not-now")
        return PupilPictures(
            pictures=[PupilPicture(member=n, name=room.members[n].name) for n in room.guests],
            language=room.language,
            takes_newcomers=not (room.listed or room.locked),
        )

    async def _list_classes(self, tokens: dict[str, str]) -> ClassList:
        found = ClassList(classes=[])
        for typed, token in tokens.items():
            with contextlib.suppress(Damaged, Refused):
                room, expires = await self.rooms.peek(code := read_code(typed) or "")
                if isinstance(room, ClassRoom) and room.member_with(_key(token)) == TEACHER:
                    summary = ClassSummary(
                        room=code,
                        board=room.activity.board if room.activity else "",
                        pupils=len(room.guests),
                        paused=room.paused,
                        ended=room.ended,
                        expires=expires,
                    )
                    found["classes"].append(summary)
        return found


def _key(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]
