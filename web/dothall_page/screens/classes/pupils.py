"""The class list, with its cards, its private link and its file."""

from dataclasses import dataclass

from dothall.markup import Content, Markup, tag
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import Person
from dothall.slices import Work
from dothall.words import say
from dothall_page.actions import Action, Download, PrintPage
from dothall_page.routes import lessons
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.classes.teaching import TeachingScreen
from dothall_page.screens.screen import Visit
from dothall_page.state.records.teacher import CLASSES, LESSONS
from dothall_page.state.room.session import Session
from dothall_page.state.saving_copies import Copies
from dothall_page.state.settings import Settings
from dothall_page.storage.copies import Copy, Record, records_of
from dothall_page.storage.kinds import Owner, to_json
from dothall_page.storage.store import Store
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.names_switch import names_switch
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.qr import qr_svg
from dothall_page.widgets.questions import NeverMind, question
from dothall_page.widgets.reach import local_warning
from dothall_page.widgets.regions import Region
from dothall_page.widgets.rooms import LinkIsKept, private_link


class ShowClassLink(Action):
    once = True


@dataclass(frozen=True)
class LockPictures(Action):
    once = True
    on: bool


@dataclass(frozen=True)
class EndListedClass(Action):
    once = True
    sure: bool = False


class PupilsScreen(TeachingScreen):
    def __init__(
        self,
        visit: Visit,
        session: Session,
        settings: Settings,
        addresses: Addresses,
        store: Store,
        copies: Copies,
    ) -> None:
        super().__init__(visit, session, settings)
        self._addresses, self._store, self._copies = addresses, store, copies

    def start(self) -> None:
        self._opened: Action | None = None

    def act(self, action: Action) -> None:
        session, ticket = self._session, self._session.ticket
        opened, self._opened = self._opened, None
        match action:
            case Download():
                whole = to_json(ticket.names.entries | {"token": [0, ticket.token]})
                # Her own lessons go with it, since the class may have been set any of them.
                records = [
                    Record(CLASSES, ticket.record, whole),
                    *records_of(self._store, [LESSONS]),
                ]
                self._copies.save_file(
                    f"dothall-class-{ticket.code}.json", Copy(Owner.TEACHER, records)
                )
                self._visit.tell(
                    say("That file controls the class and holds its names. Keep it safe.")
                )
                self.act(LinkIsKept())
            case LinkIsKept():
                if not ticket.borrowed:
                    ticket.note_link_kept()
            case LockPictures(on):
                session.ask(protocol.Lock(on))
            case EndListedClass(sure=True):
                session.ask(protocol.End())
            case EndListedClass() | ShowClassLink():
                self._opened = None if action == opened else action
            case NeverMind():
                pass
            case _:
                super().act(action)

    def view(self) -> Region:
        session, view = self._session, self._session.view
        code, locked = session.code, "locked" in view and view["locked"]
        controls = (
            button(say("Print the cards"), lessons.ClassCards(code), picture="print", cls="main"),
            button(say("Save the class’s file"), Download(), picture="out"),
            button(say("Private link"), ShowClassLink(), pressed=self._opened == ShowClassLink()),
            button(say("Add pupils"), lessons.AddPupils(code), picture="new"),
            button(say("Cards only, no tapping"), LockPictures(not locked), pressed=bool(locked)),
        )
        link = private_link(
            self._addresses.invitation(code), session.ticket.token, session.ticket.names
        )
        ending: Content = button(say("End the class"), EndListedClass())
        if self._opened == EndListedClass():
            ending = question(say("End the class, and delete its results?"), EndListedClass(True))
        lost = tag(
            "p",
            say(
                "This browser lacks some names. The class’s latest file or private link brings "
                "them back."
            ),
            cls="prompt",
        )
        return page(
            "class-pupils",
            say("Pupils and cards"),
            tag("div", controls, cls="choices"),
            link if self._opened == ShowClassLink() else None,
            None if all(session.ticket.names.name_of(p["member"]) for p in self._pupils) else lost,
            tag("div", map(self._tile, self._pupils), cls="pupils tiles"),
            tag("p", say("The class is kept until 120 days after it was last used.")),
            ending,
            corner=names_switch(self._named),
        )

    def _tile(self, pupil: Person) -> Markup:
        alias = tag("small", spoken_name(pupil["name"])) if self._name_of(pupil) else None
        words = portrait(pupil["name"]), tag("span", tag("b", self._called(pupil)), " ", alias)
        return button(words, lessons.ClassPupil(self._session.code, pupil["member"]))


class CardsScreen(TeachingScreen):
    """Printed by the browser, which has a font for every child's name."""

    def __init__(
        self, visit: Visit, session: Session, settings: Settings, addresses: Addresses, only: int
    ) -> None:
        """`only` is a member, or 0 for them all."""
        super().__init__(visit, session, settings)
        self._addresses, self._only = addresses, only
        self._codes: dict[int, Markup] | None = None

    def start(self) -> None:
        self._secrets: dict[int, str] | None = None

    def update(self) -> None:
        """A card can be replaced, or a pupil added, from another tab."""
        cards = ((int(member), card) for member, card in self._roll["cards"].items())
        secrets = {member: card["secret"] for member, card in cards if self._only in (0, member)}
        if secrets != self._secrets:
            self._secrets, self._codes = secrets, None
            self._visit.tasks.work("codes", self._make_codes(secrets), self._made)

    def _make_codes(self, secrets: dict[int, str]) -> Work[dict[int, Markup]]:
        codes, invitation = {}, self._addresses.invitation(self._session.code)
        for member, secret in secrets.items():
            codes[member] = qr_svg(f"{invitation}#card={member}-{secret}", say("QR code"))
            yield
        return codes

    def _made(self, codes: dict[int, Markup]) -> None:
        self._codes = codes

    def view(self) -> Region:
        cards: Content = tag("p", say("Working it out…"), aria_busy="true")
        if self._codes is not None:
            pupils = (pupil for pupil in self._pupils if pupil["member"] in self._codes)
            cards = tag("div", map(self._card, pupils), cls="pupil-cards")
        printing = button(
            say("Print"), PrintPage(), picture="print", cls="main", enabled=self._codes is not None
        )
        warning = tag(
            "p",
            say("A card lets anyone in as its pupil, so keep these off the projector."),
            cls="prompt",
        )
        return page(
            "class-cards",
            say("Cards"),
            printing,
            local_warning(str(self._addresses.site)),
            warning,
            None if self._named else tag("p", say("Names are hidden."), cls="prompt"),
            cards,
            corner=names_switch(self._named),
        )

    def _card(self, pupil: Person) -> Markup:
        site = str(self._addresses.site).partition("//")[2].removesuffix("/")
        words = (
            portrait(pupil["name"]),
            tag("b", spoken_name(pupil["name"])),
            tag("span", self._name_of(pupil)),
            tag("small", site),
            tag("small", f"{say('Room code')}: ", tag("b", self._session.code)),
        )
        return tag(
            "section", tag("div", words), (self._codes or {}).get(pupil["member"]), cls="pupil-card"
        )
