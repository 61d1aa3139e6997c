"""The teacher sets pairs by hand."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import Person, TableView, TeacherView
from dothall_page.actions import Action, Back
from dothall_page.features.classes.routes import PairsRoute
from dothall_page.routing import Region, RoomScreen, Screen, Visit, screen_for
from dothall_page.state.room.tables import names_at, people_at, position_of
from dothall_page.widgets.confirm import NeedsYes, NeverMind, question
from dothall_page.widgets.controls import button, page


class PickPupil(Action):
    once = True
    member: int


class SeatThem(NeedsYes):
    pass


class ResetPairs(Action):
    pass


@screen_for(PairsRoute)
def open_pairs(visit: Visit, route: PairsRoute) -> Screen | None:
    view = visit.session.view
    in_pairs = view["kind"] == "teacher" and position_of(view["board"]).players > 1
    return PairsScreen(visit, route) if in_pairs else None


class PairsScreen(RoomScreen):
    def __init__(self, visit: Visit, route: PairsRoute) -> None:
        super().__init__(visit)
        self._size = position_of(self._session.view["board"]).players
        self._picked: list[int] = []
        self._asking = False

    @property
    def _class(self) -> TeacherView:
        view = self._session.view
        assert view["kind"] == "teacher"
        return view

    def update(self) -> None:
        members = {pupil["member"] for pupil in self._class["pupils"]}
        if not members.issuperset(self._picked):
            self._picked, self._asking = [], False

    def act(self, action: Action) -> None:
        if self._asking and not isinstance(action, SeatThem):
            self._picked, self._asking = [], False
        match action:
            case PickPupil(member) if member in self._picked:
                self._picked.remove(member)
            case PickPupil(member):
                self._picked.append(member)
                if len(self._picked) == self._size:
                    self.act(SeatThem())
            case SeatThem(sure=sure):
                self._asking = not sure and self._would_stop_a_game()
                if not self._asking:
                    self._session.ask(protocol.Pair(self._picked))
                    self._picked = []
            case ResetPairs():
                self._session.ask(protocol.ClearPairs())
            case NeverMind():
                pass
            case _:
                super().act(action)

    def _would_stop_a_game(self) -> bool:
        return any(
            person["member"] in self._picked
            for table in self._class["tables"]
            if table["player"] is not None and position_of(table["code"]).moves
            for person in people_at(table).values()
        )

    def view(self) -> Region:
        view = self._class
        when = say("Their game starts at once.")
        if not view["started"]:
            when = say("At the start, the others are paired for you.")
        how = say("Tap {count} names, the first to move first.", count=self._size)
        controls: list[Content] = [
            button(say("Done"), Back(), cls="main"),
            button(say("Play the computer"), SeatThem(), enabled=bool(self._picked)),
        ]
        if not view["started"]:
            controls.append(button(say("Clear pairs"), ResetPairs(), enabled=bool(view["tables"])))
        stops = say("That stops a game that is being played. Go on?")
        pupils = sorted(view["pupils"], key=lambda pupil: spoken_name(pupil["name"]))
        seated = {
            person["member"]: table
            for table in view["tables"]
            for person in people_at(table).values()
        }
        buttons = (self._pupil(pupil, seated.get(pupil["member"])) for pupil in pupils)
        return page(
            "pairs",
            say("Set pairs"),
            tag("p", f"{how} {when}", role="status"),
            tag("div", buttons, cls="pupils"),
            question(stops, SeatThem(sure=True)) if self._asking else tag("p", hidden=True),
            tag("div", controls, cls="choices"),
        )

    def _pupil(self, pupil: Person, table: TableView | None) -> Markup:
        member, name = pupil["member"], spoken_name(pupil["name"])
        partners = []
        if table:
            staying = (who for n, who in enumerate(names_at(table)) if n not in table["vacated"])
            partners = [other for other in staying if other != name]
        about = say("with {name}", name=" & ".join(partners)) if partners else "–"
        if not pupil["here"]:
            about = f"({say('away')}) {about}"
        words = tag("b", name), " ", tag("small", about)
        return button(words, PickPupil(member), pressed=member in self._picked)
