"""This screen shows the cards that let pupils in, ready to print."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.pausable import Pausable
from dothall.core.words import say
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import KeepPlaces
from dothall.rooms.views import Person
from dothall_page.actions import PrintPage
from dothall_page.features.classes.routes import InTeachersClass
from dothall_page.features.classes.screens.pick_card import in_threes
from dothall_page.features.classes.teaching_screen import TeachingScreen
from dothall_page.routing import Region, Visit, screen_for
from dothall_page.state.spreadsheet import for_pasting
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.qr import qr_svg


class ClassCardsRoute(InTeachersClass):
    #: With no member, the screen shows the whole class's cards.
    member: int = 0


@screen_for(ClassCardsRoute)
class ClassCardsScreen(TeachingScreen):
    """The browser prints the cards, since it has a font for every child's name."""

    def __init__(self, visit: Visit, route: ClassCardsRoute) -> None:
        super().__init__(visit)
        self._only = route.member
        self._qr_codes: dict[int, Markup] = {}

    def start(self) -> None:
        self._secrets: dict[int, str] | None = None
        self._as_text = False

    def cannot_print(self) -> None:
        self._as_text = True

    def update(self) -> None:
        """Make the QR codes again if a card is replaced or a pupil added, even from another tab."""
        cards = ((int(member), card) for member, card in self._roll["cards"].items())
        secrets = {member: card["secret"] for member, card in cards if self._only in (0, member)}
        if secrets != self._secrets:
            self._secrets, self._qr_codes = secrets, {}
            if not self._roll["listed"]:
                self._session.ask(KeepPlaces())
            self._visit.jobs.work("codes", self._make_codes(secrets), self._qr_codes.update)

    def _make_codes(self, secrets: dict[int, str]) -> Pausable[dict[int, Markup]]:
        codes, invitation = {}, self._addresses.invitation(self._session.code)
        for member, secret in secrets.items():
            codes[member] = qr_svg(f"{invitation}#card={member}-{secret}", say("QR code"))
            yield
        return codes

    def view(self) -> Region:
        cards: Content = tag("p", say("Working it out…"), aria_busy="true")
        if ready := "codes" not in self._visit.jobs:
            pupils = (pupil for pupil in self._pupils if pupil["member"] in self._qr_codes)
            cards = tag("div", map(self._card, pupils), cls="pupil-cards")
        printing = button(say("Print"), PrintPage(), picture="print", cls="main", enabled=ready)
        warning = say("A card lets anyone in as its pupil, so keep these off the projector.")
        return page(
            "class-cards",
            say("Cards"),
            printing,
            self._text_of_cards() if self._as_text else None,
            local_warning(str(self._addresses.site)),
            tag("p", warning, cls="prompt"),
            None if self._names_shown else tag("p", say("Names are hidden."), cls="prompt"),
            cards,
            corner=names_switch(self._names_shown),
        )

    def _text_of_cards(self) -> Markup:
        """Give each card as a row, with all that a pupil needs to join by typing."""
        heading = say("Name"), say("Pupil"), say("Link"), say("Room code"), say("Your code")
        rows = (self._words_on(one) for one in self._pupils if one["member"] in self._qr_codes)
        label = say("Copy this into a spreadsheet, and print that:")
        return copy_field(label, "cards-as-text", for_pasting([heading, *rows], "."))

    def _words_on(self, pupil: Person) -> tuple[str, str, str, str, str]:
        site = str(self._addresses.site).partition("//")[2].removesuffix("/")
        own = in_threes(self._roll["cards"][str(pupil["member"])]["code"])
        return self._name_of(pupil), spoken_name(pupil["name"]), site, self._session.code, own

    def _card(self, pupil: Person) -> Markup:
        name, alias, site, room, own = self._words_on(pupil)
        words = (
            portrait(pupil["name"]),
            tag("b", alias),
            tag("span", name),
            tag("small", site),
            tag("small", f"{say('Room code')}: ", tag("b", room)),
            tag("small", f"{say('Your code')}: ", tag("b", own)),
        )
        return tag("section", tag("div", words), self._qr_codes[pupil["member"]], cls="pupil-card")
