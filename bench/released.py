"""Earlier releases, taken from git and run in processes of their own, as baselines."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from dothall.core.position import Position
from e2e.support.launch import Server

RELEASE = "c153673"
#: The last release that kept work in `localStorage`.
BEFORE_THE_STORE = "fe492a3"

_ROOT = Path(__file__).parents[1]

_WORKER = """
import sys, time
import dothall
from dothall.core.search.solver import Solver
from dothall.core.slices import finish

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


def _extract(commit: str, folder: str | Path, *paths: str) -> None:
    found = subprocess.run(["git", "-C", _ROOT, "archive", commit, *paths], capture_output=True)
    if found.returncode:
        sys.exit(f"This benchmark needs a clone that has commit {commit}.")
    subprocess.run(["tar", "-x", "-C", folder], input=found.stdout, check=True)


@contextmanager
def released_site() -> Iterator[str]:
    """Build and serve the site as it was before the store. The build is kept for the next run."""
    folder = _ROOT / "build" / BEFORE_THE_STORE
    folder.mkdir(parents=True, exist_ok=True)
    _extract(BEFORE_THE_STORE, folder)
    packages = os.pathsep.join(str(folder / name) for name in ("game", "print", "web"))
    environment = os.environ | {"PYTHONPATH": packages}
    subprocess.run([sys.executable, "-m", "dothall_host.builder"], env=environment, check=True)
    with (
        TemporaryDirectory() as data,
        closing(Server(Path(data), environment=environment)) as server,
    ):
        yield server.address


@contextmanager
def released_search() -> Iterator[Callable[[Position], Run]]:
    with TemporaryDirectory() as folder:
        _extract(RELEASE, folder, "game")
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
