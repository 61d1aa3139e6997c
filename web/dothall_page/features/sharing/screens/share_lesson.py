"""This screen shares a lesson that pupils do on their own."""

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.lessons.reading import read_lesson
from dothall_page.features.lesson_player.routes import LessonRoute
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.features.sharing.routes import FilesRoute, ShareLessonRoute
from dothall_page.features.sharing.sharing_screen import Offer, SharingScreen
from dothall_page.routing import Visit, screen_for
from dothall_page.widgets.controls import button
from dothall_page.widgets.task_picture import task_picture


@screen_for(ShareLessonRoute)
class ShareLessonScreen(SharingScreen):
    # The lesson itself decides how sums are written, and whether Help is on.
    _id, _settings_offered = "share-lesson", ("lang",)

    def __init__(self, visit: Visit, route: ShareLessonRoute) -> None:
        super().__init__(visit)
        self._lesson = read_lesson(route.lesson)

    def _offer(self) -> Offer:
        lesson = self._lesson
        about = say("Pupils open this link. Each gets questions of their own.")
        picture, files = task_picture(lesson.tasks[0]), FilesRoute("", lesson.code)
        return Offer(LessonRoute(lesson.code), lesson.heading, picture, about, files=files)

    def _fields(self) -> list[Markup]:
        how = (
            say("They end with a hand-in code, and paste it into your form or learning platform."),
            say("You paste all the codes into the report."),
        )
        report = button(say("Report"), ReportRoute("", self._lesson.code), picture="look")
        return [tag("p", " ".join(how)), tag("div", report, cls="choices")]
