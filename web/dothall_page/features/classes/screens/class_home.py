"""The teacher's screen in a class: the code, each open lesson, and where everyone is."""

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import labelled, say
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.rooms import protocol
from dothall.rooms.protocol import Mode
from dothall.rooms.views import AssignmentView, Person, Progress
from dothall_page.actions import Action
from dothall_page.features.classes.class_parts import (
    KeepControl,
    offer_to_keep_control,
    save_class_prompt,
)
from dothall_page.features.classes.door_queue import AnswerWaitingPupils, door_queue
from dothall_page.features.classes.pupil_home import PupilHomeScreen
from dothall_page.features.classes.routes import ClassHomeRoute, ClassPupilsRoute
from dothall_page.features.classes.screens.choose_game import ChooseGameRoute
from dothall_page.features.classes.screens.class_pupil import ClassPupilRoute
from dothall_page.features.classes.teaching_screen import TeachingScreen
from dothall_page.features.lesson_editor.routes import LessonNotesRoute, LessonsRoute
from dothall_page.features.play.routes import GamesRoute
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing.regions import Region, region
from dothall_page.routing.route import Route
from dothall_page.routing.screen import Screen, Visit, screen_for
from dothall_page.state.own_lessons import OwnLessons
from dothall_page.state.room.class_commands import add_to_own_lessons, is_live
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import field
from dothall_page.widgets.names_switch import names_switch
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.rooms import invitation, name_list
from dothall_page.widgets.score_table import (
    RevealRecords,
    class_rows,
    guess_row,
    reveal_buttons,
    score_tables,
)

_QUIET_SECONDS = 120
_CLOCK_MILLISECONDS = 10_000
_ORDER = {"live": 0, "homework": 1, "closed": 2}


class ChangeLessonMode(Action):
    once = True
    number: int
    mode: Mode


class ChangePace(Action):
    number: int
    task: int


class PauseLesson(Action):
    once = True
    on: bool


class ToggleCode(Action):
    once = True


@screen_for(ClassHomeRoute)
def open_class_home(visit: Visit, route: ClassHomeRoute) -> Screen | Route:
    session, roll = visit.session, visit.session.roll
    if roll and not session.teaching:
        return PupilHomeScreen(visit)
    if roll and not (roll["ended"] or roll["playing"]):
        return TeacherHomeScreen(visit, route)
    return RoomRoute(session.code)


class TeacherHomeScreen(TeachingScreen):
    def __init__(self, visit: Visit, route: ClassHomeRoute) -> None:
        super().__init__(visit)
        self._own_lessons = OwnLessons(self._store)
        # The code is large until the pupils have come, and she puts it away.
        self._showing_code = not any(pupil["here"] for pupil in self._pupils)

    @property
    def _names_shown(self) -> bool:
        """This is the screen with the code on it."""
        return self._settings.shows_names(projected=True)

    def start(self) -> None:
        add_to_own_lessons(self._session, self._own_lessons, self._visit.jobs)

    def update(self) -> None:
        self._link_kept = self._session.credentials.link_kept
        self._now = self._session.now()
        if "clock" not in self._visit.jobs:
            self._visit.jobs.later("clock", _CLOCK_MILLISECONDS, lambda: None)

    def act(self, action: Action) -> None:
        ask = self._session.ask
        match action:
            case ChangeLessonMode(number, mode):
                ask(protocol.SetMode(number, mode))
            case ChangePace(number, task):
                ask(protocol.SetPace(number, task))
            case RevealRecords(stage, number):
                ask(protocol.Reveal(number, stage))
            case PauseLesson(on):
                ask(protocol.Pause(on))
            case AnswerWaitingPupils(numbers, let_in):
                ask(protocol.AnswerTheDoor([*numbers], let_in))
            case ToggleCode():
                self._showing_code = not self._showing_code
            case KeepControl():
                self._session.credentials.keep()
            case _:
                super().act(action)

    def view(self) -> Region:
        code, live = self._session.code, is_live(self._session)
        assignments = sorted(
            self._roll["assignments"].values(),
            key=lambda one: (_ORDER[one["mode"]], -one["number"]),
        )
        controls = (
            button(
                say("Choose a lesson"),
                LessonsRoute(code),
                picture="rules",
                cls=None if live else "main",
            ),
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
        if all(one["mode"] == "closed" for one in assignments):
            lobby = (
                lobby,
                name_list(self._label_of(pupil) for pupil in self._pupils if pupil["here"]),
            )
        contents = (
            region("controls", "div", join(controls), cls="choices"),
            door_queue(self._roll["queue"], self._pupils, self._label_of),
            region("panel", "div", join(self._prompt(live), lobby), cls="panel lobby"),
            *map(self._assignment, assignments),
        )
        body = region(
            "body",
            "div",
            (region("column", "div", contents, cls="column"),),
            cls="scroll",
            tabindex=0,
        )
        return region(
            "class-home",
            "main",
            (region("header", "header", self._header()), body),
            cls="page",
            id="class",
        )

    def _header(self) -> Markup:
        session, pupils = self._session, self._pupils
        status = say(
            "Here: {count} of {all}.", count=sum(p["here"] for p in pupils), all=len(pupils)
        )
        if session.view["paused"]:
            status += " " + say("Paused.")
        mood = "alert" if session.view["paused"] else None
        heading = tag("h1", session.credentials.names.heading, tabindex=-1)
        return join(
            button(say("Leave"), GamesRoute(), picture="back"),
            tag("div", heading, tag("p", status, role="status", cls=mood)),
            names_switch(self._names_shown) if session.credentials.names.pupils else None,
            button(
                session.code,
                ToggleCode(),
                pressed=self._showing_code,
                cls="room-code",
                aria_label=f"{say('Room code')} {session.code}",
            ),
        )

    def _prompt(self, live: bool) -> Content:
        if self._session.credentials.borrowed:
            return offer_to_keep_control()
        return (
            None
            if live or self._link_kept
            else save_class_prompt(ClassPupilsRoute(self._session.code))
        )

    def _assignment(self, assignment: AssignmentView) -> Region:
        """Each pupil is a region, so that an answer redraws one of them."""
        lesson, mode, number = (
            read_lesson(assignment["lesson"]),
            assignment["mode"],
            assignment["number"],
        )
        progress = assignment["progress"]
        finished = sum(len(one["done"]) == len(lesson.tasks) for one in progress.values() if one)
        modes = {"live": say("Now, in class"), "homework": say("Homework"), "closed": say("Closed")}
        facts = f"{modes[mode]} · {self._clock.day_in_words(assignment['set_at'])} · "
        facts += say("Finished: {count} of {all}.", count=finished, all=len(progress))
        heading = tag("div", tag("h2", lesson.heading), tag("p", facts))
        top = join(heading, tag("div", self._buttons(assignment), cls="choices"))
        contents = [region("top", "div", top, cls="listed")]
        if mode == "live":
            contents.append(region("pace", "div", join(self._pace(assignment, lesson)), cls="form"))
        if mode != "closed" and lesson.boards:
            rows = class_rows(lesson, assignment["bests"], assignment["revealed"])
            rows |= guess_row(assignment["guesses"])
            scores = (
                score_tables(lesson.boards, rows),
                reveal_buttons(lesson, assignment["revealed"], number),
            )
            contents.append(region("scores", "div", join(scores), cls="prose"))
        if mode != "closed":
            tiles = tuple(
                self._tile(pupil, progress.get(str(pupil["member"])), lesson, mode)
                for pupil in self._pupils
            )
            contents.append(region("pupils", "div", tiles, cls="pupils tiles"))
        return region(str(number), "section", tuple(contents), cls=f"card assignment {mode}-now")

    def _buttons(self, assignment: AssignmentView) -> list[Markup]:
        code, number, mode = self._session.code, assignment["number"], assignment["mode"]
        buttons = [
            button(
                say("Report"),
                ReportRoute(code, number=number),
                cls="main" if mode == "live" else None,
            )
        ]
        if mode == "live":
            paused = self._session.view["paused"]
            buttons += (
                button(say("Notes"), LessonNotesRoute(code, assignment["lesson"])),
                button(say("Pause"), PauseLesson(not paused), pressed=paused),
            )
        changes: dict[Mode, str] = {
            "live": say("Teach"),
            "homework": say("Finish as homework"),
            "closed": say("Close"),
        }
        return buttons + [
            button(label, ChangeLessonMode(number, to))
            for to, label in changes.items()
            if to != mode
        ]

    def _pace(self, assignment: AssignmentView, lesson: Lesson) -> Content:
        number, pace = assignment["number"], assignment["pace"]
        tasks = (
            button(
                n,
                ChangePace(number, n),
                pressed=n == pace,
                aria_label=f"{n}. {task.title}",
                title=task.title,
            )
            for n, task in enumerate(lesson.tasks, 1)
        )
        free = button(say("Pupils go on"), ChangePace(number, 0), pressed=not pace)
        now = say("Tap a number to bring everyone to that task.")
        if pace:
            now = say(
                "Everyone is at task {number}: {title}.",
                number=pace,
                title=lesson.tasks[pace - 1].title,
            )
        return field(say("Pace"), free, tasks, tag("small", now))

    def _tile(self, pupil: Person, progress: Progress | None, lesson: Lesson, mode: Mode) -> Region:
        done, count = progress["done"] if progress else [], len(lesson.tasks)
        state, style = say("not begun"), ""
        if progress and len(done) == count:
            state, style = say("finished"), "won"
        elif progress:
            state = say("task {number}", number=progress["task"] + 1)
            quiet = int(self._now - progress["at"])
            if progress["task"] in done:
                state = say("has done task {number}", number=progress["task"] + 1)
            elif progress["stuck"]:
                state, style = labelled(state, say("stuck")), "stuck"
            elif mode == "live" and pupil["here"] and quiet >= _QUIET_SECONDS:
                state, style = (
                    labelled(state, say("quiet for {count} min", count=quiet // 60)),
                    "stuck",
                )
        if mode == "live" and not pupil["here"]:
            state, style = f"{state} ({say('away')})", f"{style} away"
        # Like a name, it is not for the whole room to read.
        if self._names_shown and (shift := self._roll["supports"][str(pupil["member"])]["shift"]):
            state += f" · {say('Easier') if shift < 0 else say('Harder')}"
        dots = tag(
            "span",
            ("●" if n in done else "○" for n in range(count)),
            cls="dots",
            aria_hidden="true",
        )
        words = tag("span", tag("b", self._label_of(pupil)), " ", tag("small", state), dots)
        route = ClassPupilRoute(self._session.code, pupil["member"])
        return region(
            str(pupil["member"]),
            "button",
            join(portrait(pupil["name"]), words),
            type="button",
            data_do=route.verb,
            data_with=route.written(),
            cls=style.strip() or None,
        )
