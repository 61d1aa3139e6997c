"""Each command is a function that takes its options by name.

The server is imported only to serve, so that other commands start at once.
"""

import argparse
import csv
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from dothall.best_scores import all_records
from dothall.core.links import read_link
from dothall.core.on_demand import imported_on_demand
from dothall_host import bundle_command, print_command, solve_command
from dothall_host.errors import exit_code_of, warn
from dothall_host.static_site import copy_site


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    options = vars(_parser().parse_args(arguments))
    run = options.pop("run")
    return exit_code_of(lambda: run(**options))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="dothall", description="Pencil maths games, on tablets and on paper.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    data = user_data_path("dothall")

    serve = commands.add_parser("serve", help="serve the game and print its address")
    serve.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets tablets on your network in"
    )
    serve.add_argument("--port", type=_port, default=8000, help="default 8000; 0 picks a free one")
    serve.add_argument("--data", type=Path, metavar="DIR", help="where rooms are kept")
    serve.add_argument("--redis", metavar="URL", help="share rooms with other server processes")
    serve.set_defaults(run=imported_on_demand("dothall_host.server:serve"), data=data)

    for name, summary in (
        ("backup", "copy a server's rooms to a file, even while it runs"),
        ("restore", "fill an empty server with the rooms in a backup"),
    ):
        copy = commands.add_parser(name, help=summary)
        copy.add_argument("file", type=Path, metavar="FILE", help="such as rooms.jsonl.gz")
        store = copy.add_mutually_exclusive_group()
        store.add_argument("--data", type=Path, metavar="DIR", help="as given to `dothall serve`")
        store.add_argument("--redis", metavar="URL", help="as given to `dothall serve`")
        copy.set_defaults(run=imported_on_demand(f"dothall_host.backup_command:{name}"), data=data)

    build = commands.add_parser("build", help="write the site to a folder, for any static host")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.add_argument(
        "--rooms", default="", metavar="URL", help="a `dothall serve` for online play"
    )
    build.set_defaults(run=_build)

    bundle_command.describe(
        commands.add_parser("bundle", help="write the game as one HTML file, or a SCORM package")
    )
    print_command.describe(commands.add_parser("print", help="write a sheet as a PDF"))

    solve = commands.add_parser("solve", help="find who wins, or the best score, and how")
    solve.add_argument("code", metavar="CODE", help="such as ariadne:5x5:c3")
    solve.add_argument("--nodes", type=int, metavar="N", help="give up after this many positions")
    solve.set_defaults(run=solve_command.run)

    records = commands.add_parser(
        "records",
        help="print the records of the games for one, as CSV",
        description="Prints a row of CSV for each board: the best score found, a bound that no "
        "game beats, and the code of our game. Where the two numbers differ, the board is an open "
        "question. For Longest String from 8x8 up, the bound is the published record.",
    )
    records.set_defaults(run=_records)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _build(folder: Path, rooms: str) -> None:
    copy_site(folder, rooms)
    print(f"The site is in {folder}. Put that folder on any web host.")
    server = read_link(rooms)
    if server.local:
        warn("only this computer can reach that room server.")
    if rooms and not server.secure:
        warn(
            "that room server has no HTTPS, so browsers will block it from a site that has. "
            "Put it behind the proxy in deploy/, and give --rooms its https:// address."
        )


def _records() -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(("board", "found", "bound", "code"))
    for record in all_records():
        rows.writerow((record.example.board, record.score, record.bound, record.example.code))
