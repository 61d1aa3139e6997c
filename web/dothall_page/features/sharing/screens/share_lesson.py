"""This screen gives the link by which pupils do a lesson on their own."""

from dothall.core.links import FOR_PUPILS
from dothall.core.markup import tag
from dothall.core.words import say
from dothall.lessons.reading import read_lesson
from dothall_page.features.lesson_player.routes import LessonRoute
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.features.sharing.routes import FilesRoute, ShareLessonRoute
from dothall_page.features.sharing.share_links import share_links
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning, no_link
from dothall_page.widgets.qr import qr_svg


@screen_for(ShareLessonRoute)
class ShareLessonScreen(Screen):
    def __init__(self, visit: Visit, route: ShareLessonRoute) -> None:
        super().__init__(visit)
        self._lesson = read_lesson(route.lesson)
        asked = {"lang": self._settings.current["lang"], **FOR_PUPILS}
        self._link = self._addresses.shared(LessonRoute(self._lesson.code), asked)

    def view(self) -> Region:
        lesson, link = self._lesson, self._link
        files = button(say("One file, or SCORM"), FilesRoute("", lesson.code), picture="down")
        if not link:
            return page("share-lesson", lesson.heading, no_link(), files)
        how = (
            say("Pupils open this link. Each gets questions of their own."),
            say("They end with a hand-in code, and paste it into your form or learning platform."),
            say("You paste all the codes into the report."),
        )
        form = (
            local_warning(link),
            tag("ol", (tag("li", step) for step in how), cls="prose"),
            copy_field(say("Link"), "link", link),
            share_links(link, lesson.heading),
            button(say("Report"), ReportRoute("", lesson.code), picture="look"),
            files,
        )
        # No QR code holds more.
        code = qr_svg(link, say("QR code")) if len(link) < 2900 else None
        both = tag("div", form, cls="form"), tag("div", code, cls="preview-side")
        return page("share-lesson", lesson.heading, tag("div", both, cls="with-preview"))
