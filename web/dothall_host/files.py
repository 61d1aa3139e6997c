"""Writing a file so that a failure leaves nothing half done."""

import contextlib
import os
from pathlib import Path

from dothall_host.errors import CommandError


def write_whole(path: Path, content: bytes) -> None:
    """Write all of a file or, failing that, leave what was there."""
    draft = path.parent / f".dothall-{os.getpid()}.part"
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device has to be written to, not replaced. A folder fails here.
            path.write_bytes(content)
        else:
            draft.write_bytes(content)
            draft.replace(path)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
