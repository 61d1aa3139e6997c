from dothall_page.routing import ForTeachers, InRoom, Location, OfALesson, Route
from dothall_page.routing.route import ROUTES


class LessonsRoute(ForTeachers, InRoom):
    back_to = "games"


# The first release's docs give this address for its lesson plan.
ROUTES["lesson-plan"] = LessonsRoute


class UnitRoute(ForTeachers, InRoom):
    @property
    def parent(self) -> Route:
        return LessonsRoute(self.room)


class SetUnitRoute(UnitRoute):
    """This sets the unit for the open class or, outside one, for a class that she picks."""

    by_name, also_needs = False, ("classes",)

    @property
    def location(self) -> Location:
        return UnitRoute(self.room).location


class _FromLessons(OfALesson):
    @property
    def parent(self) -> Route:
        return LessonsRoute(self.room)


class LessonNotesRoute(_FromLessons):
    def takes_the_place_of(self, other: Route) -> bool:
        """Leafing through the unit's days leaves Back leading to where she came from."""
        return type(self) is type(other)


class TeachRoute(LessonNotesRoute):
    """This makes a lesson live in the open class or, outside one, in a class that she picks."""

    by_name, also_needs = False, ("classes",)

    @property
    def location(self) -> Location:
        """Its address is that of the notes, so that a reload does not start the lesson again."""
        return LessonNotesRoute(self.room, self.lesson).location


class EditLessonRoute(_FromLessons):
    pass
