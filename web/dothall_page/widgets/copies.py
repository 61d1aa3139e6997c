"""These widgets save and open a file of someone's work, on whichever screen."""

from collections.abc import Callable

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import phrase, say
from dothall_page.actions import Action, OpenFile
from dothall_page.routing import ScreenPart, Visit
from dothall_page.state.opening_copies import LARGEST_COPY, CopyOpener
from dothall_page.state.saving_copies import in_words
from dothall_page.storage.copies import Copy, ImportResult, write_copy
from dothall_page.storage.kinds import Owner
from dothall_page.storage.store import SET_ASIDE, Store
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import copy_field, file_button, problem_beside

# A text box with more than this would hold up a tablet for many seconds.
_MOST_IN_A_BOX = 2_000_000


class UndoOpening(Action):
    once = True


class RestoreRemovedWork(Action):
    once = True


class SaveAside(Action):
    once = True
    name: str


class AddItAnyway(Action):
    once = True
    yes: bool


class CopyControls(CopyOpener, ScreenPart):
    """This part of a screen carries out the actions of the widgets in this module."""

    def __init__(
        self, visit: Visit, owner: Owner, then: Callable[[Copy], None] = lambda _: None
    ) -> None:
        super().__init__(owner, visit.shared.tablet, visit.jobs, then)
        self._downloads = visit.shared.device.downloads

    def act(self, action: Action) -> bool:
        match action:
            case OpenFile(content):
                self.open(content)
            case UndoOpening():
                self.undo()
            case AddItAnyway(yes):
                self.answer(yes)
            case RestoreRemovedWork():
                self.bring_back()
            case SaveAside(name):
                _, text = self._store.contents(SET_ASIDE, name).get("text", ("", ""))
                file = f"dothall-set-aside-{name}.json"
                self._downloads.save_file(file, text.encode(errors="replace"), "application/json")
            case _:
                return False
        return True


def open_button(label: str) -> Markup:
    return file_button(label, LARGEST_COPY)


def what_was_opened(opener: CopyOpener, onward: Content = None) -> Markup:
    """Say what the last file added, or what was wrong with it. `onward` leads to what was added."""
    news: Content = None
    if opener.busy:
        news = tag("p", say("Opening the file…"))
    elif opener.undone:
        news = _panel([say("What that file added has been taken out again.")], [])
    elif opener.waiting:
        words = say(
            "That file is {name}’s, and {other} is playing. Add it to {other}?",
            name=opener.someone_else,
            other=opener.playing,
        )
        news = _panel(
            [words], [button(say("Yes"), AddItAnyway(True)), button(say("No"), AddItAnyway(False))]
        )
    elif opener.outcome:
        news = _what_it_did(opener, opener.outcome, onward)
    problem = problem_beside(opener.problem) if opener.problem else None
    return tag(
        "div", news, problem, cls="opened", role="status", aria_busy=str(opener.busy).lower()
    )


def _what_it_did(opener: CopyOpener, outcome: ImportResult, onward: Content) -> Content:
    lines = [
        say(sentence, things=in_words(counts))
        for sentence, counts in (
            (phrase("Added: {things}."), outcome.added),
            (phrase("Brought up to date: {things}."), outcome.updated),
            (phrase("Removed, as it is in that copy: {things}."), outcome.removed),
            (phrase("Left out, because you removed it here: {things}."), outcome.left_out),
        )
        if counts
    ]
    if not (lines or opener.problem):
        lines.append(
            say("That file’s settings and small changes have been added.")
            if outcome.changes
            else say("All that is in that file was here already.")
        )
    if opener.someone_else and outcome.changes:
        lines.append(
            say("That file is {name}’s. If that is not you, undo it.", name=opener.someone_else)
        )
    buttons = [
        onward if outcome.added or outcome.updated else None,
        button(say("Bring it back"), RestoreRemovedWork()) if outcome.left_out else None,
        button(say("Undo that"), UndoOpening(), picture="undo") if outcome.changes else None,
    ]
    return _panel(lines, buttons) if lines else None


def _panel(lines: list[str], buttons: list[Content]) -> Markup:
    row = tag("div", buttons, cls="choices") if any(buttons) else None
    return tag("div", (tag("p", line) for line in lines), row, cls="way-out", data_reveal=True)


def copy_as_text(copy: Copy | None, owner: Owner) -> Markup | None:
    """Offer this owner's copy as text, in a frame that may have forbidden its download."""
    length = sum(len(one.text) for one in copy.records) if copy else 0
    if not copy or copy.owner is not owner or length > _MOST_IN_A_BOX:
        return None
    text = write_copy(copy).decode()
    return copy_field(say("No file? Copy this into one:"), "export", text, data_reveal=True)


def set_aside_texts(store: Store, teachers: bool) -> list[str]:
    """Return the names of the texts that were set aside: the teacher's, or all the others."""
    found = ((store.read(SET_ASIDE, name).get("text"), name) for name in store.names(SET_ASIDE))
    dated = sorted((value, name) for value, name in found if value)
    return [name for (_, (owner, _)), name in dated if (owner == Owner.TEACHER.value) == teachers]


def set_aside_buttons(names: list[str]) -> list[Markup]:
    return [
        button(say("Save set aside: {number}", number=number), SaveAside(name))
        for number, name in enumerate(names, 1)
    ]
