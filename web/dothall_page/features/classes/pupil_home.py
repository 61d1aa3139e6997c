"""This screen shows a pupil who they are, and the lessons that are open."""

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.lessons.reading import read_lesson
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import AssignmentView
from dothall_page.actions import Action
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.features.play.routes import GamesRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing import Region, RoomScreen
from dothall_page.state.lesson_work import class_work_name, is_open
from dothall_page.state.room.outbox import WORK_IS_SAFE
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.covers import cover
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.task_picture import task_picture


class NotMe(Action):
    once = True


class PupilHomeScreen(RoomScreen):
    def act(self, action: Action) -> None:
        if isinstance(action, NotMe):
            self._session.ask(protocol.GiveUpSeat())
        else:
            super().act(action)

    def view(self) -> Region:
        session, name = self._session, self._session.view["name"]
        assert session.roll
        roll = session.roll
        open_now = [one for one in roll["assignments"].values() if is_open(one, roll)]
        open_now.sort(key=lambda one: (one["mode"] != "live", -one["number"]))
        greeting = tag("h2", say("You are {name}.", name=spoken_name(name)))
        you = tag("div", portrait(name), greeting, cls="intro")
        waiting = tag("p", say("Waiting for the teacher to start."), role="status")
        play = button(say("Play a game"), RoomRoute(session.code), picture="play")
        return page(
            "pupil-home",
            say("My class"),
            tag("section", you, button(say("Not me"), NotMe()), cls="card"),
            tag("div", map(self._cover, open_now), cls="covers one-wide") if open_now else waiting,
            play if roll["playing"] else None,
            back=GamesRoute(),
        )

    def _cover(self, assignment: AssignmentView) -> Markup:
        code, number = self._session.code, assignment["number"]
        lesson = read_lesson(assignment["lesson"])
        progress = assignment["progress"].get(str(self._session.view["you"]))
        when = say("Now, in class") if assignment["mode"] == "live" else say("Homework")
        when += f", {self._clock.day_in_words(assignment['set_at'])}"
        count = len(progress["done"]) if progress else 0
        done = say("Tasks done: {count} of {all}.", count=count, all=len(lesson.tasks))
        if self._saves.class_work.tasks(class_work_name(code, number, assignment["seed"])):
            done = say(WORK_IS_SAFE)
        route = ClassLessonRoute(code, number)
        return cover(task_picture(lesson.tasks[0]), lesson.heading, f"{when}. {done}", route)
