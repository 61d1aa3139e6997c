"""Which kind of room a `Create` opens."""

from dothall.codes import load
from dothall.errors import BadCode
from dothall.rooms.classroom import GameClass
from dothall.rooms.contest import ContestClass
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.protocol import PIT, Create, Refused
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
