"""This module opens a file of someone's work, from any release, and adds it to what is here."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from dothall import BadCode
from dothall.core.pausable import Pausable
from dothall.core.safe_json import read_json
from dothall.core.words import say
from dothall_page.state.copied import note_copied
from dothall_page.state.fetch_failures import NOT_READ
from dothall_page.state.jobs import Jobs
from dothall_page.state.learners import PICTURES
from dothall_page.state.old_formats import Converter, NewerFormat
from dothall_page.state.shared_tablet import SharedTablet
from dothall_page.storage.copies import (
    FIRST_VERSION,
    VERSION,
    Copy,
    ImportResult,
    add_copy,
    bring_back,
    exported_kinds,
    read_copy,
    take_back,
)
from dothall_page.storage.kinds import MALFORMED, Owner

#: Ten years of three classes' reports come to about a third of this.
LARGEST_COPY = 100_000_000


def read_file(content: bytes) -> Pausable[Copy]:
    """Read a file as a copy, or raise BadCode to say what is wrong with it."""
    if len(content) > LARGEST_COPY:
        raise BadCode(say("That file is over 100 MB, so it is not from Dot Hall."))
    copy, converter = None, Converter()
    try:
        whole = read_json(content)
        if whole.get("dothall") in range(FIRST_VERSION, VERSION + 1):
            copy = yield from read_copy(whole)
        elif "dothall-class" in whole:
            converter.class_file(whole)
            copy = Copy(Owner.TEACHER, converter.merged_records(), damaged=converter.damaged)
        else:
            converter.save(whole)
            copy = Copy(Owner.LEARNER, converter.merged_records(), damaged=converter.damaged)
    except NewerFormat:
        raise BadCode(say("That file is from a newer Dot Hall. Nothing was changed.")) from None
    except MALFORMED:
        pass
    if not copy:
        raise BadCode(say("That is not a Dot Hall file, or it is damaged. Nothing was changed."))
    return copy


class CopyOpener:
    """This opens files for one screen, and holds what the last one added or what was wrong."""

    def __init__(
        self,
        owner: Owner,
        tablet: SharedTablet,
        jobs: Jobs,
        then: Callable[[Copy], None] = lambda _: None,
    ) -> None:
        """`then` is called once a copy's work has been added."""
        self._owner, self._tablet, self._jobs, self._then = owner, tablet, jobs, then
        self._store = tablet.saves.store
        self.clear()

    def clear(self) -> None:
        self._jobs.cancel("opening")
        self.problem, self.undone = "", False
        self.outcome: ImportResult | None = None
        #: If the file was another learner's, this is their name.
        self.someone_else = ""
        #: Another learner's file waits here until the child has said whether to add it.
        self.waiting: Copy | None = None

    @property
    def playing(self) -> str:
        """This is the name of the learner who is playing."""
        return say(PICTURES[self._tablet.learners.picture])

    @property
    def busy(self) -> bool:
        return "opening" in self._jobs

    def open(self, content: bytes) -> None:
        self.clear()
        self._jobs.work("opening", self._read(content), self._was_read)

    def answer(self, yes: bool) -> None:
        """Add the other learner's file that is waiting, or let it go."""
        copy = self.waiting
        self.clear()
        if copy and yes:
            self._fetch_and_add(copy)

    def undo(self) -> None:
        if self.outcome:
            take_back(self._store, self.outcome.changes)
            self._tablet.follow_the_saves(games_added=False)
            self.clear()
            self.undone = True

    def bring_back(self) -> None:
        """Restore what the file holds, and was left out because it had been removed here."""
        if outcome := self.outcome:
            bring_back(self._store, outcome.to_bring_back)
            added = outcome.added + outcome.left_out
            self.outcome = outcome._replace(added=added, left_out=Counter(), changes=[])

    def _read(self, content: bytes) -> Pausable[Copy | str]:
        try:
            copy = yield from read_file(content)
        except BadCode as error:
            return str(error)
        if copy.owner is self._owner:
            return copy
        if copy.owner is Owner.TEACHER:
            return say("That is a teacher’s copy. Open it under For teachers, then Backup.")
        return say("That is a child’s file. Open it with Import, under Share and settings.")

    def _was_read(self, copy: Copy | str) -> None:
        if isinstance(copy, str):
            self.problem = copy
            return
        learners = self._tablet.learners
        if copy.picture in PICTURES and self._tablet.vacant:
            learners.set_picture(copy.picture, learners.playing)
        elif copy.picture in PICTURES and copy.picture != learners.picture:
            self.someone_else = say(PICTURES[copy.picture])
        if self.someone_else and learners.listed:
            self.waiting = copy
        else:
            self._fetch_and_add(copy)

    def _fetch_and_add(self, copy: Copy) -> None:
        fetched = self._jobs.expect("opening", partial(self._add, copy))
        self._store.fetch(exported_kinds(self._owner), fetched)

    def _add(self, copy: Copy, fetched: bool) -> None:
        if not fetched:
            self.problem = say(NOT_READ)
            return
        outcome = add_copy(self._store, copy.records)
        if self._owner is Owner.TEACHER:
            note_copied(self._store, copy.records)
        elif outcome.changes:
            self._tablet.follow_the_saves(games_added=True)
        if copy.damaged:
            self.problem = say("Some of that file is damaged, and was left out.")

        def saved(_: bool) -> None:
            self.outcome = outcome
            self._then(copy)

        # Nobody is told that the work is here while closing the page could still lose it.
        self._store.when_saved(self._jobs.expect("opening", saved))
