"""Several of the teacher's screens in a class show these parts."""

from dothall.codes import load
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.registry import GAMES
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import PIT
from dothall.rooms.views import View
from dothall_page.actions import Action
from dothall_page.state.room.class_names import ClassNames
from dothall_page.state.room.tables import position_of
from dothall_page.widgets.confirm import NeverMind
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import copy_field


class KeepControl(Action):
    once = True


class LinkIsKept(Action):
    pass


class SaveResults(Action):
    once = True


def results_to_paste(text: str) -> Markup | None:
    box = copy_field(say("No file? Copy this into a spreadsheet:"), "results", text)
    return tag("div", box, button(say("Close"), NeverMind()), cls="way-out") if text else None


def class_title(board: str) -> str:
    if board == PIT:
        return say("Snakepit")
    start = position_of(board)
    return f"{say(GAMES[start.game].title)} {start.grid.label}"


def offer_to_keep_control() -> Markup:
    words = tag("p", say("This tab controls the class until you leave it."))
    return tag("div", words, button(say("Keep it on this device"), KeepControl()), cls="prompt")


def save_link_prompt() -> Markup:
    words = say("Keep the private link somewhere safe. A browser can forget a class in a week.")
    return tag("p", words, cls="prompt")


def save_class_prompt(pupils_route: Action) -> Markup:
    words = say(
        "Save the class’s file or its private link. A browser can forget a class in a week."
    )
    return tag("div", tag("p", words), button(say("Cards and file"), pupils_route), cls="prompt")


def private_link(invitation: str, token: str, names: ClassNames) -> Markup:
    warning = say("This link controls the class. Keep it off the projector.")
    link = f"{invitation}#teacher={token}"
    if names.pupils:
        warning = f"{warning} {say('It holds your pupils’ names.')}"
    if names.pupils or names.title:
        link = f"{link}.{names.code}"
    box = copy_field(warning, "private", link)
    return tag("div", box, button(say("I have kept it"), LinkIsKept()), cls="way-out")


def record_board(view: View) -> Markup | None:
    """On an open board it has the score to beat, and says who has."""
    if not (game := GAMES.get(view["board"].partition(":")[0])):
        return None
    ours = game.open_record(load(view["board"]).grid)
    if not (view["records"] or ours):
        return None
    words = game.guide.score_words
    rows = (
        tag(
            "li",
            f"{spoken_name(record['name'])}: {words(record['score'])}",
            (" ", tag("b", say("A new record!"))) if ours and record["score"] > ours else None,
        )
        for record in view["records"]
    )
    dare = ours and say("Our computer’s best is {score}. Can anyone beat it?", score=words(ours))
    heading = tag("h2", say("Class records")), tag("p", dare) if dare else None
    return tag("section", heading, tag("ol", rows), cls="prose")
