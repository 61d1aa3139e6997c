from dothall_page.features.classes.routes import InTeachersClass
from dothall_page.features.classes.screens.new_class import NewClassScreen
from dothall_page.routing import Screen, Visit, screen_for


class ChooseGameRoute(InTeachersClass):
    pass


@screen_for(ChooseGameRoute)
def open_choice(visit: Visit, route: ChooseGameRoute) -> Screen | None:
    roll = visit.session.roll
    return NewClassScreen(visit, route) if roll and not roll["playing"] else None
