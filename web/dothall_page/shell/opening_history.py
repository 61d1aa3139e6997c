"""A file that holds a lesson opens with it, as if its address had asked."""

from dothall.core.links import read_link
from dothall_page.platform.history import History
from dothall_page.routing.route import route_words


class OpeningHistory(History):
    def __init__(self, real: History, start: str) -> None:
        self._real, self._start, self.frame = real, read_link(start), real.frame

    def address(self) -> str:
        address = self._real.address()
        link = read_link(address)
        if self._real.state() or link.fragment or {"only", *route_words()} & {*link.query}:
            return address
        return str(link.to({**self._start.query, **link.query}, self._start.fragment))

    def state(self) -> str:
        return self._real.state()

    def push(self, address: str, state: str) -> bool:
        return self._real.push(address, state)

    def replace(self, address: str, state: str) -> bool:
        return self._real.replace(address, state)

    def back(self) -> bool:
        return self._real.back()
