"""Inside a learning platform, a lesson gives the platform its work to keep and its marks."""

import contextlib
from collections.abc import Sequence

from dothall import BadCode
from dothall.core.pausable import finish
from dothall.core.words import language_in_use, phrase, say
from dothall.lessons.hand_in import HandIn, hand_in_code
from dothall.lessons.lesson import Lesson
from dothall.lessons.marking import TaskMarks
from dothall.work import LessonWork, TaskWork, latest, read_work, write_work
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.features.lesson_player.records import UNSENT
from dothall_page.features.lesson_player.scorm_session import LANGUAGE, STATUS, ScormSession
from dothall_page.routing import SharedState
from dothall_page.state.notices import Notice
from dothall_page.storage.kinds import checksum, short_name
from dothall_page.storage.store import Store

#: SCORM 1.2 promises to keep this much of `suspend_data`.
LONGEST_SUSPENDED = 4096
# A commit holds up the page for a round trip, so it waits for a pause between taps.
_PAUSE_MILLISECONDS = 800
_RETRY_MILLISECONDS = 15_000
NOT_SAVED = phrase("Your school’s platform is not saving your work. Before you go, use Hand in.")


class ScormRun(LessonRun):
    """This run lasts as long as the page. `browser` has the work until the platform has it."""

    def __init__(
        self, lesson: Lesson, shared: SharedState, scorm: ScormSession, browser: Store
    ) -> None:
        self._scorm, self._jobs, self._notices = scorm, shared.new_jobs(), shared.notices
        store = shared.saves.lesson_work
        self._record = f"{lesson.fingerprint}.{checksum(scorm.pupil)}"
        # With no id to tell pupils apart, one could be handed another's work.
        self._browser = browser if scorm.pupil and scorm.recording else None
        codes = self._browser.contents(UNSENT, self._record) if self._browser else {}
        #: The work in these entries of that record is in this run.
        self._unsent_entries = [*codes]
        unsent = [_read(lesson, code) for code in codes.values()]
        suspended = _read(lesson, scorm.suspended)
        if scorm.suspended and not suspended:
            sentence = say("Your earlier work does not fit this lesson, so it starts afresh.")
            self._notices.tell(scorm, Notice(sentence))
        copies = [copy for copy in (*unsent, suspended) if copy]
        fullest = max(copies, key=lambda copy: sum(task.edits for task in copy[1]), default=None)
        super().__init__(lesson, fullest[0] if fullest else store.own_seed(), store)
        for seed, work in copies:
            if seed == self.seed:
                self.work = latest(self.work, work)
        self._language = language_in_use()
        self.delivered, self.unsent = scorm.recording, any(unsent)
        self._report_after(0)

    def keep(self, task: int, work: TaskWork) -> None:
        super().keep(task, work)
        self.unsent = True
        whole = HandIn(self.lesson.fingerprint, self.seed, False, write_work(self.work))
        if self._browser:
            self._forget_unsent()
            self._unsent_entries = [short_name(whole.code)]
            self._browser.put(UNSENT, self._unsent_entries[0], whole.code, self._record)
        self._report_after(_PAUSE_MILLISECONDS)

    def report_now(self) -> None:
        """Send the work now, since the page may be about to close."""
        if self._scorm.recording:
            marks = finish(self.marks())
            self._jobs.cancel("report")
            self._report(marks)

    def _forget_unsent(self) -> None:
        if self._browser:
            self._browser.forget(UNSENT, self._record, self._unsent_entries)

    def _report_after(self, milliseconds: float) -> None:
        def mark() -> None:
            self._jobs.work("report", self.marks(), self._report)

        if self._scorm.recording:
            self._jobs.later("report", milliseconds, mark)

    def _report(self, marks: list[TaskMarks]) -> None:
        platform, done = self._scorm, all(task.done for task in marks)
        if self._language != language_in_use():
            self._language = language_in_use()
            platform.set(LANGUAGE, self._language)
        needed = {}
        if begun := any(task.edits for task in self.work):
            needed["cmi.suspend_data"] = hand_in_code(
                self.lesson, self.seed, self.work, marks, LONGEST_SUSPENDED
            )
        # A finished lesson's marks stand until it has been finished again.
        if done or not platform.finished_before:
            for name, value in _results(marks).items():
                platform.set(name, value)  # a platform need not keep these
            if begun:
                needed["cmi.core.score.raw"] = str(_percent(marks))
            needed[STATUS] = "completed" if done else "incomplete"
        taken = [platform.set(name, value) for name, value in needed.items()]
        if platform.commit() and all(taken):
            self.delivered, self.unsent = True, False
            self._notices.withdraw(self)
            self._forget_unsent()
            return
        if self.delivered:
            self._notices.tell(self, Notice(say(NOT_SAVED)))
        self.delivered = False
        self._report_after(_RETRY_MILLISECONDS)


def _read(lesson: Lesson, code: str) -> tuple[int, LessonWork] | None:
    """Return a pupil's seed and their work, if the code holds any for this lesson."""
    with contextlib.suppress(BadCode, ValueError):
        found = HandIn.read(code.strip())
        if found.lesson == lesson.fingerprint:
            return found.pupil, read_work(found.work, len(lesson.tasks))
    return None


def _percent(tasks: Sequence[TaskMarks]) -> int:
    return round(100 * sum(one.earned / one.task.goal for one in tasks) / len(tasks))


def _results(marks: Sequence[TaskMarks]) -> dict[str, str]:
    """Each task is an objective and an interaction, since platforms report one or the other."""
    results = {"cmi.core.score.min": "0", "cmi.core.score.max": "100"}
    for n, one in enumerate(marks):
        task, score = one.task, str(_percent([one]))
        name = f"task-{n + 1:02}-{task.identifier}"
        status = "completed" if one.done else "incomplete" if one.rounds else "not attempted"
        objective = {"id": name, "status": status, "score.min": "0", "score.max": "100"}
        interaction = {"id": name, "type": "fill-in", "result": "neutral"}
        if one.rounds:
            objective["score.raw"] = interaction["result"] = score
            interaction["student_response"] = f"{one.earned}/{task.goal}"
        results |= {f"cmi.objectives.{n}.{key}": value for key, value in objective.items()}
        results |= {f"cmi.interactions.{n}.{key}": value for key, value in interaction.items()}
    return results
