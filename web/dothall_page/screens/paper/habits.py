"""The paper and the title that a teacher used last."""

import json

from dothall_page.safe_json import read_json_object
from dothall_page.state.safe_storage import PREFIX, SafeStorage

HABITS = ("paper", "title")
_KEY = f"{PREFIX}print.1"


def recall(storage: SafeStorage) -> dict[str, str]:
    stored = read_json_object(storage.read(_KEY))
    return {name: stored[name] for name in HABITS if isinstance(stored.get(name), str)}


def remember(storage: SafeStorage, name: str, value: str) -> None:
    storage.hold(_KEY, json.dumps(recall(storage) | {name: value}))
