"""This screen lists the class's best scores on its board."""

from dothall.core.markup import tag
from dothall.core.words import say
from dothall_page.features.classes.class_parts import record_board
from dothall_page.features.classes.routes import ClassRecordsRoute
from dothall_page.routing import Region, RoomScreen, screen_for
from dothall_page.widgets.controls import page


@screen_for(ClassRecordsRoute)
class ClassRecordsScreen(RoomScreen):
    def view(self) -> Region:
        records = record_board(self._session.view) or tag("p", say("none yet"))
        return page("class-records", say("Record"), records)
