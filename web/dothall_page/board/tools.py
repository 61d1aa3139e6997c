from dothall.core.markup import Markup
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.words import say
from dothall.registry import FIRST_GAME
from dothall_page.actions import Action, Back, NextChallenge, ToggleHelp
from dothall_page.state.games.match import Status
from dothall_page.widgets.controls import tool


def back_tool() -> Markup:
    return tool(say("Back"), Back(), "back")


def rules_tool(route: Action, cls: str | None = None) -> Markup:
    return tool(say("Rules"), route, "rules", cls=cls)


def help_tool(options: DrawOptions) -> Markup:
    """Make the Help switch. It is named for what it shows, or it would be taken for Hint."""
    spoken = say("Help: in reach")
    return tool(say("In reach"), ToggleHelp(), "help", pressed=options.help, spoken=spoken)


def next_challenge_tool(after: str, game: str = FIRST_GAME.name) -> Markup:
    return tool(say("Next challenge"), NextChallenge(game, after), "next", cls="main")


def keep_record_tool(action: Action) -> Markup:
    return tool(say("Keep this record"), action, "cup", cls="main")


def as_a_record(status: Status) -> Status:
    """Add the cheer for a game that `sets_a_record`."""
    return status._replace(aside=say("That beats the best score that we know of!"), won=True)


def hint_tool(action: Action, enabled: bool = True) -> Markup:
    return tool(say("Hint"), action, "hint", enabled, cls="hint")
