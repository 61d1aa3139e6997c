"""Taking a child's stars to another tablet, in a link's fragment, which no server sees."""

from dataclasses import dataclass

from dothall import BadCode
from dothall.core.markup import Content, tag
from dothall.core.words import phrase, say, say_count
from dothall.registry import FIRST_GAME
from dothall_page import routes
from dothall_page.actions import Action, SaveCopy, Submit, Typed
from dothall_page.features.learners.stars_code import Luggage, read_code, write_code
from dothall_page.routing.addresses import Addresses
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen, Visit
from dothall_page.state.learners import PICTURES
from dothall_page.state.opening_copies import CopyOpener
from dothall_page.state.progress import stars_in
from dothall_page.state.shared_tablet import SharedTablet
from dothall_page.storage.kinds import Owner
from dothall_page.widgets import copies
from dothall_page.widgets.confirm import NeverMind, question
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import copy_field, field, text_field
from dothall_page.widgets.link_warnings import local_warning
from dothall_page.widgets.qr import qr_svg

# The largest QR code holds a little more.
_MOST_LETTERS = 2900
_ONLY_STARS = phrase(
    "A QR code holds only stars and settings. Games, lesson work, pit games and maps need a file."
)


class TypedStars(Typed):
    pass


@dataclass(frozen=True)
class AddStars(Action):
    once = True
    #: The learner who gets them; None for a new one.
    id: str | None
    sure: bool = False


class UndoStars(Action):
    once = True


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
        whole = button(say("Save it all as a file"), SaveCopy(), picture="down")
        return page(
            "move-out",
            say("Take my stars to another tablet"),
            _owner(luggage),
            tag("div", tag("p", say(_ONLY_STARS)), whole, cls="prompt"),
            ways,
            tag("p", say("Your stars stay here too.")),
        )


class MoveInScreen(Screen):
    def __init__(self, visit: Visit, code: str, tablet: SharedTablet) -> None:
        self._visit, self._tablet = visit, tablet
        self._typed = self._problem = ""
        self._luggage: Luggage | None = None
        self._asking: AddStars | None = None
        self._arrived = False
        self._opener = CopyOpener(Owner.LEARNER, tablet, visit.tasks)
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
        self._asking = None
        match action:
            case TypedStars(text):
                self._typed, self._problem = text, ""
            case Submit():
                self._open(self._typed)
            case AddStars(id, sure=False) if id is not None:
                self._asking = AddStars(id, True)
            case AddStars(id) if self._luggage:
                self._add(self._luggage, id)
            case UndoStars():
                self._opener.undo()
                self._opener.clear()
                self._tablet.saves.take_back_stars()
                self._arrived = False
                self._visit.tell(say("Those stars have been taken back."))
            case _ if isinstance(action, copies.OPENING_ACTIONS):
                copies.act_on_opener(self._opener, action)
            case NeverMind():
                pass
            case _:
                super().act(action)

    def _add(self, luggage: Luggage, id: str | None) -> None:
        tablet = self._tablet
        if id is None:
            tablet.welcome(self._new_picture(luggage), luggage.settings)
            tablet.saves.earn(luggage.progress)
        else:
            tablet.hand_to(id)
            tablet.saves.bring_stars(luggage.progress)
        self._arrived = True

    @property
    def route(self) -> routes.Route | None:
        """Once the stars are here, a reload does not offer to add them again."""
        return self._map if self._arrived else None

    @property
    def _map(self) -> routes.Route:
        return routes.Map((self._tablet.games.pinned or FIRST_GAME).name)

    def _new_picture(self, luggage: Luggage) -> str:
        """Their own, unless someone here has it. Empty if none is left."""
        free = PICTURES if self._vacant else self._tablet.learners.free_pictures
        return luggage.picture if luggage.picture in free else next(iter(free), "")

    def view(self) -> Region:
        title, luggage = say("Bring my stars from another tablet"), self._luggage
        if self._arrived:
            return page(
                "move-in", say("Your stars have arrived."), self._afterwards(), back=self._map
            )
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
                tag("p", say(_ONLY_STARS)),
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
            self._question(self._asking) if self._asking else None,
            tag("p", say(_ONLY_STARS)),
        )

    def _question(self, yes: AddStars) -> Content:
        id = yes.id or ""
        words = say(
            "{name} has {stars} on this tablet. Is that really you, and not another child?",
            name=say(PICTURES[self._tablet.learners.pictures.get(id, "fish")]),
            stars=say_count("{count} star", "{count} stars", self._tablet.stars_of(id)),
        )
        return question(words, yes)

    def _afterwards(self) -> Content:
        tablet = self._tablet
        owner = _owner(Luggage(tablet.learners.picture, tablet.saves.progress, {}))
        how = say(
            "On the other tablet, tap “{button}”. Then open that file here.",
            button=say("Save it all as a file"),
        )
        rest = tag("p", say(_ONLY_STARS), " ", how), copies.open_button(say("Import"))
        return (
            owner,
            button(say("Play!"), self._map, picture="play", cls="main"),
            tag("div", rest, cls="prompt"),
            copies.what_was_opened(self._opener),
            tag(
                "div", button(say("Not my stars: undo"), UndoStars(), picture="undo"), cls="choices"
            )
            if tablet.saves.brought_stars
            else None,
        )
