"""Being inside a learning platform. Like being in a class, it is above the screens."""

from typing import TYPE_CHECKING

from dothall.core.links import read_link
from dothall.core.words import LANGUAGES, say
from dothall_page.features.lesson_player.scorm_session import Enrolment
from dothall_page.platform.course import Course
from dothall_page.platform.device import Device, blank_device
from dothall_page.state.jobs import Run, Tasks
from dothall_page.state.lesson_work import WorkStore
from dothall_page.state.migration import move_in
from dothall_page.state.notices import Notices
from dothall_page.state.settings import Settings
from dothall_page.storage.store import Store

if TYPE_CHECKING:
    from dothall.lessons.lesson import Lesson
    from dothall_page.features.lesson_player.scorm_run import CourseRun


class InCourse:
    def __init__(self, device: Device, notices: Notices, run: Run) -> None:
        self._device, self._notices = device, notices
        self._tasks = Tasks(device.clock, device.downloads, run)
        self._enrolment = Enrolment(
            device.course if device.edition.scorm else Course(), device.clock
        )
        self._run: CourseRun | None = None
        #: The browser's own store, for work that the platform does not have yet.
        self._browser: Store | None = None

    @property
    def device(self) -> Device:
        """The platform knows who the pupil is, and the browser may be the whole class's."""
        if not self._enrolment.connected:
            return self._device
        return self._device._replace(storage=blank_device().storage)

    def run_of(self, lesson: "Lesson", store: WorkStore, settings: Settings) -> "CourseRun | None":
        """None outside a platform, and for any lesson but the package's own."""
        from dothall.lessons.reading import read_lesson
        from dothall_page.features.lesson_player.scorm_run import CourseRun

        if not self._enrolment.connected:
            return None
        start = read_link(self._device.edition.start)
        if lesson != read_lesson(start.fragment or start.query["lesson"]):
            return None
        if not self._run:
            if self._enrolment.language in LANGUAGES:
                settings.choose("lang", self._enrolment.language)
            # If it fails, the platform still has the work, or the pupil is told to hand it in.
            self._browser = Store(
                self._device.storage, self._device.clock, lambda: None, lambda _: None
            )
            move_in(self._browser)
            kept = self._enrolment, self._browser
            self._run = CourseRun(lesson, store, *kept, self._tasks, self._notices)
        return self._run

    @property
    def trouble(self) -> str:
        """Why the work is not reaching the platform, if it should be."""
        from dothall_page.features.lesson_player.scorm_run import NOT_SAVED

        if not self._device.edition.scorm or (self._run and self._run.delivered):
            return ""
        if self._enrolment.connected and not self._enrolment.recording:
            return say("Your school’s platform is only showing this lesson. Nothing is saved.")
        return say(NOT_SAVED)

    def save(self, at_once: bool) -> None:
        if self._browser:
            self._browser.save(at_once)

    def page_hidden(self, for_good: bool) -> None:
        if self._run:
            self._run.report_now()
        if for_good:
            self._enrolment.end()
