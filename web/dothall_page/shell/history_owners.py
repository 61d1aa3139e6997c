"""Each entry in the history has an owner, so that Back never leads to someone else's screens.

A child stops owning theirs when the tab changes hands or their work is reset. The teacher's entries
outlast a child's reset or removal, and are hers until the tab changes hands or the browser is
cleared.
"""

from collections.abc import Callable

from dothall_page.state.learners import last_clearing, successor_of
from dothall_page.storage.store import Store


class HistoryOwners:
    def __init__(self, store: Store, teaching: Callable[[], bool]) -> None:
        """`teaching` says whether the screen that is up is one of the teacher's."""
        self._store, self._teaching = store, teaching

    @property
    def learner(self) -> str:
        """The learner who is playing owns entries under this name, which is their id."""
        return self._store.learner

    @property
    def current(self) -> str:
        """This is the owner of the screen that is up."""
        return f"{self.learner}/{last_clearing(self._store)}" if self._teaching() else self.learner

    def has_left(self, owner: str) -> bool:
        learner, teachers, clearing = owner.partition("/")
        if not teachers:
            return learner != self.learner
        handed_over = successor_of(self._store, learner) not in (self.learner, None)
        return handed_over or clearing != last_clearing(self._store)
