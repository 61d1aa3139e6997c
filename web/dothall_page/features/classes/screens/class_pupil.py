"""The teacher changes one pupil's settings, card and name here, or removes them."""

from dothall.core.markup import Content, tag
from dothall.core.words import LANGUAGES, say
from dothall.importing.grid import LONGEST_NAME
from dothall.lessons.reading import read_lesson
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.replies import RoomReply
from dothall.rooms.views import Person, no_support
from dothall_page.actions import Action, Choose, Submit, Typed
from dothall_page.features.classes.routes import InTeachersClass, PupilWorkRoute
from dothall_page.features.classes.screens.class_cards import ClassCardsRoute
from dothall_page.features.classes.teaching_screen import TeachingScreen, send
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.widgets.confirm import NeedsYes
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.fields import choice_field, field, text_field
from dothall_page.widgets.portraits import portrait


class ReplaceTheCard(NeedsYes):
    pass


class StartPupilAgain(NeedsYes):
    number: int


class ClassPupilRoute(InTeachersClass):
    member: int = 0

    def takes_the_place_of(self, other: Route) -> bool:
        return isinstance(other, PupilWorkRoute)


@screen_for(ClassPupilRoute)
def open_pupil(visit: Visit, route: ClassPupilRoute) -> Screen | None:
    pupil = next((one for one in visit.session.pupils if one["member"] == route.member), None)
    return ClassPupilScreen(visit, pupil) if pupil else None


class ClassPupilScreen(TeachingScreen):
    def __init__(self, visit: Visit, pupil: Person) -> None:
        super().__init__(visit)
        self._pupil, self._member = pupil, pupil["member"]

    def start(self) -> None:
        super().start()
        #: Whether she chose a version while names were hidden, in which case it is shown even so.
        self._chose_a_version = False
        #: Whether the pupil has been taken out of the class, here or in another tab.
        self._gone = False

    def update(self) -> None:
        self._chose_a_version &= not self._names_shown
        if str(self._member) not in self._roll["cards"] and not self._gone:
            self._gone = True
            self._visit.jobs.later("gone", 0, self._visit.navigator.back)

    def _carry_out(self, action: Action) -> None:
        ask, member = self._session.ask, self._member
        match action:
            case Choose(name, value):
                self._chose_a_version |= name == "shift"
                chosen = self._support | {name: value}
                shift, reading = int(chosen["shift"]), chosen["reading"] == "on"
                ask(protocol.SetSupport(member, shift, chosen["language"], reading))
            case Typed("name", text):
                name = "".join(filter(str.isprintable, text))[:LONGEST_NAME]
                self._session.credentials.change_names({str(member): name})
            case ReplaceTheCard():
                ask(protocol.ReplaceCard(member), self._visit.on_reply("card", self._replaced))
            case StartPupilAgain(number):
                ask(protocol.Restart(member, number))
            case Submit():
                pass
            case _:
                super()._carry_out(action)

    def _replaced(self, _: RoomReply) -> None:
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
        alias = self._pupil["name"]
        fields = self._support_fields(), self._card(), self._lost_card(), self._restarts()
        return page(
            "class-pupil",
            self._label_of(self._pupil),
            tag("div", portrait(alias), tag("h2", spoken_name(alias)), cls="intro"),
            tag("div", fields, self._name_field(), cls="form"),
            self._removal(),
            corner=names_switch(self._names_shown),
        )

    def _support_fields(self) -> Content:
        support = self._support
        versions = {"-1": say("Easier"), "0": say("As set"), "1": say("Harder")}
        languages = {"": say("Their own"), **LANGUAGES}
        readings = {"off": say("Their own"), "on": say("On")}
        # Like a name, a pupil's version is not for the whole room to read.
        version = support["shift"] if self._names_shown or self._chose_a_version else ""
        hint = tag("p", tag("small", say("Turn Names on to see which they have.")))
        return (
            choice_field(say("Version"), "shift", version, versions),
            None if version else hint,
            choice_field(say("Language"), "language", support["language"], languages),
            choice_field(say("Read aloud"), "reading", support["reading"], readings),
        )

    def _card(self) -> Content:
        card = self._roll["cards"].get(str(self._member))
        held = bool(card and card["held"])
        about = say("It signs out every tablet that has it.") if held else say("No tablet has it.")
        free = button(say("Free the card"), send(protocol.FreeCard(self._member)), enabled=held)
        return field(say("Card"), free, tag("small", about))

    def _name_field(self) -> Content:
        if not self._names_shown:
            return field(say("Name"), tag("small", say("Names are hidden.")))
        name = self._name_of(self._pupil)
        return text_field(say("Name"), "name", name, maxlength=LONGEST_NAME)

    def _removal(self) -> Content:
        remove = send(protocol.Remove(self._member), ask_first=True)
        erase = send(protocol.ErasePupil(self._member), ask_first=True)
        words = say(
            "Their card will stop working, and they leave the report. You can undo this for "
            "30 days."
        )
        ways = button(say("Remove"), remove), button(say("Erase for good"), erase)
        question = self._question(remove, words) or self._erasing_question(self._member)
        return question or tag("div", ways, cls="choices")

    def _lost_card(self) -> Content:
        words = say("The old card will stop working. Their work is kept. Go on?")
        return self._question(ReplaceTheCard(), words) or field(
            say("Lost card"),
            button(say("Print it again"), self._their_card),
            button(say("Replace the card"), ReplaceTheCard()),
        )

    def _restarts(self) -> Content:
        """Offer to start each begun lesson again, in case another child did it on this card."""
        if isinstance(self._asking, StartPupilAgain):
            words = say("Set their work on that lesson aside? You can undo this for 30 days.")
            return self._question(self._asking, words)
        begun = [
            button(read_lesson(one["lesson"]).heading, StartPupilAgain(one["number"]))
            for one in self._roll["assignments"].values()
            if one["mode"] != "closed" and one["progress"].get(str(self._member))
        ]
        return field(say("Start again"), begun) if begun else None
