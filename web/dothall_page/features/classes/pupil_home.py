"""This screen shows a pupil who they are, and the lessons that are open."""

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import AssignmentView
from dothall_page.actions import Action
from dothall_page.features.classes.due_dates import due_in_words
from dothall_page.features.classes.routes import PartnerRoute
from dothall_page.features.classes.week import Week, has_finished, is_a_day, mode_in_words
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.features.play.routes import GamesRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing import Region, RoomScreen
from dothall_page.state.lesson_work import class_work_name, is_open
from dothall_page.state.room.calendar_days import days_until
from dothall_page.state.room.outbox import WORK_IS_SAFE
from dothall_page.state.room.partners import pupils_at
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.covers import cover
from dothall_page.widgets.lesson_cover import lesson_picture
from dothall_page.widgets.portraits import portrait


class NotMe(Action):
    once = True


class PupilHomeScreen(RoomScreen):
    def act(self, action: Action) -> None:
        if isinstance(action, NotMe):
            self._session.ask(protocol.GiveUpSeat())
        else:
            super().act(action)

    def view(self) -> Region:
        session, names = self._session, [pupil.name for pupil in pupils_at(self._session.view)]
        assert session.roll
        roll = session.roll
        open_now = [one for one in self._assignments() if is_open(one, roll)]
        week = Week(session.code, roll, self._clock)
        open_now.sort(key=lambda one: _place_in_the_list(one, week))
        earlier = [one for one in reversed(open_now) if self._is_behind_them(one, week)]
        to_do = [one for one in open_now if one not in earlier]
        name, *others = map(spoken_name, names)
        greeting = tag(
            "h2",
            say("You are {name} and {other}.", name=name, other=others[0])
            if others
            else say("You are {name}.", name=name),
        )
        you = tag("div", map(portrait, names), greeting, cls="intro")
        sharing = button(
            say("Who is here?") if names[1:] else say("Add a partner"), PartnerRoute(session.code)
        )
        words = say("You are up to date.") if earlier else say("Waiting for the teacher to start.")
        waiting = tag("p", words, role="status")
        play = button(say("Play a game"), RoomRoute(session.code), picture="play")
        return page(
            "pupil-home",
            say("My class"),
            tag(
                "section",
                you,
                tag("div", sharing, button(say("Not me"), NotMe()), cls="choices"),
                cls="card",
            ),
            tag("div", map(self._cover, to_do), cls="covers one-wide") if to_do else waiting,
            play if roll["playing"] else None,
            tag("h2", say("Earlier work")) if earlier else None,
            tag("div", map(self._cover, earlier), cls="covers alike one-wide") if earlier else None,
            back=GamesRoute(),
        )

    def _assignments(self) -> list[AssignmentView]:
        """Return each lesson as it stands for whoever at the tablet has done less of it."""

        def done(assignment: AssignmentView) -> int:
            return sum(len(one["done"]) for one in assignment["progress"].values() if one)

        view = self._session.view
        every = (one for pupil in pupils_at(view) for one in pupil.assignments.values())
        return [*{one["number"]: one for one in sorted(every, key=done, reverse=True)}.values()]

    def _is_behind_them(self, assignment: AssignmentView, week: Week) -> bool:
        """Whether they have finished it, or have done at least half of a day that is over."""
        (you,), day = assignment["progress"], assignment["day"]
        if assignment["mode"] == "live":
            return False
        if is_a_day(assignment) and not assignment["due"]:
            progress = assignment["progress"].get(str(you))
            over = day != week.latest_day or UNIT.days[day - 1].homework.name in week.begun
            if (
                over
                and progress
                and 2 * len(progress["done"]) >= len(UNIT.days[day - 1].lesson.tasks)
            ):
                return True
        return has_finished(assignment, you)

    def _cover(self, assignment: AssignmentView) -> Markup:
        code, number = self._session.code, assignment["number"]
        lesson = read_lesson(assignment["lesson"])
        (you,), due = assignment["progress"], assignment["due"]
        progress = assignment["progress"].get(str(you))
        when = f"{mode_in_words(assignment)}, {self._clock.day_in_words(assignment['set_at'])}."
        if due and not has_finished(assignment, you):
            when = due_in_words(due, self._clock)
            if days_until(due, self._clock) < 0:
                when += " " + say("You can still do it.")
        count = len(progress["done"]) if progress else 0
        done = say("Tasks done: {count} of {all}.", count=count, all=len(lesson.tasks))
        if self._saves.class_work.tasks(class_work_name(code, number, assignment["seed"])):
            done = say(WORK_IS_SAFE)
        pupils = pupils_at(self._session.view)
        if len(whose := [one.name for one in pupils if str(number) in one.assignments]) < len(
            pupils
        ):
            when = f"{say('For {name} only.', name=spoken_name(whose[0]))} {when}"
        route = ClassLessonRoute(code, number)
        return cover(lesson_picture(lesson), lesson.heading, f"{when} {done}", route)


def _place_in_the_list(assignment: AssignmentView, week: Week) -> tuple[object, ...]:
    """The live lesson is first, and then what is due soonest. A day precedes all that needs it."""
    day, due = assignment["day"], assignment["due"]
    if is_a_day(assignment):
        later = (one["due"] for one in week.begun.values() if one["day"] >= day)
        due = min(filter(None, later), default="")
    live = assignment["mode"] == "live"
    return not live, not due, due, day, not is_a_day(assignment), -assignment["number"]
