"""This screen reads a class list, and shows what it read before the names are used."""

from collections.abc import Callable

from dothall import BadCode
from dothall.core.markup import tag
from dothall.core.pausable import finish
from dothall.core.words import say, say_count
from dothall.importing.roster import MOST_NAMES, Roster
from dothall_page.actions import Action, OpenFile, Submit, Typed
from dothall_page.features.classes.list_changes import ListChanges
from dothall_page.features.classes.routes import NewListedClassRoute
from dothall_page.features.rooms.routes import OpenClassRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.opening_copies import read_file
from dothall_page.state.records.teacher import CLASSES
from dothall_page.state.room.class_names import ClassNames
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import text_field
from dothall_page.widgets.name_grid import NameGrid


class UseTheNames(Action):
    once = True


@screen_for(NewListedClassRoute)
def open_roster(visit: Visit, route: NewListedClassRoute) -> Screen:
    return RosterScreen(
        visit, lambda names: visit.navigator.replace(OpenClassRoute(names=names.code))
    )


class RosterScreen(Screen):
    has_names = True

    def __init__(
        self,
        visit: Visit,
        use: Callable[[ClassNames], None],
        pupils: Callable[[], tuple[dict[int, str], dict[int, str]]] | None = None,
        titled: bool = False,
    ) -> None:
        """Ask for a new list or, given a class's present and removed `pupils`, for changes."""
        super().__init__(visit)
        self._use, self._pupils, self._titled = use, pupils, titled
        self._list = self._part = NameGrid(visit, "more" if pupils else "new", Roster)
        self.changes = ListChanges()
        self._typed_title: str | None = None

    def start(self) -> None:
        self._list.start()

    def update(self) -> None:
        grid, self._problem = self._list.grid, ""
        try:
            lines = grid.pupils() if grid else []
        except BadCode as error:
            lines, self._problem = [], str(error)
        (pupils, removed), changes = self._pupils() if self._pupils else ({}, {}), self.changes
        changes.compare(lines, pupils, removed)
        coming = len(changes.new) + len(changes.returning)
        if len(pupils) + coming - len(changes.leaving) > MOST_NAMES:
            self._problem = say("A class has at most 80 pupils.")
        self._ready = bool(coming or changes.leaving or changes.renamed) and not self._problem

    @property
    def _title(self) -> str:
        chosen = self._list.grid.chosen_class if self._list.grid and not self._titled else ""
        return chosen if self._typed_title is None else self._typed_title

    def act(self, action: Action) -> None:
        match action:
            case OpenFile(content) if names := _names_in_a_class_file(content):
                self._list.type(names)
            case Typed("title", text):
                self._typed_title = text
            case UseTheNames() if self._ready:
                self._use(ClassNames.new(" ".join(self._title.split()), self.changes.new))
            case Submit():
                pass  # she has to see the names first
            case _ if not self.changes.act(action):
                super().act(action)

    def view(self) -> Region:
        title = text_field(say("Class’s name"), "title", self._title, maxlength=40)
        privacy = say("The names stay in this browser. The server gets only how many there are.")
        count = say_count("{count} pupil", "{count} pupils", len(self.changes.new))
        ending = (
            self.changes.view() or (None if self._problem else tag("h2", count)),
            tag("p", self._problem, cls="problem", role="alert"),
            button(say("Use these names"), UseTheNames(), cls="main", enabled=self._ready),
        )
        return page(
            "roster",
            say("Add pupils") if self._pupils else say("New class from a list"),
            tag("p", privacy),
            None if self._titled else title,
            self._list.box(say("Type or paste the names, one on each line")),
            self._list.chooser(),
            self._list.table(self.changes.about),
            ending if self._list.grid and not self._list.asks_for_a_class else None,
        )


def _names_in_a_class_file(content: bytes) -> str:
    """Return the names in a class's file, or "" unless it is a file with just one class."""
    try:
        (text,) = (one.text for one in finish(read_file(content)).records if one.kind is CLASSES)
    except ValueError:
        return ""
    return "\n".join(filter(None, ClassNames.of(CLASSES.entries_in(text)[0]).pupils))
