"""A learner's latest attempts, a line of JSON each, so that adding one parses none of the rest."""

import json
from typing import get_args

from dothall.learning.attempts import Attempt, Kind
from dothall_page.safe_json import read_json
from dothall_page.state.safe_storage import PREFIX, SafeStorage

# The number is the format's version.
_KEY = f"{PREFIX}attempts.1"
_KEPT = 500


class AttemptLog:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def add(self, attempt: Attempt) -> None:
        line = json.dumps(attempt, separators=(",", ":"))
        self._storage.write(_KEY, "\n".join([*self._lines(), line][-_KEPT:]))

    def read(self) -> list[Attempt]:
        """The oldest first. A damaged line costs only itself."""
        return [attempt for line in self._lines() if (attempt := _attempt_in(line))]

    def _lines(self) -> list[str]:
        return (self._storage.read(_KEY) or "").splitlines()


def _attempt_in(line: str) -> Attempt | None:
    try:
        fields = read_json(line)
    except ValueError:
        return None
    match fields:
        case [kind, str(question), str(answer), int(misses)] if kind in get_args(Kind):
            return Attempt(kind, question, answer, misses)
    return None
