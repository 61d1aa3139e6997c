"""These hooks put a lesson's settings in force, and keep the session with a learning platform."""

from typing import TYPE_CHECKING

from dothall.core.links import read_link
from dothall.core.words import LANGUAGES, say
from dothall_page.features.lesson_player.routes import HandInRoute, InLesson, LessonRoute
from dothall_page.features.lesson_player.scorm_session import ScormSession
from dothall_page.platform.device import blank_device
from dothall_page.platform.scorm import ScormRuntime
from dothall_page.routing import Hooks, Route, SharedState, lesson_in
from dothall_page.state.local_games import Arrival
from dothall_page.state.migration import migrate
from dothall_page.state.notices import Notice
from dothall_page.storage.store import Store

if TYPE_CHECKING:
    from dothall_page.features.lesson_player.lesson_run import LessonRun
    from dothall_page.features.lesson_player.scorm_run import ScormRun


class LessonHooks(Hooks):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self._device = device = shared.device
        course = device.scorm_runtime if device.packaging.scorm else ScormRuntime()
        self._scorm = ScormSession(course, device.clock)
        if self._scorm.connected:
            # The platform knows who the pupil is, and the browser may be the whole class's.
            shared.device = device._replace(storage=blank_device().storage)
        self._run: ScormRun | None = None
        #: The browser's own store holds work that the platform has not yet given back.
        self._browser: Store | None = None

    def prepare(self, route: Route, arrival: Arrival) -> None:
        if isinstance(route, InLesson):
            from dothall_page.features.lesson_player.lesson_run import lesson_of

            lesson = lesson_of(route, self._shared)
            self._shared.settings.lock(lesson.settings if lesson else {})
        elif not route.keeps_lesson_settings:
            self._shared.settings.lock({})

    def reminder(self) -> Notice | None:
        """Offer Hand in for work that a frame cannot save, since a new tab would not have it."""
        shared, route = self._shared, self._shared.navigator.route
        confined = self._device.display.confined
        if not (confined and isinstance(route, LessonRoute) and shared.copies.offer(False)):
            return None
        sentence = say("This browser is not saving your work. Before you go, use Hand in.")
        return Notice(sentence, HandInRoute(route.lesson), say("Hand in"), lasting=True)

    def own_run(self, code: str) -> "LessonRun":
        """Return the pupil's run through a lesson outside a class, or raise BadCode."""
        from dothall.lessons.reading import read_lesson
        from dothall_page.features.lesson_player.lesson_run import LessonRun
        from dothall_page.features.lesson_player.scorm_copies import BrowserCopies
        from dothall_page.features.lesson_player.scorm_run import ScormRun

        lesson, store = read_lesson(code), self._shared.saves.lesson_work
        own = lesson_in(read_link(self._device.packaging.start))
        if not (self._scorm.connected and lesson == read_lesson(own)):
            seeds = store.seeds_of(lesson.fingerprint) or [store.own_seed()]
            return LessonRun(lesson, seeds[0], store)
        if not self._run:
            if self._scorm.language in LANGUAGES:
                self._shared.settings.choose("lang", self._scorm.language)
            # If it fails, the platform still has the work, or the pupil is told to hand it in.
            self._browser = Store(
                self._device.storage, self._device.clock, lambda: None, lambda _: None
            )
            migrate(self._browser)
            address = self._shared.addresses.site.site
            # A preview is no attempt of the pupil's.
            pupil = self._scorm.pupil if self._scorm.recording else ""
            copies = BrowserCopies(self._browser, lesson, pupil, address)
            self._run = ScormRun(lesson, self._shared, self._scorm, copies)
        return self._run

    @property
    def trouble(self) -> str:
        """This says why the work is not reaching the platform, if it should be."""
        from dothall_page.features.lesson_player.scorm_run import NOT_SAVED

        if self._run:
            return self._run.trouble
        return say(NOT_SAVED) if self._device.packaging.scorm else ""

    def save(self, at_once: bool) -> None:
        if self._browser:
            self._browser.save(at_once)

    def page_hidden(self, for_good: bool) -> None:
        if self._run:
            self._shared.run(self._run.report_now)
        if for_good:
            self._scorm.end()
