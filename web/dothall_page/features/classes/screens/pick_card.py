"""A pupil who has typed the class's code taps their picture, or types the code on their card."""

from dothall import BadCode
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import phrase, say
from dothall.rooms.names import give_names_in, read_card_code, spoken_name
from dothall.rooms.protocol import NEW_HERE, ListCards
from dothall.rooms.replies import PupilPicture, PupilPictures, Reply
from dothall_page.actions import Action, Choose, Submit
from dothall_page.features.classes.routes import PickCardRoute
from dothall_page.features.rooms.routes import JoinRoute, RoomRoute
from dothall_page.platform.connection import ConnectionListener
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.room.refusals import FINAL_REFUSALS, sentence_for
from dothall_page.widgets.confirm import NeverMind
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import TextBox
from dothall_page.widgets.portraits import portrait

_RETRY_MILLISECONDS = 4000


class JoinWithCard(Action):
    once = True
    #: This is a card, as `protocol.Join` takes it.
    card: str


@screen_for(PickCardRoute)
class PickCardScreen(Screen, ConnectionListener):
    #: The screen asks this, and Back leads there if not to the screen before.
    _asking = phrase("Who are you?")
    _back: Action | None = None

    def __init__(self, visit: Visit, route: PickCardRoute) -> None:
        super().__init__(visit)
        self._code, self._connection = route.room, visit.shared.device.connection
        self._part = self._box = TextBox(self._join, in_threes(route.typed))
        #: This is None until the server has answered, and a sentence if it will not show them.
        self._pictures: PupilPictures | str | None = None

    def start(self) -> None:
        self._picked: PupilPicture | None = None
        self._visit.at_the_end(self._connection.close)
        self._visit.at_the_end(lambda: give_names_in(""))
        self._connection.open(self)

    def connected(self) -> None:
        self._connection.ask(ListCards(self._code), self._visit.jobs.expect("list", self._listed))

    def _listed(self, reply: Reply | None) -> None:
        why = reply["error"] if reply and "error" in reply else None
        if reply and "pictures" in reply:
            self._pictures = reply
            give_names_in(reply["language"])
            return
        if why == "too-many-guesses":
            self._pictures = sentence_for(why)
        elif why and why in FINAL_REFUSALS:
            self._visit.navigator.replace(JoinRoute(self._code, sentence_for(why)))
            return
        self._visit.jobs.later("look", _RETRY_MILLISECONDS, self.connected)

    def act(self, action: Action) -> None:
        match action:
            case Choose(_, member) if isinstance(self._pictures, dict):
                pictures = self._pictures["pictures"]
                self._picked = next(one for one in pictures if str(one["member"]) == member)
            case JoinWithCard(card):
                self._visit.navigator.replace(RoomRoute(self._code, card=card))
            case NeverMind():
                self._picked = None
            case _:
                super().act(action)

    def _join(self, text: str) -> None:
        if not (card := read_card_code(text)):
            raise BadCode(say("A card’s code has nine letters and numbers. Check it again."))
        self.act(JoinWithCard(card))

    def view(self) -> Region:
        if picked := self._picked:
            asking = tag("h2", say("Are you {name}?", name=spoken_name(picked["name"])))
            yes = button(say("Yes"), JoinWithCard(str(picked["member"])), cls="main")
            answers = tag("div", yes, button(say("No"), NeverMind()), cls="covers alike")
            sure = portrait(picked["name"]), asking, answers
            return page("is-it-you", say(self._asking), sure, back=NeverMind())
        label = say("The code on your card")
        box = self._box.view(label, autocapitalize="characters", autocorrect="off", maxlength=20)
        by_card = tag("div", box, button(say("Go in"), Submit(), cls="main"), cls="card by-card")
        return page(
            "pick-card",
            say(self._asking),
            self._advice(),
            by_card,
            self._by_picture(),
            back=self._back,
        )

    def _advice(self) -> Content:
        return None

    def _by_picture(self) -> Content:
        if not isinstance(self._pictures, dict):
            words = self._pictures or say("Calling the room server…")
            return tag("p", words, aria_busy=None if self._pictures else "true")
        # Each animal's pictures go together, since the list's order would give away names.
        pictures = self._pictures["pictures"]
        in_order = sorted(pictures, key=lambda one: (one["name"] % 10, one["name"]))
        new = button(say("I am new here"), JoinWithCard(NEW_HERE), picture="new")
        return (
            new if self._pictures["takes_newcomers"] else None,
            tag("h2", say("No card? Tap your picture.")) if in_order else None,
            tag("div", map(_picture, in_order), cls="learners"),
        )


def in_threes(code: str) -> str:
    """Write a card's code so that it is easy to copy."""
    return " ".join(code[start : start + 3] for start in range(0, len(code), 3))


def _picture(picture: PupilPicture) -> Markup:
    words = portrait(picture["name"]), tag("b", spoken_name(picture["name"]))
    return button(words, Choose("card", str(picture["member"])), cls="learner")
