"""Inside a learning platform, a lesson gives the platform its work to keep and its marks.

Only a later launch can show that the platform saved something. Until one has, the browser keeps a
copy, and the pupil is told no more than that the work was sent.
"""

import re

from dothall.core.pausable import Pausable, finish
from dothall.core.words import language_in_use, phrase, say
from dothall.lessons.hand_in import hand_in_code
from dothall.lessons.lesson import Lesson
from dothall.lessons.marking import TaskMarks
from dothall.work import TaskWork, latest
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.features.lesson_player.routes import HandInRoute
from dothall_page.features.lesson_player.scorm_copies import BrowserCopies, WorkCopy, copy_in
from dothall_page.features.lesson_player.scorm_session import (
    LANGUAGE,
    LOCATION,
    SCORE,
    STATUS,
    SUSPENDED,
    ScormSession,
)
from dothall_page.features.lesson_player.scorm_values import (
    LONGEST_SUSPENDED,
    percent,
    task_results,
    work_values,
)
from dothall_page.routing import SharedState
from dothall_page.state.notices import Notice

# A commit holds up the page for a round trip, so it waits for a pause between taps.
_PAUSE_MILLISECONDS = 800
# The wait before everything is sent again doubles, from the first of these to the second.
_RETRY_MILLISECONDS, _LONGEST_WAIT_MILLISECONDS = 15_000, 60_000
# Work that may have arrived is sent again only for this long. Otherwise a tab that was left open
# would write over what the pupil has since done on another tablet.
_REPEATING_MILLISECONDS = 300_000
NOT_SAVED = phrase("Your school’s platform is not saving your work. Before you go, use Hand in.")


class ScormRun(LessonRun):
    """This run lasts as long as the page."""

    about_other_try = phrase("This tablet also has another try of yours at this lesson.")

    def __init__(
        self, lesson: Lesson, shared: SharedState, scorm: ScormSession, copies: BrowserCopies
    ) -> None:
        self._scorm, self._copies, self._clock = scorm, copies, shared.device.clock
        self._jobs, self._notices = shared.new_jobs(), shared.notices
        store, saved = shared.saves.lesson_work, copy_in(scorm.suspended, lesson)
        if scorm.suspended and not saved:
            sentence = say("Your earlier work does not fit this lesson, so it starts afresh.")
            self._notices.tell(scorm, Notice(sentence))
        if saved and scorm.from_server:
            # Until another tablet's tab has stopped repeating, it could write over a fresh copy.
            copies.forget_within(saved, least_age=_REPEATING_MILLISECONDS)
            self._jobs.later("forget", _REPEATING_MILLISECONDS, lambda: copies.forget_within(saved))
        seed = saved.seed if saved else _seed_in(scorm.location)
        here = copies.read(seed)
        ours = [copy for copy in here if copy.seed == seed]
        # An attempt with no work in it takes up any that never left this browser.
        taken_up = [saved] if saved else ours or [copy for copy in here if copy.only_here]
        fullest = max(taken_up, key=lambda copy: copy.edits, default=None)
        super().__init__(lesson, fullest.seed if fullest else seed or store.own_seed(), store)
        self._take_in([*here, saved] if saved else here)
        #: Whether the platform has this attempt's seed, or may have.
        self._seed_sent = self.seed == seed
        lacking = bool(self._copy.edits) and not (saved and self._copy.is_within(saved))
        #: Whether work that had been sent was found not to have arrived.
        self._lost = lacking and any(copy.seed == self.seed and not copy.only_here for copy in here)
        #: Whether the platform has given back all of the work.
        self._confirmed = scorm.from_server and not lacking
        #: Whether the last commit was refused, or could not be tried.
        self._failing = False
        #: Whether a commit is owed, as opposed to being only a repeat.
        self._owed = False
        #: This is when the repeats began, by each of the clock's two times.
        self._repeats_began: tuple[float, int] | None = None
        self._wait, self._language, self.unsent = _RETRY_MILLISECONDS, language_in_use(), lacking
        if scorm.recording:
            self._jobs.work("report", self.marks(), self._launched)

    @property
    def trouble(self) -> str:
        """This says what is known to have kept the work from the platform, if anything has."""
        if not self._scorm.recording:
            return say("Your school’s platform is only showing this lesson. Nothing is saved.")
        if self._failing:
            return say(NOT_SAVED)
        lost = say(
            "Last time, some of your work did not reach your school’s platform. It is being sent "
            "again. Before you go, use Hand in too."
        )
        return lost if self._lost else ""

    @property
    def delivered(self) -> bool:
        return not self.trouble

    @property
    def receipt(self) -> str:
        if self.unsent or self._confirmed:
            return super().receipt
        return say("Your work was sent. To check that it arrived, leave and open the lesson again.")

    @property
    def other_try(self) -> int | None:
        """A copy with another seed may be an earlier attempt or one that never arrived.

        Only the pupil can tell, so it is offered while it has work that could be missed.
        """
        others = (copy for copy in self._copies.read(self.seed) if copy.seed != self.seed)
        edits, still_open = self._copy.edits, not self._scorm.finished_before
        offered = (copy for copy in others if copy.edits > edits or (copy.only_here and still_open))
        fullest = max(offered, key=lambda copy: copy.edits, default=None)
        return fullest.seed if fullest else None

    def change_to(self, seed: int) -> None:
        self._copies.keep(self._copy._replace(only_here=True))
        super().__init__(self.lesson, seed, self._store)
        self._take_in(self._copies.read(seed))
        self._seed_sent = False
        self._work_changed()

    def keep(self, task: int, work: TaskWork) -> None:
        super().keep(task, work)
        self._work_changed()

    def report_now(self) -> None:
        """Send the work now, since the page may be about to close."""
        if not self._scorm.recording:
            return
        if self.unsent or self._owed or (self._repeating and not self._scorm.offline):
            marks = finish(self._latest_marks())
            # This is the last chance. It is taken even if the browser says that it has no network,
            # and marks that are known not to have gone are not left for the next retry.
            if self._failing or self._scorm.offline:
                self._send(marks, everything=not self._scorm.offline)
            self._report(marks)
        elif language := self._new_language():
            self._scorm.send(language, again=())

    @property
    def _copy(self) -> WorkCopy:
        return WorkCopy(self.seed, self.work, not self._seed_sent)

    def _take_in(self, copies: list[WorkCopy]) -> None:
        for copy in copies:
            if copy.seed == self.seed:
                self.work = latest(self.work, copy.work)

    def _latest_marks(self) -> Pausable[list[TaskMarks]]:
        """Catch up with any other tab of this browser first, so as not to send older work."""
        self._take_in(self._copies.read(self.seed))
        return self.marks()

    def _launched(self, marks: list[TaskMarks]) -> None:
        """Send whatever the platform lacks. A look at work that it has changes nothing there."""
        due = self._marks_due(marks)
        if (
            not self._confirmed
            or _seed_in(self._scorm.location) != self.seed
            or due.get(STATUS) == "completed"
            or (SCORE in due and self._scorm.score != int(due[SCORE]))
        ):
            self._owe()
            self._report(marks)

    def _work_changed(self) -> None:
        self.unsent, self._confirmed = True, False
        self._copies.keep(self._copy)
        self._owe()
        self._report_after(_PAUSE_MILLISECONDS)

    def _owe(self) -> None:
        self._owed, self._wait = True, _RETRY_MILLISECONDS
        if self._copy.edits:
            self._repeats_began = self._clock.now(), self._clock.timestamp()

    @property
    def _repeating(self) -> bool:
        if not self._repeats_began:
            return False
        # One of these times stops while a tablet sleeps, and the other can be put back.
        began, stamp = self._repeats_began
        passed = max(self._clock.now() - began, self._clock.timestamp() - stamp)
        return passed < _REPEATING_MILLISECONDS

    def _report_after(self, milliseconds: float, repeat: bool = False) -> None:
        def mark() -> None:
            self._jobs.work(
                "report", self._latest_marks(), self._repeat if repeat else self._report
            )

        if self._scorm.recording:
            self._jobs.later("report", milliseconds, mark)

    def _repeat(self, marks: list[TaskMarks]) -> None:
        """Alter values, so that the commit which puts them back has to send them."""
        if not (self._owed or self._repeating):
            return
        if self._scorm.offline:
            self._report_after(_RETRY_MILLISECONDS, repeat=True)
            return
        # Unfinished marks are repeated only after a known failure, as they may be out of date.
        self._send(marks, everything=self._failing or all(task.done for task in marks))
        if self._failing:
            self._owe()
        self._owed = True
        self._report_after(_PAUSE_MILLISECONDS)

    def _report(self, marks: list[TaskMarks]) -> None:
        # With no network nothing is committed, so that the runtime does not count it as sent.
        taken = not self._scorm.offline and self._send(marks)
        if taken:
            self.unsent = False
            self._notices.withdraw(self)
            if not self._seed_sent:
                self._seed_sent = True
                self._copies.keep(self._copy)
        elif not self._failing:
            hand_in = HandInRoute(self.lesson.code), say("Hand in")
            self._notices.tell(self, Notice(say(NOT_SAVED), *hand_in))
        self._failing = self._owed = not taken
        self._report_after(self._wait, repeat=True)
        self._wait = min(2 * self._wait, _LONGEST_WAIT_MILLISECONDS)

    def _marks_due(self, marks: list[TaskMarks]) -> dict[str, str]:
        platform, done, score = self._scorm, all(task.done for task in marks), percent(marks)
        # A finished status may be "Force completed", or another lesson's. Either way it stands,
        # and its score is not lowered until this lesson has been finished.
        stands = platform.finished_before and not done and score < (platform.score or 0)
        due = {} if stands or not self._copy.edits else {SCORE: str(score)}
        if not platform.finished_before:
            due[STATUS] = "completed" if done else "incomplete"
        return due

    def _new_language(self) -> dict[str, str]:
        before, self._language = self._language, language_in_use()
        return {} if before == self._language else {LANGUAGE: self._language}

    def _send(self, marks: list[TaskMarks], everything: bool = False) -> bool:
        """Commit the work and its marks, and return whether the platform took those it must."""
        # These go in every commit, so any one that arrives leaves the export with a whole code.
        work, results, due = {LOCATION: f"seed:{self.seed}"}, {}, self._marks_due(marks)
        if self._copy.edits:
            code = hand_in_code(self.lesson, self.seed, self.work, marks, LONGEST_SUSPENDED)
            work, results = work | work_values(code, len(marks)), task_results(marks)
        values = results | work | due | self._new_language()
        refused = self._scorm.send(values, again=values if everything else work)
        return refused.isdisjoint({SUSPENDED, *due})


def _seed_in(location: str) -> int | None:
    """Return an attempt's seed, unless the location is empty or some other package's."""
    found = re.fullmatch(r"seed:([0-9]{1,12}) ?", location)
    return int(found[1]) if found else None
