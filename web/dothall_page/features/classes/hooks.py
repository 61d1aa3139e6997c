from dothall_page.features.classes.routes import MyClassesRoute
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.features.teachers.routes import TeachersRoute
from dothall_page.routing import Hooks, Route
from dothall_page.state.roles import class_to_open, note_teacher


class ClassHooks(Hooks):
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
