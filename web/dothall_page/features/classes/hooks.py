from typing import TYPE_CHECKING

from dothall.core.words import say
from dothall_page.actions import Action
from dothall_page.features.classes.routes import MyClassesRoute, ProjectorRoute
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.features.teachers.routes import TeachersRoute
from dothall_page.routing import Hooks, Region, Route, SharedState
from dothall_page.state.notices import Notice
from dothall_page.state.roles import class_to_open, note_teacher

if TYPE_CHECKING:
    from dothall_page.features.classes.quick_question import QuestionCover


class ClassHooks(Hooks):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self._jobs = shared.new_jobs()
        #: A pupil has this while the teacher's quick question is open.
        self._question: QuestionCover | None = None

    def class_changed(self) -> None:
        session = self._shared.session
        if session and session.roll and session.roll["question"] and not session.teaching:
            self._jobs.fetch("question", ("classes",), self._follow_the_question, lambda: None)
        else:
            self.room_left()

    def _follow_the_question(self) -> None:
        from dothall_page.features.classes.quick_question import QuestionCover

        session = self._shared.session
        if session and session.roll and (asked := session.roll["question"]):
            if not (self._question and self._question.number == asked["number"]):
                self._question = QuestionCover(session, asked["number"])
            self._question.update(asked)

    def room_left(self) -> None:
        self._jobs.cancel_all()
        self._question = None

    def cover(self) -> Region | None:
        return self._question.view() if self._question and self._question.is_up else None

    def act(self, action: Action) -> bool:
        return bool(self._question and self._question.is_up and self._question.ballot.act(action))

    def reminder(self) -> Notice | None:
        session, route = self._shared.session, self._shared.navigator.route
        asking = session and session.teaching and session.view["roll"]["question"]
        if not (session and asking) or isinstance(route, ProjectorRoute):
            return None
        words = say("Your question is on every pupil’s screen.")
        return Notice(words, ProjectorRoute(session.code), say("Go to it"), lasting=True)

    def first_route(self, route: Route) -> Route:
        """Start a teacher's visit on her class, unless it came by an embed or a pupils' link."""
        shared, device = self._shared, self._shared.device
        if isinstance(route, TeachersRoute) and not shared.settings.linked_for_pupils:
            note_teacher(shared.store)
        for_children = shared.games.pinned or shared.settings.linked_for_pupils
        may_call = device.connection.available and not device.display.confined
        if route != PlayRoute() or for_children or not may_call:
            return route
        room = class_to_open(shared.store, alone=len(shared.tablet.learners.pictures) == 1)
        return MyClassesRoute() if room is None else RoomRoute(room) if room else route
