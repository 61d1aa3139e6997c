"""A backup holds a whole store as gzipped JSON lines. docs/developers/formats.md describes it."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from dothall_host.errors import CommandError
from dothall_host.files import replacing
from dothall_host.rooms.stores.store import Use

VERSION = 1
_GZIP_MARK, _GZIP_LEVEL = b"\x1f\x8b", 3
LONGEST_LINE = 50_000_000
_LONGEST_HEADER = 1000

_Revision = Annotated[int, msgspec.Meta(ge=1, le=2**53)]


class _BackupHeader(msgspec.Struct):
    format: Literal["dothall-backup"]
    version: int


class RoomEntry(msgspec.Struct, tag="room"):
    code: str
    revision: _Revision
    #: The room expires after this much more running time.
    seconds_left: float
    use: Use
    due: float | None
    text: str


class PartEntry(msgspec.Struct, tag="part"):
    """This part belongs to the room whose entry came last."""

    code: str
    name: str
    revision: _Revision
    text: str


Entry = RoomEntry | PartEntry
_decoder = msgspec.json.Decoder[Entry](Entry)


def write_backup(path: Path, entries: Iterable[Entry]) -> int:
    """Write a file that only its owner can read, or else change nothing. Return the room count."""
    rooms = 0
    try:
        if path.exists() and not _may_replace(path):
            raise CommandError(f"{path} is not a backup, so it has not been replaced.")
        with replacing(path, 0o600) as file, gzip.GzipFile("", "wb", _GZIP_LEVEL, file) as lines:
            lines.write(msgspec.json.encode(_BackupHeader("dothall-backup", VERSION)) + b"\n")
            for entry in entries:
                lines.write(msgspec.json.encode(entry) + b"\n")
                rooms += isinstance(entry, RoomEntry)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
    return rooms


def read_backup(path: Path) -> Iterator[Entry]:
    """Read a file's entries. Its checksum comes last, so damage may be found only at the end."""
    try:
        with gzip.open(path) as lines:
            _check_header(path, lines)
            code = None
            # A longer line is cut here, and then refused as damaged.
            while line := lines.readline(LONGEST_LINE):
                entry = _decoder.decode(line)
                if isinstance(entry, PartEntry) and entry.code != code:
                    raise msgspec.ValidationError("A part does not follow its room.")
                code = entry.code
                yield entry
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, UnicodeError) as error:
        raise CommandError(f"{path} is damaged or cut short. Try an earlier backup.") from error
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error


def _check_header(path: Path, lines: gzip.GzipFile) -> None:
    try:
        header = msgspec.json.decode(lines.readline(_LONGEST_HEADER), type=_BackupHeader)
    except (gzip.BadGzipFile, msgspec.DecodeError, UnicodeError) as error:
        raise CommandError(f"{path} is not a file that `dothall backup` wrote.") from error
    if header.version > VERSION:
        raise CommandError(f"{path} is from a newer Dot Hall.")


def _may_replace(path: Path) -> bool:
    """Whether a file is empty or gzipped. Anything else, such as the database, must be kept."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_GZIP_MARK)) in (_GZIP_MARK, b"")
