"""The teacher's screen: the code to project, every board live, and the controls."""

from dataclasses import dataclass

from dothall.markup import Content, Markup, join, tag
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import Answer, HostView, Person, TeacherView
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Download
from dothall_page.platform.device import Device
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.online.live_boards import live_boards
from dothall_page.screens.online.results import as_csv, decimal_mark, for_pasting
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.room.session import Session
from dothall_page.state.room.tables import names_at, position_of
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.regions import Region, region
from dothall_page.widgets.rooms import (
    LinkIsKept,
    NeverMind,
    class_title,
    contest_card,
    invitation,
    keep_the_link,
    name_list,
    private_link,
    question,
    record_board,
)


@dataclass(frozen=True)
class Switch(Action):
    once = True
    name: str
    on: bool


_SWITCHES = {"pause": protocol.Pause, "lock": protocol.Lock, "pairing": protocol.KeepPairing}


class StartNow(Action):
    once = True


class KeepControl(Action):
    once = True


class TogglePrivateLink(Action):
    once = True


@dataclass(frozen=True)
class Grave(Action):
    """It cannot be undone, so it is asked about first."""

    once = True
    sure: bool = False


class NextRound(Grave):
    pass


class CancelContest(Grave):
    pass


class EndClass(Grave):
    pass


@dataclass(frozen=True)
class RemovePupil(Grave):
    member: int = 0


class TeacherScreen(Screen):
    def __init__(
        self, visit: Visit, session: Session, addresses: Addresses, device: Device
    ) -> None:
        self._visit, self._session = visit, session
        self._addresses, self._device = addresses, device
        #: What is waiting for a Yes, or is shown only on request.
        self._opened: Action | None = None
        self._results = ""
        self._link_kept, self._now = False, session.now()

    @property
    def _class(self) -> TeacherView | HostView:
        view = self._session.view
        assert view["kind"] == "teacher" or view["kind"] == "host"
        return view

    def start(self) -> None:
        self._opened, self._link_kept = None, self._link_kept or self._session.ticket.link_kept
        if self._session.for_contests:
            self._count_down()

    def update(self) -> None:
        self._now = self._session.now()

    def _count_down(self) -> None:
        self._visit.tasks.later("clock", 1000, self._count_down)

    def act(self, action: Action) -> None:
        ask, view = self._session.ask, self._class
        opened, self._opened = self._opened, None
        match action:
            case Switch(name, on):
                ask(_SWITCHES[name](on))
            case StartNow():
                ask(protocol.Start())
            case NextRound(sure) if sure or all(t["player"] is None for t in view["tables"]):
                ask(protocol.NextRound(view["round"]))
            case CancelContest(sure=True):
                ask(protocol.CancelContest())
            case EndClass(sure=True):
                ask(protocol.End())
            case RemovePupil(sure=True, member=member):
                ask(protocol.Remove(member))
            case Grave() | TogglePrivateLink():
                self._opened = None if action == opened else action
            case LinkIsKept():
                self._session.ticket.note_link_kept()
                self._link_kept = True
            case KeepControl():
                self._session.ticket.keep()
            case Download():
                ask(protocol.Results(), self._visit.tasks.expect("results", self._save_results))
            case NeverMind():
                pass
            case _:
                super().act(action)

    def _save_results(self, answer: Answer | str) -> None:
        if isinstance(answer, str):
            self._visit.tell(answer)
            return
        rows, mark = answer["results"], decimal_mark(self._device.display)
        name = f"dothall-{self._session.code}.csv"
        self._device.downloads.save_file(name, as_csv(rows, mark), "text/csv")
        if self._device.display.confined:
            self._opened, self._results = Download(), for_pasting(rows, mark)

    def view(self) -> Region:
        view = self._class
        playing = view["kind"] == "teacher" and view["started"]
        first = [
            region("controls", "div", join(self._controls()), cls="choices"),
            region("panel", "div", join(self._panel(playing)), cls="panel"),
        ]
        if playing:
            first.append(live_boards(self._session.code, view["tables"]))
        else:
            first.append(region("lobby", "div", join(self._lobby()), cls="lobby"))
        rest = join(record_board(view), self._pupils(view["pupils"]))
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
            routes.Invite(session.code),
            cls="room-code",
            aria_label=f"{say('Room code')} {session.code}",
            data_invite=self._addresses.invitation(session.code),
        )
        heading = tag("h1", class_title(view["board"]), tabindex=-1)
        mood = "alert" if view["paused"] or not session.in_touch else None
        return join(
            button(say("Leave"), routes.Games(), picture="back"),
            tag("div", heading, tag("p", status, role="status", cls=mood)),
            corner if playing else None,
        )

    def _controls(self) -> list[Content]:
        view, showing_link = self._class, self._opened == TogglePrivateLink()
        return [
            self._game_controls(view) if view["kind"] == "teacher" else self._pit_controls(view),
            _switch(say("Pause"), "pause", view["paused"]),
            _switch(say("Lock"), "lock", view["locked"]),
            button(say("Results (CSV)"), Download()),
            button(say("Private link"), TogglePrivateLink(), pressed=showing_link),
            button(say("End the class"), EndClass()),
        ]

    def _game_controls(self, view: TeacherView) -> list[Content]:
        start = None if view["started"] else button(say("Start"), StartNow(), cls="main")
        if position_of(view["board"]).players == 1:
            return [start]
        return [
            start or button(say("Next round"), NextRound(), cls="main"),
            _switch(say("Pair again as they finish"), "pairing", view["keep_pairing"]),
            button(say("Set pairs"), routes.Pairs(self._session.code)),
        ]

    def _pit_controls(self, view: HostView) -> list[Content]:
        code, contest = self._session.code, view["contest"]
        to_the_pit = routes.ContestPit(code)
        if not contest or contest["standings"]:
            return [
                button(say("New contest"), routes.Schedule(code), cls="main"),
                button(say("Go to the pit"), to_the_pit, enabled=bool(contest)),
            ]
        cancel = button(say("Cancel the contest"), CancelContest())
        if contest["log"]:
            return [button(say("Go to the pit"), to_the_pit, cls="main"), cancel]
        way_in = to_the_pit if contest["mine"] else routes.ContestEntry(code)
        return [
            button(say("Start now"), StartNow(), cls="main", enabled=bool(contest["entrants"])),
            button(say("Change the contest"), routes.Schedule(code)),
            button(say("Go to the pit"), way_in),
            cancel,
        ]

    def _panel(self, playing: bool) -> Content:
        ticket = self._session.ticket
        match self._opened:
            case TogglePrivateLink():
                return private_link(self._addresses.invitation(ticket.code), ticket.token)
            case EndClass():
                return question(say("End the class, and delete its results?"), EndClass(True))
            case NextRound():
                return question(say("Some games are not finished. Go on?"), NextRound(True))
            case CancelContest():
                return question(say("Call off this contest?"), CancelContest(True))
            case Download():
                label = say("No file? Copy this into a spreadsheet:")
                box = copy_field(label, "results", self._results)
                return tag("div", box, button(say("Close"), NeverMind()), cls="way-out")
        if ticket.borrowed:
            words = tag("p", say("This tab controls the class until you leave it."))
            keep = button(say("Keep it on this device"), KeepControl())
            return tag("div", words, keep, cls="prompt")
        return None if playing or self._link_kept else keep_the_link()

    def _lobby(self) -> list[Content]:
        session, view = self._session, self._class
        rows: list[Content] = [invitation(session.code, self._addresses.invitation(session.code))]
        if view["kind"] == "host" and view["contest"]:
            return [*rows, contest_card(view, self._now, self._device.clock)]
        here = [spoken_name(pupil["name"]) for pupil in view["pupils"] if pupil["here"]]
        rows.append(name_list(here) if here else tag("p", say("Pupils’ names appear here.")))
        if view["tables"]:
            pairs = [" – ".join(names_at(table)) for table in view["tables"]]
            rows += tag("h2", say("Pairs that you have set")), name_list(pairs)
        return rows

    def _pupils(self, pupils: list[Person]) -> Content:
        def row(pupil: Person) -> Markup:
            name, member = spoken_name(pupil["name"]), pupil["member"]
            asking = RemovePupil(member=member)
            remove: Content = button(say("Remove"), asking, aria_label=f"{say('Remove')} {name}")
            if self._opened == asking:
                remove = (
                    button(say("No"), NeverMind()),
                    button(say("Yes"), RemovePupil(True, member)),
                )
            cells = f"{pupil['points']:g}", "" if pupil["here"] else say("away"), remove
            return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))

        ranked = sorted(pupils, key=lambda pupil: -pupil["points"])
        caption = tag("caption", say("Pupils and points"))
        return tag("table", caption, map(row, ranked)) if pupils else None


def _switch(label: str, name: str, on: bool) -> Markup:
    return button(label, Switch(name, not on), pressed=on)
