"""The class's pupils, with its private link, its file and whatever can still be undone."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say
from dothall.lessons.reading import read_lesson
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import Person, SetAsideView
from dothall_page.actions import Action, Download
from dothall_page.features.classes.class_parts import (
    LinkIsKept,
    SaveResults,
    private_link,
    results_to_paste,
)
from dothall_page.features.classes.results import ResultsFile
from dothall_page.features.classes.routes import ClassPupilsRoute
from dothall_page.features.classes.screens.add_pupils import AddPupilsRoute
from dothall_page.features.classes.screens.class_cards import ClassCardsRoute
from dothall_page.features.classes.screens.class_pupil import ClassPupilRoute
from dothall_page.features.classes.teaching_screen import ERASING_A_PUPIL, TeachingScreen
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Visit, screen_for
from dothall_page.state.records.teacher import CLASSES, LESSONS
from dothall_page.storage.copies import Copy, Record, records_of
from dothall_page.storage.kinds import Owner, to_json
from dothall_page.widgets.confirm import NeverMind, question
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.names_switch import names_switch
from dothall_page.widgets.portraits import portrait


class ShowClassLink(Action):
    once = True


class LockClass(Action):
    once = True
    on: bool


class EndClass(Action):
    once = True
    sure: bool = False


class BringItBack(Action):
    once = True
    number: int


class EraseRemoved(Action):
    once = True
    member: int
    sure: bool = False


@screen_for(ClassPupilsRoute)
class ClassPupilsScreen(TeachingScreen):
    def __init__(self, visit: Visit, route: ClassPupilsRoute) -> None:
        super().__init__(visit)
        self._copies, self._results = visit.shared.copies, ResultsFile(visit)

    def start(self) -> None:
        self._opened: Action | None = None

    def update(self) -> None:
        self._until = self._clock.day_in_words(self._session.kept_until)

    def act(self, action: Action) -> None:
        session, credentials = self._session, self._session.credentials
        opened, self._opened, self._results.to_paste = self._opened, None, ""
        match action:
            case Download():
                whole = to_json(credentials.names.entries | {"token": [0, credentials.token]})
                # Her own lessons go with it, since the class may have been set any of them.
                records = [
                    Record(CLASSES, credentials.record, whole),
                    *records_of(self._store, [LESSONS]),
                ]
                self._copies.save_file(
                    f"dothall-class-{credentials.code}.json", Copy(Owner.TEACHER, records)
                )
                self._visit.tell(
                    say("That file controls the class and holds its names. Keep it safe.")
                )
                self.act(LinkIsKept())
            case LinkIsKept():
                if not credentials.borrowed:
                    credentials.note_link_kept()
            case LockClass(on):
                session.ask(protocol.Lock(on))
            case SaveResults():
                self._results.save(self._names_shown)
            case BringItBack(number):
                session.ask(protocol.BringBack(number))
            case EraseRemoved(member, sure=True):
                session.ask(protocol.ErasePupil(member))
            case EndClass(sure=True):
                session.ask(protocol.End())
            case EndClass() | EraseRemoved() | ShowClassLink():
                self._opened = None if action == opened else action
            case NeverMind():
                pass
            case _:
                super().act(action)

    def view(self) -> Region:
        session, roll = self._session, self._roll
        code, names = session.code, session.credentials.names
        listed, locked = roll["listed"], roll["locked"]
        controls = (
            button(
                say("Print the cards"),
                ClassCardsRoute(code),
                picture="print",
                cls="main",
                enabled=bool(roll["cards"]),
            ),
            button(say("Save the class’s file"), Download(), picture="out"),
            button(say("Private link"), ShowClassLink(), pressed=self._opened == ShowClassLink()),
            button(
                say("Add pupils") if listed else say("Add a list of names"),
                AddPupilsRoute(code),
                picture="new",
            ),
            None if listed else button(say("Lock"), LockClass(not locked), pressed=locked),
            button(say("Results (CSV)"), SaveResults()) if roll["filed"] else None,
        )
        link = private_link(self._addresses.invitation(code), session.credentials.token, names)
        ending: Content = button(say("End the class"), EndClass())
        if self._opened == EndClass():
            words = say(
                "End the class? You can then bring it back for 30 days, or erase it for good."
            )
            ending = question(words, EndClass(True))
        lost = say(
            "Some pupils have no name here. Open one to type it, or open the class’s latest file."
        )
        nameless = listed and not all(names.name_of(pupil["member"]) for pupil in self._pupils)
        kept = say("If it is not used again, the class is kept until {date}.", date=self._until)
        return page(
            "class-pupils",
            say("Pupils and cards"),
            tag("div", controls, cls="choices"),
            link if self._opened == ShowClassLink() else results_to_paste(self._results.to_paste),
            tag("p", lost, cls="prompt") if nameless else None,
            tag("div", map(self._tile, self._pupils), cls="pupils tiles"),
            tag("h2", say("Kept for 30 days")) if roll["set_aside"] else None,
            map(self._set_aside, reversed(roll["set_aside"])),
            tag("p", kept),
            ending,
            corner=names_switch(self._names_shown),
        )

    def _set_aside(self, one: SetAsideView) -> Markup:
        member, date = one["member"], self._clock.day_in_words(one["at"])
        name = self._label_of(Person(member=member, name=one["name"], here=False, points=0))
        about = say("Removed on {date}.", date=date)
        ways = [
            (say("Bring back"), BringItBack(one["number"])),
            (say("Erase for good"), EraseRemoved(member)),
        ]
        if one["lesson"]:
            about, ways = say("Work that was set aside on {date}.", date=date), ways[:1]
        if assignment := self._roll["assignments"].get(str(one["lesson"])):
            name += f" · {read_lesson(assignment['lesson']).heading}"
        buttons = (button(label, way, aria_label=labelled(label, name)) for label, way in ways)
        asking = not one["lesson"] and self._opened == EraseRemoved(member)
        return tag(
            "section",
            tag("div", tag("b", name), tag("p", about)),
            tag("div", buttons, cls="choices"),
            question(say(ERASING_A_PUPIL), EraseRemoved(member, True)) if asking else None,
            cls="card listed",
        )

    def _tile(self, pupil: Person) -> Markup:
        alias = tag("small", spoken_name(pupil["name"])) if self._name_of(pupil) else None
        words = portrait(pupil["name"]), tag("span", tag("b", self._label_of(pupil)), " ", alias)
        return button(words, ClassPupilRoute(self._session.code, pupil["member"]))
