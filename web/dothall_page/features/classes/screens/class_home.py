"""Between games, this screen shows the teacher the code, each lesson, and where everyone is."""

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import labelled, say
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.rooms.protocol import Mode, Pause, Project, Reveal, SetMode, SetPace, SetUnit
from dothall.rooms.views import AssignmentView
from dothall_page.actions import Action
from dothall_page.features.classes.door_queue import door_queue
from dothall_page.features.classes.due_dates import DueDatePicker, due_in_words
from dothall_page.features.classes.pupil_home import PupilHomeScreen
from dothall_page.features.classes.routes import (
    ClassHomeRoute,
    ClassPupilsRoute,
    ClassTalkRoute,
    PartnerRoute,
)
from dothall_page.features.classes.screens.choose_game import ChooseGameRoute
from dothall_page.features.classes.talking_screen import TalkingScreen
from dothall_page.features.classes.teaching_screen import class_page, send, switch
from dothall_page.features.classes.wall import Wall
from dothall_page.features.classes.week import (
    BeginLesson,
    EndDay,
    ShowAssignment,
    Week,
    finished_in_words,
    has_finished,
    is_a_day,
    mode_in_words,
)
from dothall_page.features.lesson_editor.routes import LessonNotesRoute, LessonsRoute, UnitRoute
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing import Region, Route, Screen, Visit, region, screen_for
from dothall_page.state.own_lessons import OwnLessons
from dothall_page.state.room.calendar_days import days_until
from dothall_page.state.room.class_commands import add_to_own_lessons, assign
from dothall_page.state.room.partners import must_ask_who_is_here
from dothall_page.widgets import score_table
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import field
from dothall_page.widgets.rooms import invitation, name_list
from dothall_page.widgets.square_table import square_table

_CLOCK_MILLISECONDS = 10_000
_ORDER = {"live": 0, "homework": 1, "closed": 2}
_MOST_CARDS = 4
_PUT_AWAY = send(SetUnit(False), ask_first=True)


class ToggleCode(Action):
    once = True


@screen_for(ClassHomeRoute)
def open_class_home(visit: Visit, route: ClassHomeRoute) -> Screen | Route:
    session, roll = visit.session, visit.session.roll
    if roll and not session.teaching:
        unsure = must_ask_who_is_here(session.view, session.now())
        return PartnerRoute(session.code) if unsure else PupilHomeScreen(visit)
    if roll and not (roll["ended"] or roll["playing"]):
        return TeacherHomeScreen(visit, route)
    return RoomRoute(session.code)


class TeacherHomeScreen(TalkingScreen):
    def __init__(self, visit: Visit, route: ClassHomeRoute) -> None:
        super().__init__(visit)
        # The code is large until the pupils have come, and she puts it away.
        self._showing_code = not any(pupil["here"] for pupil in self._pupils)
        self._part = self._due_date = DueDatePicker(self._session, self._clock)
        #: She has asked to see the unit's assignment with this number, if it is not 0.
        self._picked = 0
        self._wall = Wall(visit)

    @property
    def _names_shown(self) -> bool:
        """Whether names are shown. This screen has the code, so it counts as projected."""
        return self._settings.shows_names(projected=True)

    def start(self) -> None:
        add_to_own_lessons(self._session, OwnLessons(self._store), self._visit.jobs)
        if self._roll["projection"]["number"]:
            self._session.ask(Project(), lambda _: None)

    def update(self) -> None:
        self._link_kept = self._session.credentials.link_kept
        self._now = self._session.count_down(self._visit.jobs, _CLOCK_MILLISECONDS)
        self._wall.update()

    def _carry_out(self, action: Action) -> None:
        match action:
            case score_table.RevealRecords(stage, number):
                self._session.ask(Reveal(number, stage))
            case ToggleCode():
                self._showing_code = not self._showing_code
            case BeginLesson(name, mode):
                self._picked = 0
                assign(self._session, read_lesson(name), mode, self._clock)
            case EndDay(number, homework):
                self._session.ask(SetMode(number, "homework"))
                self._carry_out(BeginLesson(homework, "homework"))
            case ShowAssignment(number):
                self._picked = number
            case _:
                super()._carry_out(action)

    def view(self) -> Region:
        code, live = self._session.code, self._session.live
        week = Week(code, self._roll, self._clock)
        assignments = [*self._roll["assignments"].values()]
        assignments.sort(key=lambda one: (_ORDER[one["mode"]], -one["number"]))
        # Besides the live lesson, one of the unit's has a card: her choice, or the newest.
        in_unit = [one for one in assignments if one["day"]]
        picked = [one for one in in_unit if one["number"] == self._picked] or in_unit[:1]
        others = [one for one in assignments if not (one["day"] or one["pupils"])][:_MOST_CARDS]
        others += (one for one in assignments if one["pupils"] and one["mode"] != "closed")
        first = [one for one in assignments if one["mode"] == "live"]
        rest = [one for one in (*picked, *others) if one["mode"] != "live"]
        style = None if live or week.next_day else "main"
        controls = (
            None if live else week.next_button(),
            button(say("Choose a lesson"), LessonsRoute(code), picture="rules", cls=style),
            button(say("Play a game"), ChooseGameRoute(code), picture="play"),
            button(
                say("The year’s report"),
                ReportRoute(code),
                picture="look",
                enabled=bool(assignments),
            ),
            button(say("Pupils and cards"), ClassPupilsRoute(code), picture="print"),
        )
        lobby: Content = None
        if self._showing_code:
            hide = button(say("Hide the code"), ToggleCode())
            lobby = invitation(code, self._addresses.invitation(code), hide)
        # With nothing open there are no tiles, so those who have come are named here.
        if all(one["mode"] == "closed" for one in (*first, *rest)):
            lobby = (
                lobby,
                name_list(self._label_of(pupil) for pupil in self._pupils if pupil["here"]),
            )
        prompt = self._keeping_prompt(not (live or self._link_kept))
        contents = (
            region("controls", "div", join(controls), cls="choices"),
            door_queue(self._roll["queue"], self._pupils, self._label_of),
            region("panel", "div", join(prompt, lobby), cls="panel lobby"),
            *(self._assignment(one, week) for one in first),
            *self._week(week, picked[0]["number"] if picked else 0),
            *(self._assignment(one, week) for one in rest),
        )
        column = region("column", "div", contents, cls="column")
        return class_page("class-home", self._home_header(), column)

    def _home_header(self) -> Markup:
        code, pupils = self._session.code, self._session.pupils
        here, label = sum(pupil["here"] for pupil in pupils), f"{say('Room code')} {code}"
        status = say("Here: {count} of {all}.", count=here, all=len(pupils))
        toggle = button(
            code, ToggleCode(), pressed=self._showing_code, cls="room-code", aria_label=label
        )
        return self._header(self._session.credentials.names.heading, status, toggle)

    def _week(self, week: Week, shown: int) -> list[Region]:
        if not self._roll["has_unit"]:
            return []
        buttons = (
            button(say("About the unit"), UnitRoute(self._session.code)),
            button(say("Put it away"), _PUT_AWAY),
        )
        words = say("Close all of the unit’s lessons and homework? Their work stays in the report.")
        heading = tag("div", tag("h2", say(UNIT.title)))
        top = tag("div", heading, tag("div", buttons, cls="choices"), cls="listed")
        contents = join(top, week.view(shown), self._question(_PUT_AWAY, words))
        return [region("week", "section", contents, cls="card assignment")]

    def _assignment(self, assignment: AssignmentView, week: Week) -> Region:
        """Draw one assignment. Each pupil is a region, so that an answer redraws only theirs."""
        lesson = read_lesson(assignment["lesson"])
        mode, number, revealed = assignment["mode"], assignment["number"], assignment["revealed"]
        due = due_in_words(assignment["due"], self._clock)
        facts = f"{mode_in_words(assignment)} · {self._clock.day_in_words(assignment['set_at'])} · "
        standing = tag(
            "p", facts, (tag("b", due), " ") if due else None, finished_in_words(assignment)
        )
        heading = tag(
            "div", tag("h2", lesson.heading), standing, data_reveal=number == self._picked
        )
        top = join(heading, tag("div", self._buttons(assignment, week), cls="choices"))
        contents = [region("top", "div", top, cls="listed")]
        if mode == "homework" and (picker := self._due_date.view(assignment)):
            contents.append(region("due", "div", picker))
        if late := self._not_finished(assignment):
            contents.append(region("late", "div", late, cls="prompt"))
        if mode == "live":
            contents.append(region("pace", "div", join(self._pace(assignment, lesson)), cls="form"))
        if mode != "closed" and lesson.pools_squares:
            contents.append(region("squares", "div", square_table(assignment["bests"])))
        if mode != "closed" and lesson.boards:
            rows = score_table.class_rows(lesson, assignment["bests"], revealed)
            rows |= score_table.guess_row(assignment["guesses"])
            tables = score_table.score_tables(lesson.boards, rows)
            reveal = score_table.reveal_buttons(lesson, revealed, number)
            contents.append(region("scores", "div", join(tables, reveal), cls="prose"))
        if mode != "closed":
            who = self._pupils, self._labels, self._remarks()
            contents.append(self._wall.tiles(assignment, len(lesson.tasks), *who, self._now))
        return region(str(number), "section", tuple(contents), cls=f"card assignment {mode}-now")

    def _not_finished(self, assignment: AssignmentView) -> Markup | None:
        """Name those who have not finished, once the day on which it is due has come."""
        if not assignment["due"] or days_until(assignment["due"], self._clock) > 0:
            return None
        late = (one for one in self._pupils if str(one["member"]) in assignment["progress"])
        late = (one for one in late if not has_finished(assignment, one["member"]))
        names = ", ".join(map(self._label_of, late))
        return tag("p", labelled(say("Not finished"), names)) if names else None

    def _buttons(self, assignment: AssignmentView, week: Week) -> list[Markup]:
        code, number, mode = self._session.code, assignment["number"], assignment["mode"]
        style = "main" if mode == "live" else None
        buttons = [
            button(say("Votes and work"), ClassTalkRoute(code, number), cls=style),
            button(say("Report"), ReportRoute(code, number=number)),
        ]
        if mode == "live":
            buttons.append(self._projector_button())
            buttons.append(button(say("Notes"), LessonNotesRoute(code, assignment["lesson"])))
            buttons.append(switch(say("Pause"), Pause, self._session.view["paused"]))
            if is_a_day(assignment):
                # A day stays open once it has ended, so that pupils can catch up.
                end = button(say("End the lesson"), send(SetMode(number, "homework")))
                return [*buttons, *filter(None, (week.ending_button(assignment), end))]
        if mode == "homework":
            buttons.append(self._due_date.toggle(number))
        changes: dict[Mode, str] = {
            "live": say("Teach"),
            "homework": say("Finish as homework"),
            "closed": say("Close"),
        }
        return buttons + [
            button(label, send(SetMode(number, to))) for to, label in changes.items() if to != mode
        ]

    def _pace(self, assignment: AssignmentView, lesson: Lesson) -> Content:
        number, pace = assignment["number"], assignment["pace"]
        titles = dict(enumerate((task.title for task in lesson.tasks), 1))
        tasks = (
            button(
                n,
                send(SetPace(number, n)),
                pressed=n == pace,
                aria_label=f"{n}. {title}",
                title=title,
            )
            for n, title in titles.items()
        )
        free = button(say("Pupils go on"), send(SetPace(number, 0)), pressed=not pace)
        now = say("Tap a number to bring everyone to that task.")
        if pace:
            now = say("Everyone is at task {number}: {title}.", number=pace, title=titles[pace])
        return field(say("Pace"), free, tasks, tag("small", now))

    def _remarks(self) -> dict[int, str]:
        """Name each pupil's partner. Like a name, a version is not for the whole room to read."""
        labels, partners = self._labels, self._session.partners.items()
        remarks = {n: " · " + say("with {name}", name=labels[other]) for n, other in partners}
        for member, support in self._roll["supports"].items() if self._names_shown else ():
            if shift := support["shift"]:
                version = say("Easier") if shift < 0 else say("Harder")
                remarks[int(member)] = f"{remarks.get(int(member), '')} · {version}"
        return remarks
