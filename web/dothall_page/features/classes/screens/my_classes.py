"""This screen lists every class in this browser, once the server has said which it still has."""

from itertools import starmap

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say, say_count
from dothall.rooms.replies import ClassSummary
from dothall_page.actions import Action
from dothall_page.features.classes.class_parts import (
    LinkIsKept,
    class_title,
    listed_card,
    private_link,
)
from dothall_page.features.classes.class_status import ClassStatus
from dothall_page.features.classes.routes import MyClassesRoute, NewListedClassRoute
from dothall_page.features.reports.routes import KeptReportRoute
from dothall_page.features.rooms.routes import OpenClassRoute, RoomRoute
from dothall_page.routing import Region, Visit, screen_for
from dothall_page.state.records.teacher import CLASS_MARKS, CLASSES
from dothall_page.state.roles import open_on
from dothall_page.state.room.class_names import ClassNames
from dothall_page.state.room.seats import KeptClass
from dothall_page.storage.copies import Copy
from dothall_page.storage.kinds import Owner
from dothall_page.widgets import copies
from dothall_page.widgets.confirm import AskingScreen, NeedsYes
from dothall_page.widgets.controls import button, home_screen_advice, page


class ShowLinkOf(Action):
    once = True
    room: str


class UseNamesAgain(Action):
    once = True
    record: str


class ForgetClasses(NeedsYes):
    records: tuple[str, ...]


@screen_for(MyClassesRoute)
class MyClassesScreen(AskingScreen):
    has_names = True

    def __init__(self, visit: Visit, route: MyClassesRoute) -> None:
        super().__init__(visit)
        self._part = self._opener = copies.CopyControls(visit, Owner.TEACHER, self._opened)

    def start(self) -> None:
        super().start()
        self._status = ClassStatus(self._visit, self._all_answered)
        self._seats = self._status.seats
        self._link_of = ""
        self._destination: KeptClass | None = None

    def update(self) -> None:
        self._status.update()
        classes = self._status.classes.items()
        self._kept = {name for name, one in classes if self._seats.link_kept(one.room, one.token)}

    def _all_answered(self) -> None:
        if not self._status.running:
            open_on(self._store, "")
        self._go_on()

    def _opened(self, copy: Copy) -> None:
        """Go straight to a file's only class, once the server has said that it has it."""
        names = {record.name for record in copy.records if record.kind is CLASSES}
        found = [one for one in self._seats.classes() if one.record in names and one.token]
        self._destination = found[0] if len(found) == 1 and not copy.damaged else None
        self._go_on()

    def _go_on(self) -> None:
        if (one := self._destination) and self._status.answers.get(one.record):
            self._destination = None
            self._visit.navigator.go(RoomRoute(one.room, one.token))

    def _carry_out(self, action: Action) -> None:
        match action:
            case ShowLinkOf(room):
                self._link_of = "" if room == self._link_of else room
            case LinkIsKept():
                self._seats.note_link_kept(self._link_of)
                self._link_of = ""
            case UseNamesAgain(record):
                old = self._status.classes[record].names
                names = ClassNames.new(old.title, [*filter(None, old.pupils)])
                self._visit.navigator.go(OpenClassRoute(names=names.code))
            case ForgetClasses(records):
                for record in records:
                    self._seats.forget_class(record)
            case _:
                super()._carry_out(action)

    def view(self) -> Region:
        rows: Content = self._status.waiting_words()
        if not self._status.unasked:
            none = say("You have opened no class here. A private link opens one from anywhere.")
            rows = [*starmap(self._card, self._status.found), *self._gone()] or tag("p", none)
        return page(
            "my-classes",
            say("My classes"),
            tag("div", rows, cls="prose", role="status"),
            button(say("New class from a list"), NewListedClassRoute(), picture="new", cls="main"),
            button(say("New class with no list"), OpenClassRoute(), picture="map"),
            copies.open_button(say("Open a class’s file")),
            copies.what_was_opened(self._opener),
            home_screen_advice(),
        )

    def _card(self, kept: KeptClass, summary: ClassSummary) -> Markup:
        code, until = kept.room, self._clock.day_in_words(summary["expires"])
        state = say("Paused.") if summary["paused"] else ""
        facts = (
            say("Pupils: {count}.", count=summary["pupils"]),
            say("This class has ended.") if summary["ended"] else state,
            say("Kept until {date}.", date=until),
        )
        showing, link = code == self._link_of, say("Private link")
        way_in = RoomRoute(code, kept.token)
        buttons = (
            button(say("Open"), way_in, cls="main", aria_label=f"{say('Open')} {code}"),
            button(link, ShowLinkOf(code), pressed=showing, aria_label=f"{link} {code}"),
        )
        advice = say(
            "Keep the private link somewhere safe. A browser can forget a class in a week."
        )
        safe = kept.record in self._kept or summary["ended"]
        prompt = None if safe else tag("p", advice, cls="prompt")
        if showing:
            prompt = private_link(self._addresses.invitation(code), kept.token, kept.names)
        about = tag("h2", title_of(kept, summary)), tag("p", " ".join(facts))
        return listed_card(about, buttons, prompt)

    def _gone(self) -> list[Markup]:
        """Return cards for the classes that cannot be opened from here. Their names are kept."""
        classes, answers = self._status.classes.values(), self._status.answers
        gone = [one for one in classes if one.confirmed and not answers.get(one.record)]
        worth_keeping = [one for one in gone if any(one.names.pupils) or self._has_marks(one)]
        cards = [*map(self._list_card, worth_keeping)]
        if nameless := tuple(one.record for one in gone if one not in worth_keeping):
            words = say_count(
                "{count} class with no list is no longer on the server.",
                "{count} classes with no list are no longer on the server.",
                len(nameless),
            )
            forget = button(say("Forget"), ForgetClasses(nameless, sure=True))
            cards.append(tag("section", tag("div", words), forget, cls="card listed"))
        return cards

    def _has_marks(self, kept: KeptClass) -> bool:
        entries = self._store.contents(CLASS_MARKS, kept.record)
        return any(entry.isdecimal() for entry in entries)

    def _list_card(self, kept: KeptClass) -> Markup:
        count, forget = sum(map(bool, kept.names.pupils)), ForgetClasses((kept.record,))
        why = (
            say("The server no longer has this class. Names kept here: {count}.", count=count)
            if kept.token
            else say("Its private link opens it. Names that were typed here: {count}.", count=count)
        )
        about = tag("h2", f"{kept.room} · {kept.names.heading}"), tag("p", why)
        report = button(say("Its last report"), KeptReportRoute(record=kept.record), cls="main")
        use_again = button(say("New class with these names"), UseNamesAgain(kept.record))
        buttons = (
            report if self._has_marks(kept) else None,
            use_again if kept.token and count else None,
            button(say("Forget"), forget, aria_label=f"{say('Forget')} {kept.room}"),
        )
        words = say("Remove its names and its report from this browser?")
        return listed_card(about, buttons, self._question(forget, words))


def title_of(kept: KeptClass, summary: ClassSummary) -> str:
    """Return a class's code and title. One with no title goes by the game that it is playing."""
    playing = summary["board"] and not (kept.names.title or kept.names.pupils)
    return f"{kept.room} · {class_title(summary['board']) if playing else kept.names.heading}"
