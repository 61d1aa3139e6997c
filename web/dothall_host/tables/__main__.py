"""`./run tables`: makes the opening book and the record tables afresh, on every core."""

import json
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from dothall.search import book
from dothall_host.files import write_whole
from dothall_host.tables import openings, records

FOLDER = Path(book.__file__).with_name("data")


def _timed(work_out: Callable[[str], object], board: str) -> object:
    began = time.process_time()
    row = work_out(board)
    print(f"{board}: {time.process_time() - began:.1f} s", flush=True)
    return row


def _update(name: str, work_out: Callable[[str], object], boards: Iterable[str]) -> None:
    """With boards named on the command line, only those are done again."""
    path, wanted = FOLDER / f"{name}.json", [b for b in boards if b in (sys.argv[1:] or [b])]
    with ProcessPoolExecutor() as pool:
        fresh = dict(zip(wanted, pool.map(partial(_timed, work_out), wanted), strict=True))
    rows = json.loads(path.read_bytes()) | fresh
    write_whole(path, json.dumps(rows, indent=0, sort_keys=True).encode() + b"\n")


if __name__ == "__main__":
    _update("openings", openings.book_for, openings.BOOK_DEPTHS)
    _update("records", records.record_row, records.record_boards())
