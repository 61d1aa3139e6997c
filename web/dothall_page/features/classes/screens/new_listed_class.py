"""This screen reads a class list, and shows what it read before the names are used."""

from collections import Counter
from collections.abc import Callable, Sequence

from dothall import BadCode
from dothall.core.markup import Content, tag
from dothall.core.pausable import finish
from dothall.core.text_files import decode_text
from dothall.core.words import say, say_count
from dothall.importing.roster import MOST_NAMES, Roster, read_roster
from dothall_page.actions import Action, OpenFile, Submit, Typed
from dothall_page.features.classes.routes import NewListedClassRoute
from dothall_page.features.rooms.routes import OpenClassRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.opening_copies import read_file
from dothall_page.state.records.teacher import CLASSES
from dothall_page.state.room.class_names import ClassNames
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import file_button, text_area, text_field


class SwapNames(Action):
    once = True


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
        listed: Sequence[str] | None = None,
        titled: bool = False,
    ) -> None:
        """Ask for a new list or, given the names that are `listed` already, for more."""
        super().__init__(visit)
        self._use, self._listed, self._titled = use, listed, titled
        self._typed = self._title = self._problem = ""
        self._swapped = False
        self._roster: Roster | None = None

    def leave_out(self, names: Sequence[str]) -> None:
        """Leave out these names, which have been given to pupils of the class."""
        self._listed = [*(self._listed or ()), *names]
        self._read(self._typed)

    def act(self, action: Action) -> None:
        match action:
            case Typed("roster", text):
                self._read(text)
            case OpenFile(content):
                self._swapped = False
                self._read(_names_in_a_class_file(content) or content)
            case SwapNames():
                self._swapped = not self._swapped
                self._read(self._typed)
            case Typed("title", text):
                self._title = text
            case UseTheNames() if self._roster:
                self._use(ClassNames.new(" ".join(self._title.split()), self._roster.names))
            case Submit():
                pass  # she has to see the names first
            case _:
                super().act(action)

    def _read(self, text: str | bytes) -> None:
        """Read the names. A file's text goes into the box, where a misread line can be mended."""
        self._roster, self._problem = None, ""
        try:
            self._typed = text if isinstance(text, str) else decode_text(text)
            roster = read_roster(self._typed, self._swapped)
        except BadCode as error:
            self._problem = str(error) if text else ""
            return
        listed = self._listed or ()
        new, again = _new_and_known(roster.names, listed)
        if len(listed) + len(new) > MOST_NAMES:
            self._problem = say("A class has at most 80 pupils.")
            return
        known = say(
            "In this class already, and so left out: {names}. For a namesake, add an initial.",
            names=", ".join(again),
        )
        if new:
            self._roster = roster._replace(names=new, doubts=roster.doubts + [known] * bool(again))
        else:
            self._problem = known

    def view(self) -> Region:
        new = self._listed is None
        title = text_field(say("Class’s name"), "title", self._title, maxlength=40)
        privacy = say("The names stay in this browser. The server gets only how many there are.")
        return page(
            "roster",
            say("New class from a list") if new else say("Add pupils"),
            tag("p", privacy),
            None if self._titled else title,
            text_area(say("Type or paste the names, one on each line"), "roster", self._typed),
            file_button(say("Open a CSV file")),
            # This is not scrolled to, since a half-typed line is often a problem for a moment.
            tag("p", self._problem, cls="problem", role="alert"),
            self._preview(self._roster) if self._roster else None,
        )

    def _preview(self, roster: Roster) -> Content:
        swap = button(say("Turn them round"), SwapNames(), pressed=self._swapped)
        doubts = (
            tag("h2", say("Please check")),
            tag("ul", (tag("li", doubt) for doubt in roster.doubts)),
            swap if roster.order_guessed else None,
        )
        count = len(roster.names)
        return (
            tag("section", doubts, cls="way-out") if roster.doubts else None,
            tag("h2", say_count("{count} name was read", "{count} names were read", count)),
            tag("ol", (tag("li", name) for name in roster.names), cls="roster"),
            button(say("Use these names"), UseTheNames(), cls="main"),
        )


def _new_and_known(names: Sequence[str], listed: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split off the names that are listed already, since she may paste the whole list again."""
    unmatched = Counter(name.casefold() for name in listed)
    new: list[str] = []
    known: list[str] = []
    for name in names:
        (known if unmatched[name.casefold()] > 0 else new).append(name)
        unmatched[name.casefold()] -= 1
    return new, known


def _names_in_a_class_file(content: bytes) -> str:
    """Return the names in a class's file, or "" unless it is a file with just one class."""
    try:
        (text,) = (one.text for one in finish(read_file(content)).records if one.kind is CLASSES)
    except ValueError:
        return ""
    return "\n".join(filter(None, ClassNames.of(CLASSES.entries_in(text)[0]).pupils))
