from functools import partial

from dothall_page.features.classes.routes import InTeachersClass
from dothall_page.features.classes.screens.new_class import NewClassScreen
from dothall_page.routing.screen import Screen, Visit, screen_for
from dothall_page.state.room.class_commands import set_game


class ChooseGameRoute(InTeachersClass):
    pass


@screen_for(ChooseGameRoute)
def open_choice(visit: Visit, route: ChooseGameRoute) -> Screen | None:
    session = visit.session
    if session.roll and not session.roll["playing"]:
        return NewClassScreen(visit, route, partial(set_game, session))
    return None
