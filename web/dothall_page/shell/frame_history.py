"""A frame needs a history of its own, since real entries would land in its host's Back button."""

import json

from dothall.core.safe_json import read_json_object
from dothall_page.platform.history import History
from dothall_page.shell.history_owners import HistoryOwners
from dothall_page.shell.router import HistoryEntry
from dothall_page.state.records.device import FRAME_HISTORY
from dothall_page.storage.store import Store

_VERSION = 1
_KEPT = 20


class FrameHistory(History):
    """This history keeps its own list, and only ever replaces the frame's one real entry.

    When its host is reloaded, a frame starts again from the address that it was embedded with. So
    the list is also kept in the tab's storage, under that address.
    """

    def __init__(self, real: History, store: Store, owners: HistoryOwners) -> None:
        """Carry on from the list in the tab's storage, unless its owner has left."""
        self._real, self._store, self.frame = real, store, real.frame
        self._key = f"{real.frame}.{real.address()}"
        self._entries = [[real.address(), ""]]
        self._written = real.state()
        text = self._written or store.contents(FRAME_HISTORY, self._key).get("list")
        match kept := read_json_object(text):
            case {"key": str(key), "entries": [*_, [str(), str(state)]] as entries}:
                entry = None if self._written else HistoryEntry.read(state)
                if kept.get("dothall") == _VERSION and not (entry and owners.has_left(entry.owner)):
                    self._key = key
                    self._keep(list(entries))

    def address(self) -> str:
        return self._entries[-1][0] if self._unmoved() else self._real.address()

    def state(self) -> str:
        return self._entries[-1][1] if self._unmoved() else ""

    def push(self, address: str, state: str) -> bool:
        return self._keep([*self._entries, [address, state]][-_KEPT:])

    def replace(self, address: str, state: str) -> bool:
        return self._keep([*self._entries[:-1], [address, state]])

    def start_afresh(self) -> bool:
        del self._entries[:-1]
        return True

    def back(self) -> bool:
        return len(self._entries) > 1 and self._keep(self._entries[:-1])

    def _unmoved(self) -> bool:
        """Whether the real entry is still ours, and no link has taken the frame elsewhere."""
        return self._real.state() == self._written

    def _keep(self, entries: list[list[str]]) -> bool:
        self._entries = entries
        text = json.dumps({"dothall": _VERSION, "key": self._key, "entries": entries})
        if self._real.replace(entries[-1][0], text):
            self._written = text
        self._store.put(FRAME_HISTORY, "list", text, self._key)
        return True
