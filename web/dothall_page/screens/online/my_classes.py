"""Every class that this browser has. The server says which of them it still runs."""

from dataclasses import dataclass
from functools import partial

from dothall.markup import Content, Markup, tag
from dothall.registry import FIRST_GAME
from dothall.rooms.names import read_code
from dothall.rooms.protocol import MOST_LISTED, ListClasses
from dothall.rooms.replies import ClassSummary, Push, Reply
from dothall.words import say, say_count
from dothall_page import routes
from dothall_page.actions import Action
from dothall_page.platform.clock import Clock
from dothall_page.platform.connection import Connection
from dothall_page.routes.addresses import Addresses
from dothall_page.routes.lessons import NewListedClass
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.opening_copies import CopyOpener
from dothall_page.state.records.teacher import CLASSES
from dothall_page.state.room.class_names import ClassNames
from dothall_page.state.room.seats import KeptClass, Seats
from dothall_page.state.shared_tablet import SharedTablet
from dothall_page.storage.copies import Copy
from dothall_page.storage.kinds import Owner
from dothall_page.widgets import copies
from dothall_page.widgets.controls import button, home_screen_advice, page
from dothall_page.widgets.questions import NeverMind, question
from dothall_page.widgets.regions import Region
from dothall_page.widgets.rooms import LinkIsKept, class_title, keep_the_link, private_link
from dothall_page.widgets.trouble import trouble_words

_PATIENCE_MILLISECONDS = 6000


@dataclass(frozen=True)
class ShowLinkOf(Action):
    once = True
    room: str


@dataclass(frozen=True)
class UseNamesAgain(Action):
    once = True
    record: str


@dataclass(frozen=True)
class ForgetClasses(Action):
    once = True
    records: tuple[str, ...]
    sure: bool = False


class MyClassesScreen(Screen):
    has_names = True

    def __init__(
        self,
        visit: Visit,
        connection: Connection,
        clock: Clock,
        tablet: SharedTablet,
        seats: Seats,
        addresses: Addresses,
    ) -> None:
        self._visit, self._connection, self._clock = visit, connection, clock
        self._seats, self._addresses = seats, addresses
        self._opener = CopyOpener(Owner.TEACHER, tablet, visit.tasks, self._opened)

    def start(self) -> None:
        #: What the server has said of each class, by its record's name. None means no such class.
        self._answers: dict[str, ClassSummary | None] = {}
        self._slow = self._calling = False
        self._link_of = ""
        self._bound_for: KeptClass | None = None
        self._asking: Action | None = None

    def update(self) -> None:
        self._classes = {one.record: one for one in self._seats.classes()}
        self._kept = {
            r for r, one in self._classes.items() if self._seats.link_kept(one.room, one.token)
        }
        if self._unasked and not self._calling:
            self._calling = True
            self._visit.at_the_end(self._hang_up)
            self._visit.tasks.later("patience", _PATIENCE_MILLISECONDS, self._ask_again)
            self._connection.open(self)

    @property
    def _unasked(self) -> list[KeptClass]:
        return [
            one
            for one in self._classes.values()
            if one.token and read_code(one.room) and one.record not in self._answers
        ]

    def _hang_up(self) -> None:
        if self._calling:
            self._calling = False
            self._visit.tasks.cancel("patience")
            self._connection.close()

    def connected(self) -> None:
        if not self._calling:
            return
        asked = {one.room: one for one in self._unasked[:MOST_LISTED]}
        listed = self._visit.tasks.expect("list", partial(self._listed, asked))
        self._connection.ask(ListClasses({room: one.token for room, one in asked.items()}), listed)

    def disconnected(self) -> None:
        pass

    def heard(self, push: Push) -> None:
        pass

    def _ask_again(self) -> None:
        self._slow = True
        self._visit.tasks.later("patience", _PATIENCE_MILLISECONDS, self._ask_again)
        self.connected()

    def _listed(self, asked: dict[str, KeptClass], reply: Reply | None) -> None:
        if not (reply and "classes" in reply):
            return
        found = {summary["room"]: summary for summary in reply["classes"]}
        for room, one in asked.items():
            self._answers[one.record] = found.get(room)
            if room in found:
                self._seats.note_class(room, one.token)
        if self._unasked:
            self.connected()
        else:
            self._hang_up()
            self._go_on()

    def _opened(self, copy: Copy) -> None:
        """A file with one class leads straight to it, once the server has said that it has it."""
        names = {record.name for record in copy.records if record.kind is CLASSES}
        found = [one for one in self._seats.classes() if one.record in names and one.token]
        self._bound_for = found[0] if len(found) == 1 and not copy.damaged else None
        self._go_on()

    def _go_on(self) -> None:
        if (one := self._bound_for) and self._answers.get(one.record):
            self._bound_for = None
            self._visit.navigator.go(routes.Room(one.room, one.token))

    def act(self, action: Action) -> None:
        self._asking = None
        match action:
            case _ if isinstance(action, copies.OPENING_ACTIONS):
                copies.act_on_opener(self._opener, action)
            case ShowLinkOf(room):
                self._link_of = "" if room == self._link_of else room
            case LinkIsKept():
                self._seats.note_link_kept(self._link_of)
                self._link_of = ""
            case UseNamesAgain(record):
                old = self._classes[record].names
                names = ClassNames.new(old.title, [*filter(None, old.pupils)])
                self._visit.navigator.go(
                    routes.OpenClass(FIRST_GAME.standard.board, (), names.code)
                )
            case ForgetClasses(records, sure=True):
                for record in records:
                    self._seats.forget_class(record)
            case ForgetClasses():
                self._asking = action
            case NeverMind():
                pass
            case _:
                super().act(action)

    def view(self) -> Region:
        rows: Content
        if self._unasked:
            calling = say("Calling the room server…")
            words = say("Out of touch. Trying to get back…") if self._slow else calling
            rows = tag("p", words, aria_busy="true"), trouble_words(self._connection.trouble)
        else:
            none = say("You have opened no class here. A private link opens one from anywhere.")
            rows = [*self._running(), *self._gone()] or tag("p", none)
        return page(
            "my-classes",
            say("My classes"),
            tag("div", rows, cls="prose", role="status"),
            button(say("New class from a list"), NewListedClass(), picture="new", cls="main"),
            button(say("Open a class"), routes.NewClass(), picture="map"),
            copies.open_button(say("Open a class’s file")),
            copies.what_was_opened(self._opener),
            home_screen_advice(),
        )

    def _running(self) -> list[Markup]:
        found = [
            (one, summary)
            for name, one in self._classes.items()
            if (summary := self._answers.get(name))
        ]
        return [self._card(*both) for both in sorted(found, key=lambda both: -both[1]["expires"])]

    def _card(self, kept: KeptClass, summary: ClassSummary) -> Markup:
        code, pupils, title = kept.room, summary["pupils"], class_title(summary["board"])
        size = say("Round {number}. Pupils: {count}.", number=summary["round"], count=pupils)
        if summary.get("listed"):
            title, size = kept.names.heading, say("Pupils: {count}.", count=pupils)
        facts = [
            size,
            say("Paused.") if summary["paused"] else "",
            say("Kept until {date}.", date=self._clock.in_words(summary["expires"])),
        ]
        heading = tag("h2", f"{code} · {title}")
        showing, link, way_in = (
            code == self._link_of,
            say("Private link"),
            routes.Room(code, kept.token),
        )
        buttons = (
            button(say("Open"), way_in, cls="main", aria_label=f"{say('Open')} {code}"),
            button(link, ShowLinkOf(code), pressed=showing, aria_label=f"{link} {code}"),
        )
        prompt = None if kept.record in self._kept else keep_the_link()
        if showing:
            prompt = private_link(self._addresses.invitation(code), kept.token, kept.names)
        about = tag("div", heading, tag("p", " ".join(facts)))
        return tag("section", about, tag("div", buttons, cls="choices"), prompt, cls="card listed")

    def _gone(self) -> list[Markup]:
        """The classes that cannot be opened from here. Their names are not lost with them."""
        gone = [
            one for name, one in self._classes.items() if one.sorted and not self._answers.get(name)
        ]
        cards = [self._list_card(one) for one in gone if any(one.names.pupils)]
        if nameless := tuple(one.record for one in gone if not any(one.names.pupils)):
            words = say_count(
                "{count} class with no list is no longer on the server.",
                "{count} classes with no list are no longer on the server.",
                len(nameless),
            )
            forget = button(say("Forget"), ForgetClasses(nameless, True))
            cards.append(tag("section", tag("div", words), forget, cls="card listed"))
        return cards

    def _list_card(self, kept: KeptClass) -> Markup:
        count, forget = sum(map(bool, kept.names.pupils)), ForgetClasses((kept.record,))
        why = (
            say("The server no longer has this class. Names kept here: {count}.", count=count)
            if kept.token
            else say("Its private link opens it. Names that were typed here: {count}.", count=count)
        )
        about = tag("div", tag("h2", f"{kept.room} · {kept.names.heading}"), tag("p", why))
        buttons = (
            button(say("New class with these names"), UseNamesAgain(kept.record))
            if kept.token
            else None,
            button(say("Forget"), forget, aria_label=f"{say('Forget')} {kept.room}"),
        )
        asking = None
        if self._asking == forget:
            sure = ForgetClasses(forget.records, True)
            asking = question(say("Remove these names from this browser?"), sure)
        return tag("section", about, tag("div", buttons, cls="choices"), asking, cls="card listed")
