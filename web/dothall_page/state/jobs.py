"""A job is a timer, a wait, or long work that is done in slices. Any job can be cancelled."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from dothall.core.pausable import Pausable
from dothall_page.platform.clock import Clock
from dothall_page.platform.downloads import Downloads, FetchFailure

P = ParamSpec("P")
T = TypeVar("T")

#: A `Run` makes a change, and then redraws.
Run = Callable[[Callable[[], None]], None]

_SLICE_MILLISECONDS = 12


class Jobs:
    """Each job has a name, and a new job takes the place of one with the same name."""

    def __init__(self, clock: Clock, downloads: Downloads, run: Run) -> None:
        self._clock, self._downloads, self._run = clock, downloads, run
        self._live: dict[str, object] = {}
        self._fetches: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name in self._live

    @property
    def fetching(self) -> bool:
        return bool(self._fetches)

    @property
    def failure(self) -> FetchFailure:
        """This says why the last download that failed did so."""
        return self._downloads.failure

    def cancel(self, name: str) -> None:
        self._live.pop(name, None)
        self._fetches.discard(name)

    def cancel_all(self) -> None:
        self._live.clear()
        self._fetches.clear()

    def expect(self, name: str, then: Callable[[T], None]) -> Callable[[T], None]:
        """Return a callback for something slow, which does nothing if the job is cancelled."""
        return self._once(name, lambda result: self._run(partial(then, result)))

    def later(self, name: str, milliseconds: float, then: Callable[[], None]) -> None:
        self._clock.after(milliseconds, self._once(name, partial(self._run, then)))

    def after_frame(self, name: str, then: Callable[[], None]) -> None:
        """Call back once the page has drawn, to scroll or move the focus. No redraw follows."""
        self._clock.after_frame(self._once(name, then))

    def fetch(
        self,
        name: str,
        archives: tuple[str, ...],
        then: Callable[[], None],
        failed: Callable[[], None],
    ) -> None:
        """Go on, at once if they are here already, when these archives can be imported."""
        ended = self.expect(name, lambda whole: then() if whole else failed())
        self._fetches.add(name)
        self._downloads.fetch(archives, ended)

    def work(self, name: str, work: Pausable[T], then: Callable[[T], None]) -> None:
        """Run `work` in slices, starting once the page has drawn, and pass on its result."""

        def fail(error: Exception) -> None:
            raise error

        def one_slice() -> None:
            deadline = self._clock.now() + _SLICE_MILLISECONDS
            try:
                next(work)
                while self._clock.now() < deadline:
                    next(work)
            except StopIteration as done:
                self.later(name, 0, partial(then, done.value))
            except Exception as error:
                self._run(partial(fail, error))
            else:
                self._clock.after(0, self._once(name, one_slice))

        self._clock.after(30, self._once(name, one_slice))

    def _once(self, name: str, then: Callable[P, None]) -> Callable[P, None]:
        def due(*values: P.args, **named: P.kwargs) -> None:
            if self._live.get(name) is job:
                self.cancel(name)
                then(*values, **named)

        self.cancel(name)
        job = self._live[name] = object()
        return due
