"""Every class that this browser runs. The server says which of its tokens are a teacher's."""

from dataclasses import dataclass

from dothall import BadCode
from dothall.markup import Content, Markup, tag
from dothall.rooms.protocol import MOST_LISTED, ListClasses
from dothall.rooms.replies import ClassSummary, Push, Reply
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, OpenFile
from dothall_page.platform.clock import Clock
from dothall_page.platform.connection import Connection
from dothall_page.routes.addresses import Addresses
from dothall_page.routes.lessons import NewListedClass
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.room.class_names import ClassNames, read_class_file
from dothall_page.state.room.seats import Seats
from dothall_page.widgets.controls import button, home_screen_advice, page
from dothall_page.widgets.fields import file_button, problem_beside
from dothall_page.widgets.regions import Region
from dothall_page.widgets.rooms import LinkIsKept, class_title, keep_the_link, private_link
from dothall_page.widgets.trouble import trouble_words

_PATIENCE_MILLISECONDS = 6000


@dataclass(frozen=True)
class ShowLinkOf(Action):
    once = True
    room: str


class MyClassesScreen(Screen):
    def __init__(
        self, visit: Visit, connection: Connection, clock: Clock, seats: Seats, addresses: Addresses
    ) -> None:
        self._visit, self._connection, self._clock = visit, connection, clock
        self._seats, self._addresses = seats, addresses
        #: None until the server has answered.
        self._classes: list[ClassSummary] | None = None
        self._tokens: dict[str, str] = {}
        self._kept: set[str] = set()
        self._names: dict[str, ClassNames] = {}
        self._slow, self._link_of, self._problem = False, "", ""

    def start(self) -> None:
        self._tokens = dict([*self._seats.tokens.items()][-MOST_LISTED:])
        self._classes, self._slow, self._link_of = None if self._tokens else [], False, ""
        if self._tokens:
            self._visit.at_the_end(self._connection.close)
            self._connection.open(self)
            self._visit.tasks.later("patience", _PATIENCE_MILLISECONDS, self._ask_again)

    def connected(self) -> None:
        listed = self._visit.tasks.expect("list", self._listed)
        self._connection.ask(ListClasses(self._tokens), listed)

    def disconnected(self) -> None:
        pass

    def heard(self, push: Push) -> None:
        pass

    def _ask_again(self) -> None:
        self._slow = True
        self._visit.tasks.later("patience", _PATIENCE_MILLISECONDS, self._ask_again)
        self.connected()

    def _listed(self, reply: Reply | None) -> None:
        if reply and "classes" in reply:
            self._visit.tasks.cancel("patience")
            self._connection.close()
            self._classes = sorted(reply["classes"], key=lambda summary: -summary["expires"])
            for summary in reversed(self._classes):
                self._seats.note_class(summary["room"])
            self._names = {code: self._seats.names(code) for code in self._tokens}
            self._kept = set(filter(self._seats.link_kept, self._tokens))

    def act(self, action: Action) -> None:
        self._problem = ""
        match action:
            case OpenFile(content):
                try:
                    room, token, names = read_class_file(content)
                    self._visit.navigator.go(routes.Room(room, token, names=names.code))
                except BadCode as error:
                    self._problem = str(error)
            case ShowLinkOf(room):
                self._link_of = "" if room == self._link_of else room
            case LinkIsKept():
                self._seats.note_class(self._link_of, link_kept=True)
                self._kept.add(self._link_of)
                self._link_of = ""
            case _:
                super().act(action)

    def view(self) -> Region:
        rows: Content
        if self._classes is None:
            calling = say("Calling the room server…")
            words = say("Out of touch. Trying to get back…") if self._slow else calling
            rows = tag("p", words, aria_busy="true"), trouble_words(self._connection.trouble)
        else:
            none = say("You have opened no class here. A private link opens one from anywhere.")
            rows = [*map(self._card, self._classes)] or tag("p", none)
        return page(
            "my-classes",
            say("My classes"),
            tag("div", rows, cls="prose", role="status"),
            button(say("New class from a list"), NewListedClass(), picture="new", cls="main"),
            button(say("Open a class"), routes.NewClass(), picture="map"),
            file_button(say("Open a class’s file")),
            problem_beside(self._problem),
            home_screen_advice(),
        )

    def _card(self, summary: ClassSummary) -> Markup:
        code, pupils = summary["room"], summary["pupils"]
        names, title = self._names[code], class_title(summary["board"])
        size = say("Round {number}. Pupils: {count}.", number=summary["round"], count=pupils)
        if summary.get("listed"):
            title, size = names.heading, say("Pupils: {count}.", count=pupils)
        facts = [
            size,
            say("Paused.") if summary["paused"] else "",
            say("Kept until {date}.", date=self._clock.in_words(summary["expires"])),
        ]
        heading = tag("h2", f"{code} · {title}")
        showing, link = code == self._link_of, say("Private link")
        buttons = (
            button(say("Open"), routes.Room(code), cls="main", aria_label=f"{say('Open')} {code}"),
            button(link, ShowLinkOf(code), pressed=showing, aria_label=f"{link} {code}"),
        )
        prompt = None if code in self._kept else keep_the_link()
        if showing:
            prompt = private_link(self._addresses.invitation(code), self._tokens[code], names)
        about = tag("div", heading, tag("p", " ".join(facts)))
        return tag("section", about, tag("div", buttons, cls="choices"), prompt, cls="card listed")
