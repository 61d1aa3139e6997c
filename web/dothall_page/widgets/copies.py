"""Saving and opening a file of someone's work, on whichever screen."""

from dataclasses import dataclass

from dothall.markup import Content, Markup, tag
from dothall.words import say
from dothall_page.actions import Action, OpenFile
from dothall_page.platform.downloads import Downloads
from dothall_page.state.opening_copies import LARGEST_COPY, CopyOpener
from dothall_page.state.saving_copies import in_words
from dothall_page.storage.copies import Copy, write_copy
from dothall_page.storage.kinds import Owner
from dothall_page.storage.store import SET_ASIDE, Store
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import copy_field, file_button, problem_beside

# A text box with more than this would hold up a tablet for many seconds.
_MOST_IN_A_BOX = 2_000_000


class UndoOpening(Action):
    once = True


class BringBack(Action):
    once = True


@dataclass(frozen=True)
class SaveAside(Action):
    once = True
    name: str


OPENING_ACTIONS = (OpenFile, UndoOpening, BringBack)


def act_on_opener(opener: CopyOpener, action: Action) -> None:
    """Carry out one of OPENING_ACTIONS."""
    match action:
        case OpenFile(content):
            opener.open(content)
        case UndoOpening():
            opener.undo()
        case BringBack():
            opener.bring_back()


def open_button(label: str) -> Markup:
    return file_button(label, LARGEST_COPY)


def what_was_opened(opener: CopyOpener, onward: Content = None) -> Markup:
    """Say what the last file added, or what was wrong with it. `onward` leads to what was added."""
    lines: list[str] = []
    buttons: list[Content] = []
    if opener.busy:
        lines.append(say("Opening the file…"))
    elif opener.undone:
        lines.append(say("What that file added has been taken out again."))
    elif outcome := opener.outcome:
        if opener.someone_else:
            lines.append(
                say(
                    "That file is {name}’s. If that is not you, tap Undo.", name=opener.someone_else
                )
            )
        if outcome.added:
            lines.append(say("Added: {things}.", things=in_words(outcome.added)))
            buttons.append(onward)
        if outcome.removed:
            lines.append(
                say("Removed, as it is in that copy: {things}.", things=in_words(outcome.removed))
            )
        if outcome.left_out:
            lines.append(
                say(
                    "Left out, because you removed it here: {things}.",
                    things=in_words(outcome.left_out),
                )
            )
            buttons.append(button(say("Bring it back"), BringBack()))
        if not (outcome.added or outcome.removed or outcome.left_out or opener.problem):
            lines.append(
                say("That file’s settings and small changes have been added.")
                if outcome.changes
                else say("All that is in that file was here already.")
            )
        if outcome.changes:
            buttons.append(button(say("Undo"), UndoOpening(), picture="undo"))
    news = (
        (tag("p", line) for line in lines),
        tag("div", buttons, cls="choices") if buttons else None,
    )
    return tag(
        "div",
        tag("div", news, cls="way-out", data_reveal=True) if lines else None,
        problem_beside(opener.problem) if opener.problem else None,
        cls="opened",
        role="status",
        aria_busy=str(opener.busy).lower(),
    )


def copy_as_text(copy: Copy | None, owner: Owner) -> Markup | None:
    """For a frame that may have forbidden the download of this owner's copy."""
    if (
        not copy
        or copy.owner is not owner
        or sum(len(one.text) for one in copy.records) > _MOST_IN_A_BOX
    ):
        return None
    return copy_field(say("No file? Copy this into one:"), "export", write_copy(copy).decode())


def set_aside_texts(store: Store, teachers: bool) -> list[str]:
    """The names of the texts that were set aside: the teacher's, or else all the others."""
    found = ((store.read(SET_ASIDE, name).get("text"), name) for name in store.names(SET_ASIDE))
    dated = sorted((value, name) for value, name in found if value)
    return [name for (_, (owner, _)), name in dated if (owner == Owner.TEACHER.value) == teachers]


def set_aside_buttons(names: list[str]) -> list[Markup]:
    return [
        button(say("Save set aside: {number}", number=number), SaveAside(name))
        for number, name in enumerate(names, 1)
    ]


def save_set_aside(store: Store, downloads: Downloads, name: str) -> None:
    _, text = store.contents(SET_ASIDE, name).get("text", ("", ""))
    downloads.save_file(
        f"dothall-set-aside-{name}.json", text.encode(errors="replace"), "application/json"
    )
