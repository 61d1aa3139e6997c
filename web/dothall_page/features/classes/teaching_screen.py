"""The teacher's screens in a class share this base class, and the actions that it carries out."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from dothall.core.markup import Markup, join, tag
from dothall.core.words import language_in_use, say, say_count
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.replies import RoomReply
from dothall.rooms.views import Person, RollView
from dothall_page.actions import Action
from dothall_page.features.classes.door_queue import AnswerWaitingPupils
from dothall_page.features.classes.results import result_cells
from dothall_page.features.classes.routes import ClassPupilsRoute
from dothall_page.features.play.routes import GamesRoute
from dothall_page.routing import Region, RoomScreen, region
from dothall_page.state.spreadsheet import as_csv, decimal_mark, for_pasting
from dothall_page.widgets.confirm import AskingScreen, NeedsYes, NeverMind
from dothall_page.widgets.controls import button, names_switch
from dothall_page.widgets.fields import copy_field


class SendCommand(NeedsYes):
    """Send the room server the command with this verb, and with these values for its fields."""

    command: str
    values: tuple[object, ...]


class KeepControl(Action):
    once = True


class SaveResults(Action):
    once = True


def send(command: protocol.Command, ask_first: bool = False) -> SendCommand:
    """Make the action for a button whose only job is to send a command."""
    values = tuple(value for name, value in vars(command).items() if name != "id")
    return SendCommand(command.verb, values, sure=not ask_first)


def switch(label: str, command: Callable[[bool], protocol.Command], on: bool) -> Markup:
    return button(label, send(command(not on)), pressed=on)


class TeachingScreen(AskingScreen, RoomScreen):
    #: These are the results as text, for a frame that may have forbidden their download.
    _to_paste = ""
    _labelled: object = None

    @property
    def _roll(self) -> RollView:
        assert self._session.roll
        return self._session.roll

    @property
    def _names_shown(self) -> bool:
        return self._settings.shows_names(projected=self._session.live)

    @property
    def _pupils(self) -> Sequence[Person]:
        """The pupils, sorted by alias while names are hidden, or their order would name them."""
        self._label_them()
        return self._in_order

    @property
    def _labels(self) -> Mapping[int, str]:
        """These are the pupils' labels, by member."""
        self._label_them()
        return self._by_member

    def _label_them(self) -> None:
        """Label the pupils again if that could differ, which at most redraws it cannot."""
        session, named = self._session, self._names_shown
        pupils, roll = session.pupils, session.roll
        facts = (
            pupils,
            named,
            session.credentials.names,
            roll and roll["language"],
            language_in_use(),
        )
        if facts != self._labelled:
            labels = self._by_member = {pupil["member"]: self._label_of(pupil) for pupil in pupils}
            self._in_order = (
                pupils if named else sorted(pupils, key=lambda one: labels[one["member"]])
            )
            self._labelled = facts

    def _name_of(self, pupil: Person) -> str:
        """Return a pupil's real name, or "" if it is hidden or this browser does not know it."""
        return self._session.credentials.names.name_of(pupil["member"]) if self._names_shown else ""

    def _label_of(self, pupil: Person) -> str:
        return self._name_of(pupil) or spoken_name(pupil["name"])

    def act(self, action: Action) -> None:
        """Take an action. The button that opened a question also closes it."""
        self._to_paste = ""
        super().act(NeverMind() if action == self._asking else action)

    def _carry_out(self, action: Action) -> None:
        ask = self._session.ask
        match action:
            case SendCommand(command, values):
                ask(protocol.COMMANDS[command](*values))
            case AnswerWaitingPupils(numbers, let_in):
                ask(protocol.AnswerTheDoor([*numbers], let_in))
            case KeepControl():
                self._session.credentials.keep()
            case SaveResults():
                save = partial(self._save_results, self._names_shown)
                ask(protocol.Results(), self._visit.on_reply("results", save))
            case _:
                super()._carry_out(action)

    def _save_results(self, with_names: bool, reply: RoomReply) -> None:
        names, mark = self._session.credentials.names, decimal_mark(self._display)
        name_of = names.name_of if with_names and names.pupils else None
        rows = [*result_cells(reply["results"], name_of)]
        file = f"dothall-{self._session.code}.csv"
        self._downloads.save_file(file, as_csv(rows, mark), "text/csv")
        if self._display.confined:
            self._to_paste = for_pasting(rows, mark)
        if missing := reply.get("unreadable"):
            warning = say_count(
                "{count} game could not be read, and is not in the file. Its points count.",
                "{count} games could not be read, and are not in the file. Their points count.",
                missing,
            )
            self._visit.tell(warning)

    def _erasing_question(self, member: int) -> Markup | None:
        words = say("Erase this pupil, with their name and all their work? This cannot be undone.")
        return self._question(send(protocol.ErasePupil(member), ask_first=True), words)

    def _results_to_paste(self) -> Markup | None:
        if not self._to_paste:
            return None
        box = copy_field(say("No file? Copy this into a spreadsheet:"), "results", self._to_paste)
        return tag("div", box, button(say("Close"), NeverMind()), cls="way-out")

    def _keeping_prompt(self, urge_a_copy: bool) -> Markup | None:
        """Offer to keep control that is only borrowed, or else urge her to save the class."""
        if self._session.credentials.borrowed:
            words = say("This tab controls the class until you leave it.")
            way = button(say("Keep it on this device"), KeepControl())
        elif urge_a_copy:
            words = say(
                "Save the class’s file or its private link. A browser can forget a class in a week."
            )
            way = button(say("Cards and file"), ClassPupilsRoute(self._session.code))
        else:
            return None
        return tag("div", tag("p", words), way, cls="prompt")

    def _names_switch(self) -> Markup | None:
        return names_switch(self._names_shown) if self._session.credentials.names.pupils else None

    def _header(self, title: str, status: str, corner: Markup | None, trouble: str = "") -> Markup:
        """Return the top of a projected screen. Any `trouble` takes the place of the status."""
        paused = self._session.view["paused"]
        if paused:
            status += " " + say("Paused.")
        style, heading = "alert" if paused or trouble else None, tag("h1", title, tabindex=-1)
        return join(
            button(say("Leave"), GamesRoute(), picture="back"),
            tag("div", heading, tag("p", trouble or status, role="status", cls=style)),
            self._names_switch(),
            corner,
        )


def class_page(key: str, header: Markup, *contents: Region) -> Region:
    body = region("body", "div", contents, cls="scroll", tabindex=0)
    return region(key, "main", (region("header", "header", header), body), cls="page", id="class")
