"""Compare a new list with a class: who is new, who is in it already, and who has left."""

from collections import defaultdict
from collections.abc import Sequence

from dothall.core.markup import Content, tag
from dothall.core.words import labelled, phrase, say
from dothall.importing.grid import GridLine
from dothall.reports.markbook import plain_name
from dothall_page.actions import Action, Choose, Typed
from dothall_page.routing import ScreenPart
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import choice_field, menu

_SAME = phrase("Same as {name}")


class MarkAsLeaving(Action):
    members: tuple[int, ...]
    leaving: bool


class ListChanges(ScreenPart):
    def __init__(self) -> None:
        #: By a line's key, this has the member that she said it is, or 0 for a new pupil.
        self._said: dict[str, int] = {}
        self._leaving: set[int] = set()
        self._respelling = False
        self.compare([], {}, {})

    def compare(
        self, lines: Sequence[tuple[GridLine, str]], pupils: dict[int, str], removed: dict[int, str]
    ) -> None:
        """Match the list's names to the class's: as she has said, then exactly, then loosely."""
        self._names, self._pupils = {line.key: name for line, name in lines}, pupils | removed
        spare, self._members = dict(self._pupils), dict[str, int]()
        for key, member in self._said.items():
            if key in self._names and (not member or member in spare):
                spare.pop(member, None)
                self._members[key] = member
        for form in str, plain_name:
            by_name = defaultdict(list)
            for member, name in spare.items():
                by_name[form(name)].append(member)
            for key, name in self._names.items():
                if key not in self._members and (same := by_name[form(name)]):
                    self._members[key] = same[0]
                    del spare[same.pop(0)]
        #: These pupils had been removed, and are on the list.
        self.returning = [member for member in removed if member not in spare]
        self._absent = {member: name for member, name in spare.items() if member in pupils}
        # A short list of none but new names is an addition, and says nothing of who has left.
        if len(self._absent) == len(pupils) > 2 * len(lines):
            self._absent = {}
        self._others = tuple((str(n), say(_SAME, name=name)) for n, name in self._absent.items())

    @property
    def new(self) -> list[str]:
        return [name for key, name in self._names.items() if not self._members.get(key)]

    @property
    def leaving(self) -> list[int]:
        return [member for member in self._absent if member in self._leaving]

    @property
    def renamed(self) -> dict[int, str]:
        return self._spelt_otherwise if self._respelling else {}

    @property
    def _spelt_otherwise(self) -> dict[int, str]:
        names = {member: self._names[key] for key, member in self._members.items() if member}
        return {member: name for member, name in names.items() if name != self._pupils[member]}

    def act(self, action: Action) -> bool:
        match action:
            case Typed(box, member) if box.startswith("pupil "):
                self._said[box.split()[1]] = int(member)
            case MarkAsLeaving(members, leaving):
                self._leaving = (
                    self._leaving | {*members} if leaving else self._leaving - {*members}
                )
            case Choose("spelling", whose):
                self._respelling = whose == "list"
            case _:
                return False
        return True

    def about(self, line: GridLine) -> Content:
        """Draw the menu that says which pupil of the class a line is."""
        if not self._pupils or line.key not in self._names:
            return None
        options = [("0", say("New pupil"))]
        if member := self._members.get(line.key, 0):
            words = phrase("Bring back {name}") if member in self.returning else _SAME
            options.append((str(member), say(words, name=self._pupils[member])))
        name, style = self._names[line.key], None if member else "new"
        return menu(name, f"pupil {line.key}", str(member), (*options, *self._others), style)

    def view(self) -> Content:
        if not (self._pupils and self._names):
            return None
        new, absent, leaving = len(self.new), (*self._absent,), self.leaving
        counts = say(
            "New: {new}. In the class already: {known}.", new=new, known=len(self._names) - new
        )
        spellings = {"class": say("Keep the class’s"), "list": say("Use this list’s")}
        spelling = choice_field(
            say("Spelling"), "spelling", [*spellings][self._respelling], spellings
        )
        toggles = [
            button(
                labelled(say("Remove"), name),
                MarkAsLeaving((n,), n not in leaving),
                pressed=n in leaving,
            )
            for n, name in self._absent.items()
        ]
        everyone = len(leaving) == len(absent)
        if len(absent) > 1:
            toggles.append(
                button(say("Remove all"), MarkAsLeaving(absent, not everyone), pressed=everyone)
            )
        how = say("They stay unless you tap them. You can bring them back for 30 days.")
        left = tag("h2", say("Not on this list")), tag("p", how), tag("div", toggles, cls="choices")
        return (
            tag("h2", counts),
            spelling if self._spelt_otherwise else None,
            left if absent else None,
        )
