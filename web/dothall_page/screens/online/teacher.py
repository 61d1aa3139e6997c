"""The teacher's screen: the code to project, every board live, and the controls."""

from dataclasses import dataclass

from dothall.markup import Content, Markup, tag
from dothall.registry import GAMES
from dothall.rooms.messages import Message, RoomView
from dothall.rooms.names import spoken_name
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Download
from dothall_page.platform.downloads import Downloads
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.online.results import as_csv
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.room.session import Session
from dothall_page.state.room.tables import names_at, position_of, state_of
from dothall_page.widgets.board import thumbnail
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import copy_field, field
from dothall_page.widgets.regions import Region
from dothall_page.widgets.rooms import invitation, record_board


class TogglePause(Action):
    once = True


class ToggleLock(Action):
    once = True


class TogglePrivateLink(Action):
    once = True


@dataclass(frozen=True)
class NextRound(Action):
    once = True
    sure: bool = False


@dataclass(frozen=True)
class EndClass(Action):
    once = True
    sure: bool = False


@dataclass(frozen=True)
class RemovePupil(Action):
    once = True
    member: int
    sure: bool = False


class NeverMind(Action):
    pass


class TeacherScreen(Screen):
    def __init__(
        self, visit: Visit, session: Session, addresses: Addresses, downloads: Downloads
    ) -> None:
        self._visit, self._session = visit, session
        self._addresses, self._downloads = addresses, downloads
        #: What is waiting for a Yes, or is shown only on request.
        self._opened: Action | None = None

    def start(self) -> None:
        self._opened = None

    def act(self, action: Action) -> None:
        ask, view = self._session.ask, self._session.view
        opened, self._opened = self._opened, None
        match action:
            case TogglePause():
                ask({"do": "pause", "on": not view["paused"]})
            case ToggleLock():
                ask({"do": "lock", "on": not view["locked"]})
            case NextRound(sure) if sure or all(t["player"] is None for t in view["tables"]):
                ask({"do": "next-round", "round": view["round"]})
            case EndClass(sure=True):
                ask({"do": "end"})
            case RemovePupil(member, sure=True):
                ask({"do": "remove", "member": member})
            case NextRound() | EndClass() | RemovePupil() | TogglePrivateLink():
                self._opened = None if action == opened else action
            case Download():
                ask({"do": "results"}, self._visit.tasks.expect("results", self._save_results))
            case NeverMind():
                pass
            case _:
                super().act(action)

    def _save_results(self, answer: Message) -> None:
        if "results" in answer:
            name = f"dothall-{self._session.code}.csv"
            self._downloads.save_file(name, as_csv(answer["results"]), "text/csv")

    def view(self) -> Region:
        session, view = self._session, self._session.view
        title, own = self._pit_controls() if session.for_contests else self._game_controls()
        controls = (
            own,
            button(say("Lock"), ToggleLock(), pressed=view["locked"]),
            button(say("Results (CSV)"), Download()),
            button(
                say("Private link"),
                TogglePrivateLink(),
                pressed=self._opened == TogglePrivateLink(),
            ),
            button(say("End the class"), EndClass()),
        )
        status = say(
            "Round {number}. Pupils: {count}.", number=view["round"], count=len(view["pupils"])
        )
        if not session.in_touch:
            status = say("Out of touch. Trying to get back…")
        return page(
            "class",
            title,
            invitation(session.code, self._addresses.invitation(session.code)),
            tag("p", status, role="status"),
            tag("div", controls, cls="choices"),
            self._panel(),
            tag("div", map(self._live_board, view["tables"]), cls="live"),
            record_board(view),
            self._pupils(view["pupils"]),
        )

    def _game_controls(self) -> tuple[str, list[Content]]:
        view, start = self._session.view, position_of(self._session.view["board"])
        return f"{say(GAMES[start.game].title)} {start.grid.label}", [
            button(say("Next round"), NextRound(), cls="main") if start.players > 1 else None,
            button(say("Pause"), TogglePause(), pressed=view["paused"]),
        ]

    def _pit_controls(self) -> tuple[str, list[Content]]:
        code, contest = self._session.code, self._session.view["contest"]
        free = not contest or bool(contest["standings"]) or not contest["log"]
        return say("Snakepit"), [
            button(say("New contest"), routes.Schedule(code), cls="main", enabled=free),
            button(say("Go to the pit"), routes.ContestEntry(code), enabled=bool(contest)),
        ]

    def _panel(self) -> Markup | None:
        def question(words: str, yes: Action) -> Markup:
            answers = button(say("Yes"), yes), button(say("No"), NeverMind())
            return tag("div", field(words, answers), cls="way-out", data_reveal=True)

        match self._opened:
            case TogglePrivateLink():
                link = self._addresses.invitation(self._session.code)
                warning = say("This link controls the class. Keep it off the projector.")
                return copy_field(warning, "private", f"{link}#teacher={self._session.token}")
            case EndClass():
                return question(say("End the class, and delete its results?"), EndClass(True))
            case NextRound():
                return question(say("Some games are not finished. Go on?"), NextRound(True))
        return None

    def _live_board(self, table: RoomView) -> Markup:
        member = next(seat["member"] for seat in table["seats"] if "member" in seat)
        words = tag("b", " – ".join(names_at(table))), " ", tag("small", state_of(table))
        picture = thumbnail(position_of(table["code"]))
        return button((picture, words), routes.Watch(self._session.code, member))

    def _pupils(self, pupils: list[RoomView]) -> Content:
        def row(pupil: RoomView) -> Markup:
            name, member = spoken_name(pupil["name"]), pupil["member"]
            remove: Content = button(
                say("Remove"), RemovePupil(member), aria_label=f"{say('Remove')} {name}"
            )
            if self._opened == RemovePupil(member):
                remove = (
                    button(say("No"), NeverMind()),
                    button(say("Yes"), RemovePupil(member, True)),
                )
            cells = f"{pupil['points']:g}", "" if pupil["here"] else say("away"), remove
            return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))

        ranked = sorted(pupils, key=lambda pupil: -pupil["points"])
        return tag("table", tag("caption", say("Points")), map(row, ranked)) if pupils else None
