"""These functions write a file so that a failure leaves nothing half done."""

import contextlib
import os
import secrets
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from dothall_host.errors import CommandError


def write_whole(path: Path, content: bytes) -> None:
    """Write all of a file or, failing that, leave what was there."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device has to be written to, not replaced. A folder fails here.
            path.write_bytes(content)
        else:
            with replacing(path) as file:
                file.write(content)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error


@contextlib.contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Open a draft, which takes the path's place once all of it is on the disk."""
    draft = path.parent / f".dothall-{secrets.token_hex(4)}.part"
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
