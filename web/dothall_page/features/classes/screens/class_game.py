"""The teacher's screen: the code to project, every board live, and the controls."""

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import say
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import HostView, Person, TeacherView
from dothall_page.actions import Action
from dothall_page.features.classes.class_controls import (
    BackToLessons,
    CallOffContest,
    NeedsYes,
    RemovePupil,
    StartNextRound,
    StartNow,
    Switch,
    controls,
)
from dothall_page.features.classes.class_parts import (
    KeepControl,
    SaveResults,
    class_title,
    offer_to_keep_control,
    record_board,
    results_to_paste,
    save_class_prompt,
)
from dothall_page.features.classes.door_queue import AnswerWaitingPupils, door_queue
from dothall_page.features.classes.live_boards import live_boards
from dothall_page.features.classes.results import ResultsFile
from dothall_page.features.classes.routes import ClassGameRoute, ClassPupilsRoute
from dothall_page.features.play.routes import GamesRoute
from dothall_page.features.rooms.routes import InviteRoute
from dothall_page.routing.regions import Region, region
from dothall_page.routing.screen import RoomScreen, Visit, screen_for
from dothall_page.state.room.tables import names_at
from dothall_page.widgets.confirm import NeverMind, question
from dothall_page.widgets.controls import button
from dothall_page.widgets.names_switch import names_switch
from dothall_page.widgets.rooms import contest_card, invitation, name_list

_SWITCHES = {"pause": protocol.Pause, "lock": protocol.Lock, "pairing": protocol.KeepPairing}


@screen_for(ClassGameRoute)
class ClassGameScreen(RoomScreen):
    def __init__(self, visit: Visit, route: ClassGameRoute) -> None:
        super().__init__(visit)
        self._results = ResultsFile(visit)
        #: What is waiting for a Yes.
        self._opened: Action | None = None
        self._link_kept, self._now = False, self._session.now()

    @property
    def _class(self) -> TeacherView | HostView:
        view = self._session.view
        assert view["kind"] == "teacher" or view["kind"] == "host"
        return view

    @property
    def _names_shown(self) -> bool:
        return self._settings.shows_names(projected=True)

    @property
    def _pupils(self) -> list[Person]:
        """In a listed class, the register's order would give away who has which alias."""
        pupils = self._class["pupils"]
        return sorted(pupils, key=self._label_of) if self._class["roll"]["listed"] else pupils

    def _label_of(self, pupil: Person) -> str:
        """The boards have aliases, so a name goes beside one and not in its place."""
        alias, name = (
            spoken_name(pupil["name"]),
            self._session.credentials.names.name_of(pupil["member"]),
        )
        return f"{alias} ({name})" if name and self._names_shown else alias

    def start(self) -> None:
        self._opened, self._link_kept = None, self._session.credentials.link_kept

    def update(self) -> None:
        if self._session.for_contests:
            self._now = self._session.count_down(self._visit.jobs)

    def act(self, action: Action) -> None:
        ask, view = self._session.ask, self._class
        opened, self._opened, self._results.to_paste = self._opened, None, ""
        match action:
            case Switch(name, on):
                ask(_SWITCHES[name](on))
            case StartNow():
                ask(protocol.Start())
            case StartNextRound(sure) if sure or not _in_play(view):
                ask(protocol.NextRound(view["round"]))
            case CallOffContest(sure=True):
                ask(protocol.CancelContest())
            case BackToLessons(sure) if sure or not _in_play(view):
                ask(protocol.EndGame())
            case RemovePupil(sure=True, member=member):
                ask(protocol.Remove(member))
            case NeedsYes():
                self._opened = None if action == opened else action
            case AnswerWaitingPupils(numbers, let_in):
                ask(protocol.AnswerTheDoor([*numbers], let_in))
            case KeepControl():
                self._session.credentials.keep()
            case SaveResults():
                self._results.save(self._names_shown)
            case NeverMind():
                pass
            case _:
                super().act(action)

    def view(self) -> Region:
        view = self._class
        playing = view["kind"] == "teacher" and view["started"]
        buttons = controls(self._session.code, view)
        first = [
            region("controls", "div", join(buttons), cls="choices"),
            region("panel", "div", join(self._panel(playing)), cls="panel"),
            door_queue(view["roll"]["queue"], view["pupils"], self._label_of),
        ]
        if view["kind"] == "teacher" and playing:
            first.append(live_boards(self._session.code, view["tables"]))
        else:
            first.append(region("lobby", "div", join(self._lobby()), cls="lobby"))
        rest = join(record_board(view), self._points(self._pupils))
        contents = (
            region("first", "div", tuple(first), cls="screenful" if playing else "column"),
            region("rest", "div", rest, cls="column"),
        )
        body = region("body", "div", contents, cls="scroll", tabindex=0)
        header = region("header", "header", self._header(playing))
        return region("class", "main", (header, body), cls="page", id="class")

    def _header(self, playing: bool) -> Markup:
        session, view = self._session, self._class
        here = sum(pupil["here"] for pupil in view["pupils"])
        status = say("Round {number}. Pupils: {count}.", number=view["round"], count=here)
        if away := len(view["pupils"]) - here:
            status += " " + say("Away: {count}.", count=away)
        if view["paused"]:
            status += " " + say("Paused.")
        if not session.in_touch:
            status = say("Out of touch. Trying to get back…")
        corner = button(
            session.code,
            InviteRoute(session.code),
            cls="room-code",
            aria_label=f"{say('Room code')} {session.code}",
            data_invite=self._addresses.invitation(session.code),
        )
        heading = tag("h1", class_title(view["board"]), tabindex=-1)
        mood = "alert" if view["paused"] or not session.in_touch else None
        return join(
            button(say("Leave"), GamesRoute(), picture="back"),
            tag("div", heading, tag("p", status, role="status", cls=mood)),
            names_switch(self._names_shown) if session.credentials.names.pupils else None,
            corner if playing else None,
        )

    def _panel(self, playing: bool) -> Content:
        match self._opened:
            case StartNextRound():
                return question(say("Some games are not finished. Go on?"), StartNextRound(True))
            case BackToLessons():
                return question(say("Some games are not finished. Go on?"), BackToLessons(True))
            case CallOffContest():
                return question(say("Call off this contest?"), CallOffContest(True))
        if self._results.to_paste:
            return results_to_paste(self._results.to_paste)
        if self._session.credentials.borrowed:
            return offer_to_keep_control()
        return (
            None
            if playing or self._link_kept
            else save_class_prompt(ClassPupilsRoute(self._session.code))
        )

    def _lobby(self) -> list[Content]:
        session, view = self._session, self._class
        rows: list[Content] = [invitation(session.code, self._addresses.invitation(session.code))]
        if view["kind"] == "host" and view["contest"]:
            return [*rows, contest_card(view, self._now, self._clock)]
        here = [self._label_of(pupil) for pupil in self._pupils if pupil["here"]]
        rows.append(name_list(here) if here else tag("p", say("Pupils’ names appear here.")))
        if view["kind"] == "teacher" and view["tables"]:
            pairs = [" – ".join(names_at(table)) for table in view["tables"]]
            rows += tag("h2", say("Pairs that you have set")), name_list(pairs)
        return rows

    def _points(self, pupils: list[Person]) -> Content:
        def row(pupil: Person) -> Markup:
            name, member = self._label_of(pupil), pupil["member"]
            asking = RemovePupil(member=member)
            remove: Content = button(say("Remove"), asking, aria_label=f"{say('Remove')} {name}")
            remark = "" if pupil["here"] else say("away")
            if self._opened == asking:
                remove = (
                    button(say("No"), NeverMind()),
                    button(say("Yes"), RemovePupil(True, member)),
                )
                remark = say("Remove?")
            # A listed pupil is taken out for the year, which is not for the middle of a game.
            listed = self._class["roll"]["listed"]
            cells = _with_halves(pupil["points"]), remark, None if listed else remove
            return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))

        ranked = sorted(pupils, key=lambda pupil: -pupil["points"])
        caption = tag("caption", say("Pupils and points"))
        return tag("table", caption, map(row, ranked)) if pupils else None


def _with_halves(points: float) -> str:
    whole, half = divmod(points, 1)
    return f"{int(whole) or ''}½" if half else str(int(whole))


def _in_play(view: TeacherView | HostView) -> bool:
    if view["kind"] == "host":
        return bool(view["contest"] and not view["contest"]["standings"])
    return view["started"] and any(table["player"] is not None for table in view["tables"])
