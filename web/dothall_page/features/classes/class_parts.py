"""Several of the teacher's screens in a class show these parts."""

from dothall.codes import load
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.registry import GAMES
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import PIT
from dothall.rooms.views import View
from dothall_page.actions import Action
from dothall_page.routing import Region, region
from dothall_page.state.room.class_names import ClassNames
from dothall_page.state.room.tables import position_of
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import copy_field


class LinkIsKept(Action):
    pass


def class_title(board: str) -> str:
    if board == PIT:
        return say("Snakepit")
    start = position_of(board)
    return f"{say(GAMES[start.game].title)} {start.grid.label}"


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
    """Return the class's best scores. On an open board, show the score to beat and who has."""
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


def listed_card(about: Content, buttons: Content, below: Content) -> Markup:
    choices = tag("div", buttons, cls="choices")
    return tag("section", tag("div", about), choices, below, cls="card listed")


def button_region(
    key: int, action: Action, contents: Markup | tuple[Region, ...], **attributes: object
) -> Region:
    """Return a button that is a region, so that it is redrawn without those beside it."""
    carried = {"type": "button", "data_do": action.verb, "data_with": action.written()}
    return region(str(key), "button", contents, **carried, **attributes)
