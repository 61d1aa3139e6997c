"""Taking a child's stars to another tablet, in a link's fragment, which no server sees."""

from dataclasses import dataclass

from dothall import BadCode
from dothall.markup import Content, tag
from dothall.registry import FIRST_GAME
from dothall.words import say, say_count
from dothall_page import routes
from dothall_page.actions import Action, Submit, Typed
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.learners import PICTURES
from dothall_page.state.progress import stars_in
from dothall_page.state.progress_code import Luggage, read_code, write_code
from dothall_page.state.shared_tablet import NOT_SAVING, SharedTablet
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import copy_field, field, text_field
from dothall_page.widgets.qr import qr_svg
from dothall_page.widgets.reach import local_warning
from dothall_page.widgets.regions import Region

# The largest QR code holds a little more.
_MOST_LETTERS = 2900


class TypedStars(Typed):
    pass


@dataclass(frozen=True)
class AddStars(Action):
    once = True
    #: The learner who gets them; None for a new one.
    id: str | None


def _owner(luggage: Luggage) -> Content:
    stars = say_count("{count} star", "{count} stars", stars_in(luggage.progress))
    words = tag("div", tag("h2", say(PICTURES[luggage.picture])), tag("p", stars))
    return tag("div", art(f"me-{luggage.picture}"), words, cls="intro")


class MoveOutScreen(Screen):
    def __init__(self, tablet: SharedTablet, addresses: Addresses) -> None:
        self._tablet, self._addresses = tablet, addresses

    def view(self) -> Region:
        saves = self._tablet.saves
        luggage = Luggage(self._tablet.learners.picture, saves.progress, saves.settings)
        stars = write_code(luggage)
        link = self._addresses.shared(routes.MoveIn(stars), {})
        code: Content = tag("p", say("That is too much for a QR code. Send the link instead."))
        if not link:
            code = tag("p", say("On the other one, choose “Bring my stars”, and paste this code."))
        elif len(link) <= _MOST_LETTERS:
            code = (
                tag("p", say("Point the other tablet’s camera at this.")),
                qr_svg(link, say("QR code")),
            )
        box = copy_field(say("Link") if link else say("Link or code"), "link", link or stars)
        ways = tag("div", code, box, cls="preview-side"), local_warning(link)
        note = tag("p", say("Your stars stay here too. Saved games do not travel."))
        return page("move-out", say("Take my stars to another tablet"), _owner(luggage), ways, note)


class MoveInScreen(Screen):
    def __init__(self, visit: Visit, code: str, tablet: SharedTablet) -> None:
        self._visit, self._tablet = visit, tablet
        self._typed = self._problem = ""
        self._luggage: Luggage | None = None
        if code:
            self._open(code)

    def _open(self, text: str) -> None:
        try:
            self._luggage = read_code(text)
        except BadCode as error:
            self._problem = str(error)

    def update(self) -> None:
        self._vacant = self._tablet.vacant

    def act(self, action: Action) -> None:
        match action:
            case TypedStars(text):
                self._typed, self._problem = text, ""
            case Submit():
                self._open(self._typed)
            case AddStars(id) if self._luggage:
                self._add(self._luggage, id)
            case _:
                super().act(action)

    def _add(self, luggage: Luggage, id: str | None) -> None:
        tablet = self._tablet
        done = (
            tablet.welcome(self._new_picture(luggage), luggage.settings)
            if id is None
            else tablet.hand_to(id)
        )
        if not done:
            self._visit.tell(say(NOT_SAVING))
            return
        tablet.saves.earn(luggage.progress)
        game = tablet.games.pinned or FIRST_GAME
        self._visit.navigator.replace(routes.Map(game.name), say("Your stars have arrived."))

    def _new_picture(self, luggage: Luggage) -> str:
        """Their own, unless someone here has it. Empty if none is left."""
        free = PICTURES if self._vacant else self._tablet.learners.free_pictures
        return luggage.picture if luggage.picture in free else next(iter(free), "")

    def view(self) -> Region:
        title, luggage = say("Bring my stars from another tablet"), self._luggage
        if not luggage:
            return page(
                "move-in",
                title,
                tag(
                    "p",
                    say(
                        "On the other tablet, tap your picture and then “{button}”.",
                        button=say("Take my stars to another tablet"),
                    ),
                ),
                tag(
                    "p", say("Scan its QR code with this tablet’s camera, or paste its link here.")
                ),
                text_field(say("Link"), TypedStars, self._typed, self._problem),
                button(say("OK"), Submit(), cls="main"),
            )
        here = {} if self._vacant else self._tablet.learners.pictures
        mine = [
            button((art(f"me-{one}"), say(PICTURES[one])), AddStars(id)) for id, one in here.items()
        ]
        picture = self._new_picture(luggage)
        new = picture and button(
            say("Add me as a new player: {name}", name=say(PICTURES[picture])),
            AddStars(None),
            cls="main",
        )
        why = None
        if not picture:
            why = say("This tablet has no room for another player.")
        elif picture != luggage.picture:
            why = say(
                "Someone here is {name} already. If it is you, tap it below.",
                name=say(PICTURES[luggage.picture]),
            )
        return page(
            "move-in",
            title,
            _owner(luggage),
            tag("p", why) if why else None,
            new,
            field(say("I am here already"), mine) if mine else None,
        )
