"""This screen shows the code that a pupil hands in where there is no server."""

from dothall.core.markup import tag
from dothall.core.words import say
from dothall.lessons.hand_in import hand_in_code
from dothall.lessons.marking import TaskMarks
from dothall.rooms.names import own_alias
from dothall_page.features.lesson_player.hooks import LessonHooks
from dothall_page.features.lesson_player.routes import HandInRoute, LessonRoute
from dothall_page.features.lesson_player.task_list import MarkedScreen
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.widgets.controls import page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.qr import qr_svg


class HandInScreen(MarkedScreen):
    def _marked(self, marks: list[TaskMarks]) -> None:
        super()._marked(marks)
        self._code = hand_in_code(self._run.lesson, self._run.seed, self._run.work, marks)

    def view(self) -> Region:
        lesson, marks = self._run.lesson, self._marks
        back = LessonRoute(lesson.code)
        if not marks:
            return page(
                "hand-in",
                say("Hand in"),
                tag("p", say("Working it out…"), aria_busy="true"),
                back=back,
            )
        picture, alias = own_alias(self._run.seed)
        done = say(
            "Tasks done: {count} of {all}.", count=sum(task.done for task in marks), all=len(marks)
        )
        who = tag(
            "div",
            portrait(picture),
            tag("div", tag("h2", alias), tag("p", f"{lesson.heading} · {done}")),
            cls="intro",
        )
        return page(
            "hand-in",
            say("Hand in"),
            who,
            tag("p", say("Copy this code, and paste it where your teacher asks, with your name.")),
            copy_field(say("Hand-in code"), "hand-in-code", self._code, data_hand_in=self._code),
            qr_svg(self._code, say("QR code")),
            tag("p", say("It holds your answers, and no name. If you do more, hand in again.")),
            back=back,
        )


@screen_for(HandInRoute)
def open_hand_in(visit: Visit, route: HandInRoute) -> Screen:
    return HandInScreen(visit, visit.shared.hooks_of(LessonHooks).own_run(route.lesson))
