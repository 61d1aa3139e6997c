"""`MarkKeeper` keeps this browser's copy of a class's marks fresh while the teacher is in it."""

from functools import partial

from dothall.reports.summary import combined, is_outdated
from dothall.rooms.protocol import AskForMarks
from dothall.rooms.replies import Marks, RoomReply
from dothall.rooms.views import AssignmentView, RollView
from dothall_page.features.reports.class_marks import ClassMarks, pack_summaries, token_of
from dothall_page.features.reports.matches import Member, erase_codes
from dothall_page.state.jobs import Jobs
from dothall_page.state.records.teacher import CLASS_MARKS
from dothall_page.state.room.session import Session
from dothall_page.storage.kinds import Entries, contents
from dothall_page.storage.store import Store

_REST_MILLISECONDS = 30_000
_WATCHED_REST_MILLISECONDS = 3000
_EVERY_ASSIGNMENT = 0


class MarkKeeper:
    def __init__(self, session: Session, store: Store, jobs: Jobs) -> None:
        self.session, self._store, self._jobs = session, store, jobs
        self.record = session.credentials.record
        #: This goes up whenever the marks change.
        self.revision = 0
        #: This says why the server did not answer the last request, if it did not.
        self.failure = ""
        #: Whether the server could not read all of the class's past.
        self.damaged = False
        #: A tab that has only borrowed control holds the marks here, and never stores them.
        self._unstored: Entries = {}
        self._aliases: dict[str, int] | None = None
        #: The marks are as new as this view of the roll. It is None until all have been asked for.
        self._covered: RollView | None = None
        self._erased: list[int] = []
        self._fetched = self._watched = False

    @property
    def marks(self) -> ClassMarks:
        return ClassMarks.of(self.record, self.session.credentials.names.entries, self._entries)

    @property
    def busy(self) -> bool:
        """Whether newer marks are on their way."""
        return "marks" in self._jobs

    def watch(self, watched: bool) -> None:
        """Follow the class closely while its report is up, and begin by catching up."""
        self._watched = watched
        if watched:
            self._jobs.cancel("marks-rest")
            self.follow()

    def follow(self) -> None:
        """Take in the class's latest view, and ask for any marks that it shows to have changed."""
        roll = self.session.roll
        if self.busy or not (roll and self.session.teaching and self.session.in_touch):
            return
        if not self._fetched:
            self._store.fetch([CLASS_MARKS], self._jobs.expect("marks", self._was_fetched))
            return
        aliases = {str(pupil["member"]): pupil["name"] for pupil in self.session.pupils}
        if self._erased != roll["erased"]:
            self._erased = roll["erased"]
            erase_codes(self._store, {Member(self.record, number) for number in self._erased})
        if aliases != self._aliases:
            if (self._aliases or {}).keys() - aliases.keys():
                self._jobs.cancel("marks-rest")  # the marks of a pupil who has gone must go too
            self._aliases, self._covered = aliases, None
            self._keep({"pupils": aliases})
        elif self._unstored and token_of(self._store, self.record):
            self._keep({})
        # She may leave straight after setting or closing a lesson, so that does not wait.
        pressing = self._covered and not self.failure and _modes(self._covered) != _modes(roll)
        if pressing or "marks-rest" not in self._jobs:
            self._ask(self._stale(roll), roll)

    def _was_fetched(self, _: bool) -> None:
        self._fetched = True
        self.follow()

    def _stale(self, roll: RollView) -> list[int]:
        if not (covered := self._covered):
            return [_EVERY_ASSIGNMENT] if roll["count"] else []
        old, new = covered["assignments"], roll["assignments"]
        changed = {int(n) for n in old | new if _work_in(old.get(n)) != _work_in(new.get(n))}
        changed.update(range(covered["count"] + 1, roll["count"] + 1))
        return sorted(changed) if len(changed) <= len(new) else [_EVERY_ASSIGNMENT]

    def _ask(self, numbers: list[int], roll: RollView) -> None:
        """Ask for each in turn. The marks are then at least as new as `roll`."""
        if numbers:
            answered = self._jobs.expect("marks", partial(self._answered, numbers, roll))
            self.session.ask(AskForMarks(numbers[0]), answered)
        else:
            self._covered = roll

    def _answered(self, numbers: list[int], roll: RollView, answer: RoomReply | str) -> None:
        rest = _WATCHED_REST_MILLISECONDS if self._watched else _REST_MILLISECONDS
        self._jobs.later("marks-rest", rest, self.follow)
        if isinstance(answer, str):
            self.failure = answer
            return
        self.failure, self.damaged = "", bool(answer.get("unreadable"))
        asked = range(1, roll["count"] + 1) if numbers[0] == _EVERY_ASSIGNMENT else numbers[:1]
        self._keep({"pupils": self._aliases, **self._contents([*asked], answer["marks"], roll)})
        # The server marks an earlier release's work again only when it is asked for one lesson's.
        outdated = _outdated(answer["marks"]) if numbers[0] == _EVERY_ASSIGNMENT else []
        self._ask(numbers[1:] + outdated, roll)
        self.follow()

    def _contents(self, numbers: list[int], marks: Marks, roll: RollView) -> Entries:
        """Return these assignments' entries. One that the server has dropped is removed."""
        listed, found = {one["number"]: one for one in marks["lessons"]}, Entries()
        members = {str(pupil["member"]) for pupil in self.session.pupils}
        for number in numbers:
            recent = roll["assignments"].get(str(number))
            if head := listed.get(number) or recent:
                # An empty summary shows that a group's lesson was set for a pupil yet to begin it.
                given = {str(member): combined([]) for member in head["pupils"]}
                given |= marks["by_lesson"].get(str(number), {})
                summaries = {n: given[n] for n in given.keys() & members}
                closed = not recent or recent["mode"] == "closed"
                packed = pack_summaries(summaries)
                found[str(number)] = [head["lesson"], head["set_at"], closed, packed]
            elif not self.damaged:
                found[str(number)] = None
        return found

    @property
    def _entries(self) -> Entries:
        return CLASS_MARKS.merged(self._store.read(CLASS_MARKS, self.record), self._unstored)

    def _keep(self, new: Entries) -> None:
        """Keep what differs. `pupils` is stamped anyway, since its time is that of the marks."""
        entries = self._entries
        old = contents(entries)
        for entry, content in new.items():
            if content != old.get(entry) or entry == "pupils":
                self._unstored[entry] = [self._store.stamp(entries.get(entry)), content]
        self.revision += any(content != old.get(entry) for entry, content in new.items())
        if token_of(self._store, self.record):
            self._store.add(CLASS_MARKS, self._unstored, self.record)
            self._unstored = {}


def _outdated(marks: Marks) -> list[int]:
    """Return the assignments that an earlier release marked, the latest first."""
    given = marks["by_lesson"]
    return sorted((int(n) for n in given if any(map(is_outdated, given[n].values()))), reverse=True)


def _modes(roll: RollView) -> object:
    return roll["ended"], {number: one["mode"] for number, one in roll["assignments"].items()}


def _work_in(assignment: AssignmentView | None) -> object:
    """Return the part of an assignment's view that changes when its marks do."""
    return assignment and (assignment["mode"], assignment["progress"])
