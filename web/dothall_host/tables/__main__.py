"""`./run tables [BOARD…]` works out each board's table, and stores it as soon as it is done."""

import json
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path

from dothall.core.search import book
from dothall_host.errors import CommandError, exit_code_of
from dothall_host.files import write_whole
from dothall_host.tables import openings, records, strips

FOLDER = Path(book.__file__).with_name("data")


def _stored(name: str) -> dict[str, records.Row]:
    rows: dict[str, records.Row] = json.loads((FOLDER / f"{name}.json").read_bytes())
    return rows


def _store(name: str, board: str, row: records.Row) -> None:
    text = json.dumps(_stored(name) | {board: row}, indent=0, sort_keys=True)
    write_whole(FOLDER / f"{name}.json", text.encode() + b"\n")


def _book(board: str) -> str:
    try:
        pages = openings.book_for(board)
    except BrokenExecutor as error:
        raise CommandError(f"{board}: a worker was killed, most likely out of memory.") from error
    _store("openings", board, pages)
    return f"value {pages[''].split()[0]}, and {len(pages):,} positions in the book"


def _record(board: str) -> str:
    fresh = records.record_row(board)
    row = records.merged(board, _stored("records").get(board), fresh)
    _store("records", board, row)
    reached, kept = (f"found {r['found']}, bound {r['at_most'] or 'none'}" for r in (fresh, row))
    return reached if reached == kept else f"{reached}; with what was stored, {kept}"


def _strip(side: int) -> str:
    numbers, start, period, gain, windows = strips.pattern_for(side)
    return (
        f"{', '.join(map(str, numbers))} from n = 1, and f(n + {period}) = f(n) + {gain} from "
        f"n = {start}, by a table of {windows:,} windows"
    )


def main(boards: Sequence[str]) -> None:
    jobs: dict[str, Callable[[], str]] = {
        **{board: partial(_book, board) for board in openings.BOOK_DEPTHS},
        **{board: partial(_record, board) for board in records.record_boards()},
        **{f"solitaire:{side}xn": partial(_strip, side) for side in (2, 3, 4)},
    }
    if unknown := [board for board in boards if board not in jobs]:
        raise CommandError(f"There is no table for {unknown[0]}. There are: {' '.join(jobs)}")
    for board in boards or jobs:
        began = time.monotonic()
        print(f"{board}: {jobs[board]()} ({time.monotonic() - began:.1f} s)", flush=True)


if __name__ == "__main__":
    sys.exit(exit_code_of(partial(main, sys.argv[1:])))
