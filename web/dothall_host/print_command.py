"""`dothall print`."""

import argparse
from pathlib import Path

import dothall
from dothall_host.files import write_whole
from dothall_print.halls import PER_PAGE, blank_halls
from dothall_print.paper import PAPERS


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="such as ariadne:5x5")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    parser.add_argument("--per-page", type=int, choices=PER_PAGE, default=6)
    parser.add_argument("--pages", type=int, default=1, metavar="N")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from dothall_print.pdf import to_pdf

    position = dothall.load(options.code)
    document = blank_halls(position, options.paper, options.per_page, options.pages)
    write_whole(options.output, to_pdf(document))
    print(f"Wrote {options.output}")
