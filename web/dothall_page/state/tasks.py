"""Things to do later, and long work done a slice at a time. Either can be called off."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from dothall.slices import Work
from dothall_page.platform.device import Device

T = TypeVar("T")

_SLICE_MILLISECONDS = 12


class Tasks:
    """Each job has a name, and a new job takes the place of one with the same name."""

    def __init__(self, device: Device, act: Callable[[Callable[[], None]], None]) -> None:
        self._device = device
        self._act = act
        self._live: dict[str, Callable[[], None]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._live

    def cancel(self, name: str) -> None:
        self._live.pop(name, None)

    def cancel_all(self) -> None:
        self._live.clear()

    def later(self, name: str, milliseconds: float, then: Callable[[], None]) -> None:
        self._schedule(name, milliseconds, partial(self._act, then))

    def work(self, name: str, work: Work[T], then: Callable[[T], None]) -> None:
        """Run `work` in slices, starting once the page has drawn, and pass on its result."""

        def fail(error: Exception) -> None:
            raise error

        def slice_of_work() -> None:
            deadline = self._device.now() + _SLICE_MILLISECONDS
            try:
                next(work)
                while self._device.now() < deadline:
                    next(work)
            except StopIteration as done:
                self.later(name, 0, partial(then, done.value))
            except Exception as error:
                self._act(partial(fail, error))
            else:
                self._schedule(name, 0, slice_of_work)

        self._schedule(name, 30, slice_of_work)

    def _schedule(self, name: str, milliseconds: float, job: Callable[[], None]) -> None:
        def due() -> None:
            if self._live.get(name) is job:
                del self._live[name]
                job()

        self._live[name] = job
        self._device.after(milliseconds, due)
