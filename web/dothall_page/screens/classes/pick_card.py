"""A pupil who has typed the class's code taps their picture."""

from dothall.markup import Content, Markup, tag
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import ListCards
from dothall.rooms.replies import Picture, Push, Reply
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Choose
from dothall_page.platform.connection import Connection
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.room.refusals import LAST_WORDS, sentence_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.questions import NeverMind
from dothall_page.widgets.regions import Region

# So that a picture which the teacher has freed comes back by itself.
_LOOK_MILLISECONDS = 4000


class ThatIsMe(Action):
    once = True


class PickCardScreen(Screen):
    def __init__(self, visit: Visit, code: str, connection: Connection) -> None:
        self._visit, self._code, self._connection = visit, code, connection
        #: None until the server has answered.
        self._pictures: list[Picture] | None = None

    def start(self) -> None:
        self._picked: Picture | None = None
        self._visit.at_the_end(self._connection.close)
        self._connection.open(self)

    def connected(self) -> None:
        self._connection.ask(ListCards(self._code), self._visit.tasks.expect("list", self._listed))

    def disconnected(self) -> None:
        pass

    def heard(self, push: Push) -> None:
        pass

    def _listed(self, reply: Reply | None) -> None:
        self._visit.tasks.later("look", _LOOK_MILLISECONDS, self.connected)
        if reply and "pictures" in reply:
            self._pictures = reply["pictures"]
        elif reply and "error" in reply and reply["error"] in LAST_WORDS:
            self._visit.navigator.replace(routes.Join(self._code, sentence_for(reply["error"])))

    def act(self, action: Action) -> None:
        match action:
            case Choose(_, member):
                self._picked = next(
                    one for one in self._pictures or () if str(one["member"]) == member
                )
                if self._picked["taken"]:
                    self._picked = None
                    self._visit.tell(sentence_for("card-taken"))
            case ThatIsMe() if self._picked:
                self._visit.navigator.replace(
                    routes.Room(self._code, card=str(self._picked["member"]))
                )
            case NeverMind():
                self._picked = None
            case _:
                super().act(action)

    def view(self) -> Region:
        if picked := self._picked:
            asking = tag("h2", say("Are you {name}?", name=spoken_name(picked["name"])))
            answers = button(say("Yes"), ThatIsMe(), cls="main"), button(say("No"), NeverMind())
            sure = portrait(picked["name"]), asking, tag("div", answers, cls="covers alike")
            return page("is-it-you", say("Tap your picture."), sure, back=NeverMind())
        pictures: Content = tag("p", say("Calling the room server…"), aria_busy="true")
        if self._pictures is not None:
            # Animals together, and not in the register's order.
            in_order = sorted(self._pictures, key=lambda one: (one["name"] % 10, one["name"]))
            pictures = tag("div", map(_picture, in_order), cls="learners")
        return page("pick-card", say("Tap your picture."), pictures)


def _picture(picture: Picture) -> Markup:
    taken = (" ", tag("small", say("taken"))) if picture["taken"] else None
    words = portrait(picture["name"]), tag("b", spoken_name(picture["name"])), taken
    style = "learner taken" if taken else "learner"
    return button(words, Choose("card", str(picture["member"])), cls=style)
