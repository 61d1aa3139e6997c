"""This screen has a class's pupils, its private link, its file and what can still be undone."""

from dothall.core.markup import Markup, tag
from dothall.core.words import labelled, say
from dothall.lessons.reading import read_lesson
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import Person, SetAsideView
from dothall_page.actions import Action, Download
from dothall_page.features.classes.class_parts import LinkIsKept, listed_card, private_link
from dothall_page.features.classes.routes import ClassPupilsRoute
from dothall_page.features.classes.screens.add_pupils import AddPupilsRoute
from dothall_page.features.classes.screens.class_cards import ClassCardsRoute
from dothall_page.features.classes.screens.class_pupil import ClassPupilRoute
from dothall_page.features.classes.teaching_screen import SaveResults, TeachingScreen, send, switch
from dothall_page.routing import Region, screen_for
from dothall_page.state.records.teacher import CLASSES, LESSONS
from dothall_page.storage.copies import Copy, Record, records_of
from dothall_page.storage.kinds import Owner, to_json
from dothall_page.widgets.confirm import NeedsYes
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.copies import copy_as_text
from dothall_page.widgets.portraits import portrait


class ShowClassLink(NeedsYes):
    """The private link opens and closes as a question does, though it is given no Yes."""


@screen_for(ClassPupilsRoute)
class ClassPupilsScreen(TeachingScreen):
    #: This is the class's file, for a frame that may have forbidden its download.
    _file: Copy | None = None

    def update(self) -> None:
        self._until = self._clock.day_in_words(self._session.kept_until)

    def _carry_out(self, action: Action) -> None:
        self._file = None
        match action:
            case Download():
                self._save_file()
            case LinkIsKept():
                self._session.credentials.note_link_kept()
            case _:
                super()._carry_out(action)

    def _save_file(self) -> None:
        credentials = self._session.credentials
        whole = to_json(credentials.names.entries | {"token": [0, credentials.token]})
        # Her own lessons go with it, since the class may have been set any of them.
        records = [Record(CLASSES, credentials.record, whole), *records_of(self._store, [LESSONS])]
        file = f"dothall-class-{credentials.code}.json"
        self._visit.shared.copies.save_file(file, copy := Copy(Owner.TEACHER, records))
        self._visit.tell(say("That file controls the class and holds its names. Keep it safe."))
        if self._display.confined:
            self._file = copy
        else:
            credentials.note_link_kept()

    def view(self) -> Region:
        code, credentials, roll = self._session.code, self._session.credentials, self._roll
        listed, names = roll["listed"], credentials.names
        showing_link = self._asking == ShowClassLink()
        cards, any_cards = ClassCardsRoute(code), bool(roll["cards"])
        add = say("Add pupils") if listed else say("Add a list of names")
        controls = (
            button(say("Print the cards"), cards, picture="print", cls="main", enabled=any_cards),
            button(say("Save the class’s file"), Download(), picture="out"),
            button(say("Private link"), ShowClassLink(), pressed=showing_link),
            button(add, AddPupilsRoute(code), picture="new"),
            None if listed else switch(say("Lock"), protocol.Lock, roll["locked"]),
            button(say("Results (CSV)"), SaveResults()) if roll["filed"] else None,
        )
        link = private_link(self._addresses.invitation(code), credentials.token, names)
        end = send(protocol.End(), ask_first=True)
        ending = say("End the class? You can then bring it back for 30 days, or erase it for good.")
        lost = say(
            "Some pupils have no name here. Open one to type it, or open the class’s latest file."
        )
        nameless = listed and not all(names.name_of(pupil["member"]) for pupil in self._pupils)
        kept = say("If it is not used again, the class is kept until {date}.", date=self._until)
        return page(
            "class-pupils",
            say("Pupils and cards"),
            tag("div", controls, cls="choices"),
            link if showing_link else self._results_to_paste(),
            copy_as_text(self._file, Owner.TEACHER),
            tag("p", lost, cls="prompt") if nameless else None,
            tag("div", map(self._tile, self._pupils), cls="pupils tiles"),
            tag("h2", say("Kept for 30 days")) if roll["set_aside"] else None,
            map(self._set_aside, reversed(roll["set_aside"])),
            tag("p", kept),
            self._question(end, ending) or button(say("End the class"), end),
            corner=names_switch(self._names_shown),
        )

    def _set_aside(self, one: SetAsideView) -> Markup:
        member, date = one["member"], self._clock.day_in_words(one["at"])
        name = self._label_of(Person(member=member, name=one["name"], here=False, points=0))
        ways = {say("Bring back"): send(protocol.BringBack(one["number"]))}
        if one["lesson"]:
            about, question = say("Work that was set aside on {date}.", date=date), None
        else:
            about, question = say("Removed on {date}.", date=date), self._erasing_question(member)
            ways[say("Erase for good")] = send(protocol.ErasePupil(member), ask_first=True)
        if assignment := self._roll["assignments"].get(str(one["lesson"])):
            name += f" · {read_lesson(assignment['lesson']).heading}"
        buttons = (button(label, ways[label], aria_label=labelled(label, name)) for label in ways)
        return listed_card((tag("b", name), tag("p", about)), buttons, question)

    def _tile(self, pupil: Person) -> Markup:
        alias = tag("small", spoken_name(pupil["name"])) if self._name_of(pupil) else None
        words = portrait(pupil["name"]), tag("span", tag("b", self._label_of(pupil)), " ", alias)
        return button(words, ClassPupilRoute(self._session.code, pupil["member"]))
