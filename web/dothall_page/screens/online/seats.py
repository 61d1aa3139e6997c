"""The secret tokens that hold this browser's seats, by room code."""

import contextlib
import json
import os
from functools import partial

from dothall_page.platform.device import Device, StorageError

_KEY = "dothall.seats.1"  # the number is the format's version
_KEPT = 40


def token_for(device: Device, code: str) -> str:
    return _known(device).get(code) or os.urandom(16).hex()


def remember(device: Device, code: str, token: str) -> None:
    others = [entry for entry in _known(device).items() if entry[0] != code]
    try:
        device.write(_KEY, json.dumps(dict([*others, (code, token)][-_KEPT:])))
    except StorageError:
        device.set_tab_note(json.dumps({code: token}))


def _known(device: Device) -> dict[str, str]:
    known: dict[str, str] = {}
    for read in (partial(device.read, _KEY), device.tab_note):
        with contextlib.suppress(StorageError, ValueError, AttributeError):
            known |= {code: str(token) for code, token in json.loads(read() or "{}").items()}
    return known
