from dothall.core.words import say
from dothall_page.routing import Hooks, Route
from dothall_page.routing.route import NOT_FOR_PUPILS


class TeacherHooks(Hooks):
    def refusal(self, route: Route) -> str:
        """Keep a pupils' link or file off the teacher's screens, whatever leads to one."""
        refused = route.for_teachers and self._shared.settings.linked_for_pupils
        return say(NOT_FOR_PUPILS) if refused else ""
