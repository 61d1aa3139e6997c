"""What a teacher can do for one pupil."""

from dothall.core.markup import Content, tag
from dothall.core.words import LANGUAGES, say
from dothall.importing.roster import LONGEST_NAME
from dothall.lessons.reading import read_lesson
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.replies import RoomReply
from dothall.rooms.views import Person, no_support
from dothall_page.actions import Action, Choose, Submit, Typed
from dothall_page.features.classes.routes import InTeachersClass
from dothall_page.features.classes.screens.class_cards import ClassCardsRoute
from dothall_page.features.classes.teaching_screen import ERASING_A_PUPIL, TeachingScreen
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen, Visit, screen_for
from dothall_page.state.room.class_commands import pupils_of
from dothall_page.widgets.confirm import NeverMind, question
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import choice_field, field, text_field
from dothall_page.widgets.names_switch import names_switch
from dothall_page.widgets.portraits import portrait


class TypedPupilName(Typed):
    pass


class FreeTheCard(Action):
    once = True


class ReplaceTheCard(Action):
    once = True
    sure: bool = False


class StartPupilAgain(Action):
    once = True
    number: int
    sure: bool = False


class RemoveThePupil(Action):
    once = True
    sure: bool = False


class EraseThePupil(Action):
    once = True
    sure: bool = False


class ClassPupilRoute(InTeachersClass):
    member: int = 0


@screen_for(ClassPupilRoute)
def open_pupil(visit: Visit, route: ClassPupilRoute) -> Screen | None:
    pupil = next((one for one in pupils_of(visit.session) if one["member"] == route.member), None)
    return ClassPupilScreen(visit, pupil) if pupil else None


class ClassPupilScreen(TeachingScreen):
    def __init__(self, visit: Visit, pupil: Person) -> None:
        super().__init__(visit)
        self._pupil, self._member = pupil, pupil["member"]

    def start(self) -> None:
        self._asking: Action | None = None
        #: While names were hidden, and so it is shown even so.
        self._chose_a_version = False
        #: The pupil has been taken off the roll, here or in another tab.
        self._gone = False

    def update(self) -> None:
        self._chose_a_version &= not self._names_shown
        if str(self._member) not in self._roll["cards"] and not self._gone:
            self._gone = True
            self._visit.jobs.later("gone", 0, self._visit.navigator.back)

    def act(self, action: Action) -> None:
        ask, credentials, member = self._session.ask, self._session.credentials, self._member
        self._asking = None
        match action:
            case Choose(name, value):
                self._chose_a_version |= name == "shift"
                chosen = self._support | {name: value}
                ask(
                    protocol.SetSupport(
                        member, int(chosen["shift"]), chosen["language"], chosen["reading"] == "on"
                    )
                )
            case TypedPupilName(text):
                name = "".join(filter(str.isprintable, text))[:LONGEST_NAME]
                credentials.change_names({str(member): name})
            case FreeTheCard():
                ask(protocol.FreeCard(member))
            case ReplaceTheCard(sure=True):
                ask(protocol.ReplaceCard(member), self._visit.jobs.expect("card", self._replaced))
            case StartPupilAgain(number, sure=True):
                ask(protocol.Restart(member, number))
            case RemoveThePupil(sure=True):
                ask(protocol.Remove(member))
            case EraseThePupil(sure=True):
                ask(protocol.ErasePupil(member))
            case ReplaceTheCard() | StartPupilAgain() | RemoveThePupil() | EraseThePupil():
                self._asking = action
            case NeverMind() | Submit():
                pass
            case _:
                super().act(action)

    def _replaced(self, answer: RoomReply | str) -> None:
        if isinstance(answer, str):
            self._visit.tell(answer)
            return
        self._visit.navigator.go(self._their_card, say("Print this new card."))

    @property
    def _their_card(self) -> ClassCardsRoute:
        return ClassCardsRoute(self._session.code, self._member)

    @property
    def _support(self) -> dict[str, str]:
        support = self._roll["supports"].get(str(self._member), no_support())
        reading = "on" if support["reading"] else "off"
        return {"shift": str(support["shift"]), "language": support["language"], "reading": reading}

    def view(self) -> Region:
        pupil, support = self._pupil, self._support
        versions = {"-1": say("Easier"), "0": say("As set"), "1": say("Harder")}
        # Like a name, it is not for the whole room to read.
        version = support["shift"] if self._names_shown or self._chose_a_version else ""
        card = self._roll["cards"].get(str(self._member))
        held = bool(card and card["held"])
        about_the_card = (
            say("It signs out every tablet that has it.") if held else say("No tablet has it.")
        )
        name = self._session.credentials.names.name_of(self._member)
        fields = (
            choice_field(say("Version"), "shift", version, versions),
            None
            if version
            else tag("p", tag("small", say("Turn Names on to see which they have."))),
            choice_field(
                say("Language"),
                "language",
                support["language"],
                {"": say("Their own"), **LANGUAGES},
            ),
            choice_field(
                say("Read aloud"),
                "reading",
                support["reading"],
                {"off": say("Their own"), "on": say("On")},
            ),
            field(
                say("Card"),
                button(say("Free the card"), FreeTheCard(), enabled=held),
                tag("small", about_the_card),
            ),
            self._lost_card(),
            self._restarts(),
            text_field(say("Name"), TypedPupilName, name, maxlength=LONGEST_NAME)
            if self._names_shown
            else field(say("Name"), tag("small", say("Names are hidden."))),
        )
        who = tag(
            "div", portrait(pupil["name"]), tag("h2", spoken_name(pupil["name"])), cls="intro"
        )
        return page(
            "class-pupil",
            self._label_of(pupil),
            who,
            tag("div", fields, cls="form"),
            self._removal(),
            corner=names_switch(self._names_shown),
        )

    def _removal(self) -> Content:
        if self._asking == RemoveThePupil():
            words = say(
                "Their card will stop working, and they leave the report. You can undo this for "
                "30 days."
            )
            return question(words, RemoveThePupil(True))
        if self._asking == EraseThePupil():
            return question(say(ERASING_A_PUPIL), EraseThePupil(True))
        ways = (
            button(say("Remove"), RemoveThePupil()),
            button(say("Erase for good"), EraseThePupil()),
        )
        return tag("div", ways, cls="choices")

    def _lost_card(self) -> Content:
        if self._asking == ReplaceTheCard():
            words = say("The old card will stop working. Their work is kept. Go on?")
            return question(words, ReplaceTheCard(True))
        return field(
            say("Lost card"),
            button(say("Print it again"), self._their_card),
            button(say("Replace the card"), ReplaceTheCard()),
        )

    def _restarts(self) -> Content:
        """For work that another child did on this card."""
        if isinstance(self._asking, StartPupilAgain):
            sure = StartPupilAgain(self._asking.number, True)
            return question(
                say("Set their work on that lesson aside? You can undo this for 30 days."), sure
            )
        begun = [
            button(read_lesson(one["lesson"]).heading, StartPupilAgain(one["number"]))
            for one in self._roll["assignments"].values()
            if one["mode"] != "closed" and one["progress"].get(str(self._member))
        ]
        return field(say("Start again"), begun) if begun else None
