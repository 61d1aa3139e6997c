from dothall_page.routing import ForTeachers, InRoom, Location, OfALesson, Route
from dothall_page.routing.route import ROUTES


class LessonsRoute(ForTeachers, InRoom):
    back_to = "games"


# The first release's docs give this address for its lesson plan.
ROUTES["lesson-plan"] = LessonsRoute


class _FromLessons(OfALesson):
    @property
    def parent(self) -> Route:
        return LessonsRoute(self.room)


class LessonNotesRoute(_FromLessons):
    pass


class TeachRoute(LessonNotesRoute):
    """This makes a lesson live in the open class or, outside one, in a class that she picks."""

    by_name, also_needs = False, ("classes",)

    @property
    def location(self) -> Location:
        """Its address is that of the notes, so that a reload does not start the lesson again."""
        return LessonNotesRoute(self.room, self.lesson).location


class EditLessonRoute(_FromLessons):
    pass
