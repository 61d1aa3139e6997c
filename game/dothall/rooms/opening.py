"""Which kind of room a `Create` opens, and which a listed class turns into for a game."""

from dataclasses import replace

from dothall.codes import load
from dothall.errors import BadCode
from dothall.registry import FIRST_GAME
from dothall.rooms.cards import deal_cards
from dothall.rooms.class_games import GameClass
from dothall.rooms.classroom import TaughtRoom
from dothall.rooms.contest import ContestClass
from dothall.rooms.coursework import Roll
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.protocol import PIT, Create, Refused, SetGame
from dothall.rooms.room import Room
from dothall.rooms.table import Table


def open_room(order: Create) -> Room:
    """With nobody in it yet."""
    if order.board == PIT:
        return ContestClass(board=PIT, settings=order.settings)
    try:
        position = load(order.board)
    except BadCode as error:
        raise Refused("bad-code") from error
    if order.teacher:
        return GameClass(board=position.board, settings=order.settings, started=not order.lobby)
    table = Table.begin([None] * position.players, position, 1)
    return FriendlyRoom(board=position.board, settings=order.settings, table=table, turns=1)


def list_pupils(room: Room, count: int) -> None:
    """Once its teacher is in it."""
    if not isinstance(room, GameClass) or room.started:
        raise Refused("malformed")
    room.roll = Roll()
    deal_cards(room.members, count)


def with_game(room: TaughtRoom, order: SetGame) -> TaughtRoom:
    """The same class, with its history, in a new game's lobby or back at its lessons."""
    assert room.roll
    try:
        board = order.board or FIRST_GAME.standard.board
        board = PIT if board == PIT else load(board).board
    except BadCode as error:
        raise Refused("malformed") from error
    room.break_off()
    return (ContestClass if board == PIT else GameClass)(
        board=board,
        settings=order.settings,
        members=[replace(member, points=0.0, best_turn=0) for member in room.members],
        turns=room.turns,
        locked=room.locked,
        filed=room.filed,
        to_file=room.to_file,
        roll=replace(room.roll, playing=bool(order.board)),
    )
