"""Answers each connection's commands. It knows nothing of Socket.IO."""

import contextlib
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dothall.rooms import protocol
from dothall.rooms.cards import is_taken, put_down
from dothall.rooms.classroom import TEACHER, TaughtRoom
from dothall.rooms.gradebook import marks_of, work_of
from dothall.rooms.history import UNREADABLE, Past
from dothall.rooms.names import read_code
from dothall.rooms.opening import list_pupils, open_room, with_game
from dothall.rooms.protocol import Refused
from dothall.rooms.replies import Answer, ClassList, ClassSummary, Picture, Pictures, Refusal, Reply
from dothall.rooms.room import Room
from dothall_host.rooms.complaints import Complaints
from dothall_host.rooms.documents import Damaged, read_room
from dothall_host.rooms.limits import Limits
from dothall_host.rooms.rooms import Place, Rooms
from dothall_host.rooms.validation import read_command


@dataclass
class _Caller:
    address: str
    place: Place | None = None


class RoomService:
    def __init__(self, rooms: Rooms, clock: Callable[[], float]) -> None:
        self.rooms, self._clock = rooms, clock
        self.limits, self.complaints = Limits(), Complaints()
        self._callers: dict[str, _Caller] = {}

    def connect(self, connection: str, address: str) -> None:
        self._callers[connection] = _Caller(address)

    async def hang_up(self, connection: str) -> None:
        caller = self._callers.pop(connection, None)
        if caller and caller.place:
            self.rooms.leave(caller.place)
            await self.refresh(caller.place.code)

    async def refresh(self, code: str) -> None:
        """Bring a stale room up to date. While the store is failing it stays stale."""
        try:
            while code in self.rooms.stale:
                await self.rooms.change(code, lambda room, history: None)
        except Exception as error:
            if self.complaints.note(error, code) != "storage":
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
                case command:
                    return await self._obey(caller.place, command)
        except Exception as error:
            code = caller.place.code if caller and caller.place else ""
            return Refusal(error=self.complaints.note(error, code))

    async def _create(self, connection: str, caller: _Caller, order: protocol.Create) -> Answer:
        if not self.limits.new_rooms.take(caller.address, self._clock()):
            raise Refused("too-many-rooms")
        room = open_room(order)
        room.admit(_key(order.token))
        if order.cards:
            list_pupils(room, order.cards)
        code = await self.rooms.open(room)
        joining = protocol.Join(code, token=order.token, version=order.version)
        return await self._join(connection, caller, joining)

    async def _join(self, connection: str, caller: _Caller, order: protocol.Join) -> Answer:
        key, guesses = _key(order.token), self.limits.wrong_codes
        guessing = guesses.spent(caller.address, self._clock())
        place = Place(connection, read_code(order.room) or "", order.version, key)

        def admit(room: Room, _: Sequence[Past]) -> None:
            # Someone who already has a seat is never kept out by a neighbour's guessing.
            if guessing and room.member_with(key) is None:
                raise Refused("no-room")
            if order.teacher and not _teaches(key, room):
                raise Refused("wrong-key")
            if isinstance(room, TaughtRoom) and room.roll:
                place.member = room.admit_by_card(key, order.card, self._clock())
            else:
                place.member = room.admit(key)

        before, caller.place = caller.place, place
        if connection not in self._callers:
            place.open = False
        try:
            await self.rooms.change(place.code, admit, place)
        except Refused as refusal:
            guessed = refusal.error in ("no-room", "wrong-card")
            if guessed and not guesses.take(caller.address, self._clock()):
                raise Refused("too-many-guesses") from None
            raise
        finally:
            # Not before, or greeting a room twice would be going away and coming back.
            if before:
                self.rooms.leave(before)
        return self._answer(place)

    async def _obey(self, place: Place | None, command: protocol.Command) -> Answer:
        if not (place and place.shown):
            raise Refused("not-joined")

        def obey(room: Room, history: Sequence[Past]) -> Room:
            if not place.belongs_in(room):
                raise Refused("which-card")
            if isinstance(command, protocol.PutCardDown):
                put_down(room.members[place.member], place.key)
                return room
            room.obey(place.member, command, self._clock(), history)
            if isinstance(command, protocol.SetGame) and isinstance(room, TaughtRoom):
                return with_game(room, command)
            return room

        reads_history = place.member == TEACHER and isinstance(
            command,
            protocol.NextRound | protocol.Results | protocol.AskForMarks | protocol.AskForWork,
        )
        room, history = await self.rooms.change(place.code, obey, place, reads_history)
        answer = self._answer(place)
        if unreadable := history.count(UNREADABLE):
            answer["unreadable"] = unreadable
            self.complaints.note(Damaged(f"{unreadable} of its past games"), place.code)
        if isinstance(command, protocol.Results) and isinstance(room, TaughtRoom):
            answer["results"] = room.results(history)
            for row in answer["results"] if place.version == 1 else ():
                del row["game"], row["note"]
        roll = room.roll if isinstance(room, TaughtRoom) else None
        if roll and isinstance(command, protocol.AskForMarks):
            answer["marks"] = marks_of(roll, history, command.number)
        if roll and isinstance(command, protocol.AskForWork):
            answer["work"] = work_of(roll, history, command.number, command.member)
        return answer

    def _answer(self, place: Place) -> Answer:
        assert place.shown
        return Answer(room=place.code, now=self._clock(), view=place.shown)

    async def _list_cards(self, caller: _Caller, typed: str) -> Pictures:
        guesses, now = self.limits.wrong_codes, self._clock()
        if guesses.spent(caller.address, now):
            raise Refused("too-many-guesses")
        stored = await self.rooms.store.get(read_code(typed) or "", now)
        if not stored:
            guesses.take(caller.address, now)
            raise Refused("no-room")
        room = read_room(stored.text)
        if not (isinstance(room, TaughtRoom) and room.roll):
            raise Refused("not-now")
        pupils = ((number, room.members[number]) for number in room.guests)
        return Pictures(
            pictures=[
                Picture(member=number, name=pupil.name, taken=is_taken(pupil, now))
                for number, pupil in pupils
            ]
        )

    async def _list_classes(self, tokens: dict[str, str]) -> ClassList:
        found = ClassList(classes=[])
        for typed, token in tokens.items():
            code = read_code(typed)
            if not (code and (stored := await self.rooms.store.get(code, self._clock()))):
                continue
            with contextlib.suppress(Damaged, Refused):
                room = read_room(stored.text)
                if isinstance(room, TaughtRoom) and _teaches(_key(token), room):
                    summary = ClassSummary(
                        room=code,
                        board=room.board,
                        pupils=len(room.guests),
                        round=room.round,
                        paused=room.paused,
                        expires=stored.expires,
                    )
                    if room.roll:
                        summary["listed"] = True
                    found["classes"].append(summary)
        return found


def _teaches(key: str, room: Room) -> bool:
    return isinstance(room, TaughtRoom) and room.member_with(key) == TEACHER


def _key(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]
