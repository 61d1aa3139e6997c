"""From a teacher's route, or a class's, to its screen. It is in the archive `teaching`.

Whatever needs a session is imported where there is one, and so the archive called `classes`.
"""

from functools import partial
from typing import TYPE_CHECKING

from dothall.lessons.reading import read_lesson
from dothall.rooms.names import read_code
from dothall_page import routes
from dothall_page.features.lesson_editor.screens.edit_lesson import EditorScreen
from dothall_page.features.lesson_editor.screens.lesson_notes import (
    HerClass,
    NotesScreen,
    ShareLessonScreen,
)
from dothall_page.features.lesson_editor.screens.lessons import ShelfScreen
from dothall_page.features.practice.screens.lab import LabScreen
from dothall_page.features.reports.evidence import Evidence, Subject
from dothall_page.features.reports.markbooks import Markbooks
from dothall_page.features.reports.screens.add_hand_ins import HandInsScreen
from dothall_page.features.reports.screens.attempts import AttemptsScreen
from dothall_page.features.reports.screens.lab_example import ExampleErrand
from dothall_page.features.reports.screens.report import ReportScreen
from dothall_page.features.sharing.screens.files import FilesScreen
from dothall_page.features.teachers.screens.backup import BackupScreen
from dothall_page.features.teachers.screens.teachers import TeachersScreen
from dothall_page.routes import Route, lessons
from dothall_page.routing.screen import Screen, Visit
from dothall_page.routing.shared_state import Services
from dothall_page.state.own_lessons import Shelf

if TYPE_CHECKING:
    from dothall_page.features.reports.class_connection import ClassLine
    from dothall_page.state.room.session import Session

# A class that has ended still has these.
_LOOKING = lessons.Report | lessons.LabExample


class TeachingScreens(Services):
    def make(self, route: lessons.AboutLessons, visit: Visit) -> Screen | Route | None:
        """None for a screen that this member does not have. Raises BadCode."""
        session = self.membership.session
        if session and not session.roll:
            return routes.Room(session.code)
        if session and not session.teaching:
            from dothall_page.features.classes.pupil_home import PupilHomeScreen

            at_home = isinstance(route, lessons.ClassHome)
            return (
                PupilHomeScreen(session, self.device.clock, self.saves.class_work)
                if at_home
                else routes.Room(session.code)
            )
        if session and session.roll and session.roll["ended"] and not isinstance(route, _LOOKING):
            return routes.Room(session.code)
        if session and isinstance(route, lessons.InAClass):
            return self._for_a_class(route, visit, session)
        if isinstance(route, lessons.PickCard | lessons.NewListedClass) or (
            isinstance(route, lessons.Teach) and not session
        ):
            return self._for_the_way_in(route, visit)
        return self._for_lessons(route, visit)

    def _for_lessons(self, route: Route, visit: Visit) -> Screen | None:
        device, settings, shelf = self.device, self.settings, Shelf(self.saves.store)
        has_server, has_links = device.connection.available, self.addresses.public is not None
        match route:
            case lessons.Teachers():
                return TeachersScreen(self.saves.store, has_server, has_links)
            case lessons.Backup():
                return BackupScreen(visit, self.tablet, self.copies, device.downloads, has_server)
            case lessons.Lessons(room):
                return ShelfScreen(visit, room, shelf, device.clock, has_server)
            case lessons.LessonNotes(room, code):
                notes = NotesScreen(
                    visit, read_lesson(code), room, shelf, self._her_class, has_server, has_links
                )
                notes.teach_at_once = isinstance(route, lessons.Teach)
                return notes
            case lessons.EditLesson(room, code):
                return EditorScreen(visit, read_lesson(code), room, shelf)
            case lessons.ShareLesson(_, code):
                return ShareLessonScreen(read_lesson(code), settings, self.addresses)
            case lessons.Files("", code):
                used = settings, self.addresses, device.display, device.downloads
                return FilesScreen(visit, read_lesson(code) if code else None, *used)
            case lessons.AddHandIns(_, code):
                books, lesson = Markbooks(self.saves.store), read_lesson(code)
                evidence = Evidence(Subject(lesson), self.saves.store, visit.tasks, self._own_line)
                return HandInsScreen(visit, lesson, books, evidence.class_aliases, settings)
            case lessons.Attempts():
                return AttemptsScreen(visit, route, self._evidence(route, visit), settings)
            case lessons.Report():
                used_here = settings, device.clock, device.display, device.downloads
                return ReportScreen(visit, route, self._evidence(route, visit), shelf, *used_here)
            case lessons.LabExample(code=code):
                # The screen is on the projector now, and Back leads to the report.
                settings.show_names(False)
                return LabScreen(
                    visit,
                    code,
                    self.saves,
                    settings,
                    device.display,
                    device.clock,
                    ExampleErrand(route),
                )
        return None

    @property
    def _her_class(self) -> HerClass | None:
        if not (session := self.membership.session):
            return None
        from dothall_page.state.room.class_commands import assign, open_on

        return HerClass(
            session.ticket.names.pupils, partial(assign, session), partial(open_on, session)
        )

    @property
    def _own_line(self) -> "ClassLine | None":
        """The line to the class that she is in, if she is in one."""
        if not self.membership.session:
            return None
        from dothall_page.features.reports.class_connection import ClassLine

        return ClassLine(self.membership.mark_keeper)

    def _evidence(self, route: lessons.Report, visit: Visit) -> Evidence:
        def call(record: str) -> "ClassLine":
            from dothall_page.features.reports.class_connection import OutsideLine

            refreshes = not isinstance(route, lessons.Attempts)
            return OutsideLine(record, self.membership.seats, self.device, visit.tasks, refreshes)

        lesson, inside = read_lesson(route.lesson) if route.lesson else None, self._own_line
        joins = self.device.connection.available and not isinstance(route, lessons.KeptReport)
        subject, outside = Subject(lesson, route.number, route.record), joins and not inside
        return Evidence(subject, self.saves.store, visit.tasks, inside, call if outside else None)

    def _for_the_way_in(self, route: Route, visit: Visit) -> Screen | Route:
        from dothall_page.features.classes.screens.new_listed_class import RosterScreen
        from dothall_page.features.classes.screens.pick_card import PickCardScreen
        from dothall_page.features.classes.screens.which_class import WhichClassScreen

        connection = self.device.connection
        if isinstance(route, lessons.PickCard):
            return PickCardScreen(visit, route, connection)
        if isinstance(route, lessons.Teach):
            lesson, seats = read_lesson(route.lesson), self.membership.seats
            if not any(one.token and read_code(one.room) for one in seats.classes()):
                return routes.OpenClass(lesson=lesson.code)
            return WhichClassScreen(visit, connection, seats, lesson)
        return RosterScreen(
            lambda names: visit.navigator.replace(routes.OpenClass(names=names.code))
        )

    def _for_a_class(self, route: Route, visit: Visit, session: "Session") -> Screen | Route | None:
        from dothall_page.features.classes.screens.add_pupils import AddPupilsScreen
        from dothall_page.features.classes.screens.class_cards import CardsScreen
        from dothall_page.features.classes.screens.class_home import TeacherHomeScreen
        from dothall_page.features.classes.screens.class_pupil import PupilScreen
        from dothall_page.features.classes.screens.class_pupils import PupilsScreen
        from dothall_page.features.rooms.screens.join import NewClassScreen
        from dothall_page.state.room.class_commands import pupils_of, set_game

        shared = visit, session, self.settings
        match route:
            case lessons.ClassHome() if session.roll and session.roll["playing"]:
                return routes.Room(session.code)
            case lessons.ClassHome():
                shelf = Shelf(self.saves.store)
                return TeacherHomeScreen(*shared, self.addresses, shelf, self.device.clock)
            case lessons.ClassPupils():
                return PupilsScreen(
                    *shared, self.addresses, self.saves.store, self.copies, self.device
                )
            case lessons.ClassCards(_, member):
                return CardsScreen(*shared, self.addresses, member)
            case lessons.AddPupils():
                return AddPupilsScreen(visit, session)
            case lessons.ChooseGame() if session.roll and not session.roll["playing"]:
                return NewClassScreen(visit, self.games, self.settings, partial(set_game, session))
            case lessons.ClassPupil(_, member):
                pupil = next((one for one in pupils_of(session) if one["member"] == member), None)
                return PupilScreen(*shared, pupil) if pupil else None
        return None
