"""`dothall backup` copies a server's rooms to a file, and `dothall restore` copies them back."""

from pathlib import Path

from dothall_host.rooms.stores import redis_backup, sqlite_backup
from dothall_host.rooms.stores.backup_file import RoomEntry, read_backup, write_backup


def backup(file: Path, data: Path, redis: str | None) -> None:
    entries = redis_backup.entries_in(redis) if redis else sqlite_backup.entries_in(data)
    print(f"Copied {_rooms(write_backup(file, entries))} to {file}.")


def restore(file: Path, data: Path, redis: str | None) -> None:
    # The whole file is read once first, so that a bad one is refused before the store is touched.
    count = sum(isinstance(entry, RoomEntry) for entry in read_backup(file))
    if redis:
        redis_backup.fill(redis, read_backup(file))
    else:
        sqlite_backup.fill(data, read_backup(file))
    print(f"Restored {_rooms(count)} to {'Redis' if redis else data}.")


def _rooms(count: int) -> str:
    return "1 room" if count == 1 else f"{count:,} rooms"
