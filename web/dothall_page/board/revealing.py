"""When an answer is revealed, its picture may move, as one step swings onto another."""

from dothall_page.routing import Visit

_MILLISECONDS, _FRAME_MILLISECONDS = 2200, 25


class Revealing:
    def __init__(self, visit: Visit) -> None:
        self._jobs, self._device = visit.jobs, visit.shared.device
        self.start()

    def start(self) -> None:
        self._began: float | None = None
        #: The picture has moved this far, from 0 to 1.
        self.moved = 1.0

    def follow(self, revealed: bool) -> None:
        """Keep up with the answer. A screen calls this from its `update`."""
        now = self._device.clock.now()
        if not revealed or self._device.display.reduces_motion():
            self.start()
            return
        if self._began is None:
            self._began = now
        self.moved = min((now - self._began) / _MILLISECONDS, 1)
        if self.moved < 1 and "revealing" not in self._jobs:
            self._jobs.later("revealing", _FRAME_MILLISECONDS, lambda: None)
