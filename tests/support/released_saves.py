"""What each release stored when it was used, and a room server that has its classes."""

import contextlib
import json
import sqlite3

from tests.support.fake_network import RoomServer
from tests.support.paths import SAVES

FIRST = json.loads((SAVES / "browser-c153673.json").read_text("utf-8"))
SECOND = json.loads((SAVES / "browser-fe492a3.json").read_text("utf-8"))
MADE = SECOND["made"]


def restore_rooms(database):
    """Fill a SQLite database with the second release's rooms, none of which has expired."""
    database.executescript((SAVES / "rooms-3.sql").read_text("utf-8"))
    database.execute("UPDATE rooms SET expires = 1e12")


def server_with_the_releases_rooms():
    server = RoomServer()
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        restore_rooms(database)
        for code, revision, room in database.execute("SELECT code, revision, room FROM rooms"):
            server.store.fill(code, room, revision=revision)
    return server
