"""The server logs its faults here. One that keeps coming back is written only once in a while."""

import logging
import time

from dothall.rooms.protocol import Error, Refused
from dothall.rooms.room import DAY
from dothall_host.rooms.limits import RateLimit
from dothall_host.rooms.stores.documents import Damaged
from dothall_host.rooms.stores.store import StoreFailed

log = logging.getLogger("dothall")


class ErrorLog:
    def __init__(self) -> None:
        self._about_the_store, self._about_rooms = RateLimit(1, 60), RateLimit(1, DAY)

    def note(self, error: Exception, code: str) -> Error:
        """Log a fault unless it was logged lately, and return the error that the page is sent."""
        if isinstance(error, Refused):
            return error.error
        if isinstance(error, StoreFailed):
            if self._about_the_store.take("", time.time()):
                log.error("The room store is failing: %s", error)
            return "storage"
        damaged = isinstance(error, Damaged)
        if self._about_rooms.take(f"{code} {type(error)}", time.time()):
            if damaged:
                log.error("Room %s is damaged, and has been left as it is: %s", code, error)
            else:
                log.error("A change to a room failed", exc_info=error)
        return "damaged" if damaged else "failed"
