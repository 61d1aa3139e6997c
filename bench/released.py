"""The first release's search, taken from git and run in a process of its own, as a baseline."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from dothall.position import Position

RELEASE = "c153673"

_WORKER = """
import sys, time
import dothall
from dothall.search.solver import Solver
from dothall.slices import finish

for code in sys.stdin:
    position = dothall.load(code)
    began = time.process_time()
    solver = Solver(position, with_book=False)
    value = finish(solver.value(position))
    print(value, solver.meter.nodes, time.process_time() - began, flush=True)
"""


class Run(NamedTuple):
    value: int
    nodes: int
    seconds: float


@contextmanager
def released_search() -> Iterator[Callable[[Position], Run]]:
    with TemporaryDirectory() as folder:
        archive = ["git", "-C", str(Path(__file__).parents[1]), "archive", RELEASE, "game"]
        found = subprocess.run(archive, capture_output=True)
        if found.returncode:
            sys.exit(f"This benchmark needs a clone that has commit {RELEASE}.")
        subprocess.run(["tar", "-x", "-C", folder], input=found.stdout, check=True)
        with subprocess.Popen(
            [sys.executable, "-S", "-c", _WORKER],
            env=os.environ | {"PYTHONPATH": f"{folder}/game"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as worker:

            def solve(position: Position) -> Run:
                assert worker.stdin
                assert worker.stdout
                print(position.code, file=worker.stdin, flush=True)
                value, nodes, seconds = worker.stdout.readline().split()
                return Run(int(value), int(nodes), float(seconds))

            yield solve
