"""The teacher saves or opens a copy of all her work here, or clears this browser."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall_page.actions import Action, SaveCopy
from dothall_page.features.classes.routes import MyClassesRoute
from dothall_page.features.lesson_editor.routes import LessonsRoute
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.features.teachers.routes import BackupRoute
from dothall_page.routing import Region, Visit, screen_for
from dothall_page.state.copied import teachers_work, uncopied_work
from dothall_page.state.fetch_failures import NOT_READ
from dothall_page.state.learners import PICTURES
from dothall_page.state.records.teacher import CLASSES, LESSONS, REPORTS
from dothall_page.state.saving_copies import in_words
from dothall_page.storage.kinds import Owner, kinds_of
from dothall_page.widgets import copies
from dothall_page.widgets.confirm import AskingScreen, NeedsYes, NeverMind
from dothall_page.widgets.controls import art, button, home_screen_advice, page


class CopyIsKept(Action):
    once = True


class ClearBrowser(NeedsYes):
    pass


@screen_for(BackupRoute)
class BackupScreen(AskingScreen):
    has_names = True

    def __init__(self, visit: Visit, route: BackupRoute) -> None:
        super().__init__(visit)
        self._copies = visit.shared.copies
        self._part = self._opener = copies.CopyControls(visit, Owner.TEACHER)

    def update(self) -> None:
        store, tablet = self._store, self._tablet
        self._work, self._uncopied = teachers_work(store), uncopied_work(store)
        self._set_aside = copies.set_aside_texts(store, teachers=True)
        pictures = tablet.learners.pictures
        self._players = {id: pictures[id] for id in pictures if tablet.has_work(id)}

    def act(self, action: Action) -> None:
        if action == ClearBrowser():
            self._opener.clear()
        super().act(action)

    def _carry_out(self, action: Action) -> None:
        match action:
            case CopyIsKept():
                if unconfirmed := self._copies.unconfirmed:
                    self._copies.note_kept(unconfirmed.records)
            case ClearBrowser():
                fetched = self._visit.jobs.expect("clear", self._clear)
                self._store.fetch(kinds_of(Owner.TEACHER), fetched)
            case _:
                super()._carry_out(action)

    def _clear(self, fetched: bool) -> None:
        if fetched:
            self._opener.clear()
            self._tablet.reset_everything()
        self._visit.tell(say("All clear for the next class.") if fetched else say(NOT_READ))

    def view(self) -> Region:
        clear = button(say("Clear this browser"), ClearBrowser())
        return page(
            "backup",
            say("Backup"),
            self._saving(),
            self._opening(),
            home_screen_advice(),
            tag("div", copies.set_aside_buttons(self._set_aside), cls="choices"),
            self._clearing_question() if self._asking else tag("div", clear, cls="choices"),
        )

    def _saving(self) -> Markup:
        if not self._work:
            state = tag("p", say("You have no classes, lessons or reports in this browser."))
        elif self._uncopied:
            words = say("Not in any copy yet: {things}.", things=in_words(self._uncopied))
            state = tag("p", words, cls="prompt")
        else:
            state = tag("p", "✓ ", say("All of it is in a copy."))
        what_it_is = say(
            "A copy is one file with your classes, your own lessons and your hand-in "
            "reports. It holds pupils’ names and controls your classes, so keep it safe."
        )
        about = tag("h2", in_words(self._work) or say("Your work")), tag("p", what_it_is)
        unconfirmed = self._copies.unconfirmed
        kept = unconfirmed and unconfirmed.owner is Owner.TEACHER
        return _card(
            "way-file",
            about,
            button(say("Save a copy"), SaveCopy(teacher=True), picture="down", cls="main"),
            tag("div", state, role="status"),
            copies.copy_as_text(unconfirmed, Owner.TEACHER),
            button(say("I have kept it"), CopyIsKept()) if kept else None,
        )

    def _opening(self) -> Markup:
        about = (
            tag("h2", say("From another browser")),
            tag("p", say("Open a copy or a class’s file. It is merged with what is here.")),
        )
        has_classes = self._work[CLASSES] and self._has_server
        onward = (
            button(say("My classes"), MyClassesRoute()) if has_classes else None,
            button(say("Lessons"), LessonsRoute()) if self._work[LESSONS] else None,
            button(say("Report"), ReportRoute()) if self._work[REPORTS] else None,
        )
        opened = copies.what_was_opened(self._opener, onward)
        return _card("way-class", about, copies.open_button(say("Open a copy")), opened)

    def _clearing_question(self) -> Markup:
        names = {id: say(PICTURES[picture]) for id, picture in self._players.items()}
        lines, offers = [], []
        if self._work:
            lines.append(say("Your work: {things}.", things=in_words(self._work)))
            offers.append(button(say("Save a copy first"), SaveCopy(teacher=True), cls="main"))
        if names:
            children = ", ".join(names.values())
            lines.append(say("The stars, games and lesson work of: {names}.", names=children))
            offers += (
                button(say("Export {name}", name=name), SaveCopy(learner=id))
                for id, name in names.items()
            )
        yes = button(say("Yes, remove it all"), ClearBrowser(sure=True))
        return tag(
            "div",
            tag("b", say("Remove everything that Dot Hall keeps in this browser?")),
            tag("ul", (tag("li", line) for line in lines)),
            tag("div", offers, cls="choices"),
            tag("div", yes, button(say("No"), NeverMind()), cls="choices"),
            cls="way-out",
            data_reveal="question",
        )


def _card(picture: str, about: Content, control: Markup, *below: Content) -> Markup:
    intro = tag("div", art(picture), tag("div", about), cls="intro")
    return tag("section", intro, control, tag("div", below, cls="below"), cls="card take-away")
