"""The More button of a stage opens a panel, with the tools for which the stage has no room.

The stage decides what is folded away: see widgets/stage.py. This module adds the switches for sound
and for reading aloud, and leaves the panel out of the page until it is asked for.
"""

from dothall.core.markup import Markup, join, tag
from dothall.core.words import say
from dothall_page.actions import Action, CloseMore, Dismiss, OpenMore, ToggleReading, ToggleSound
from dothall_page.platform.display import Display
from dothall_page.routing import Region, region
from dothall_page.state.games.match import Redo
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import button, tool
from dothall_page.widgets.sound_buttons import sound_buttons
from dothall_page.widgets.stage import FOLDED, TOOLS

# A child may well want another button of the panel after one of these.
_LEAVE_IT_OPEN = OpenMore, ToggleSound, ToggleReading, Redo, Dismiss
_PANEL = "more-panel"


class MorePanel:
    def __init__(self, display: Display, settings: Settings) -> None:
        self._display, self._settings = display, settings
        self._wanted = False
        #: These say what was last drawn: whether the panel was, and on which screen and stage.
        self.is_open = False
        self._drawn_on: tuple[object, str] | None = None

    def hear(self, action: Action) -> None:
        """Open the panel if it is asked for, and close it once something has been chosen."""
        self._wanted = isinstance(action, OpenMore) or (
            self._wanted and isinstance(action, _LEAVE_IT_OPEN)
        )

    def finish(self, screen: object, main: Region) -> Region:
        """Give a stage its switches, among the tools or in the panel. Other views are unchanged."""
        parts = () if isinstance(main.contents, Markup) else main.contents
        keyed = {part.key: part for part in parts if isinstance(part, Region)}
        if not (last := keyed.get(FOLDED) or keyed.get(TOOLS)):
            return main
        rest = tuple(part for part in parts if part is not last)
        if last.key == TOOLS:
            tools = last._replace(contents=self._with_switches(last))
            return main._replace(contents=(*rest, tools))
        if not (self._wanted and self._drawn_on == (screen, main.key)):
            return main._replace(contents=rest)
        return main._replace(contents=(*map(_inert, rest), _panel(self._with_switches(last))))

    def follow(self, screen: object, main: Region) -> None:
        """Note what has been drawn, and move the focus into the panel or back to its button."""
        was_open, stayed = self.is_open, self._drawn_on == (screen, main.key)
        self._wanted = self.is_open = any(
            isinstance(child, Region) and child.key == _PANEL for child in main.contents[-2:]
        )
        self._drawn_on = screen, main.key
        if self.is_open and not was_open:
            self._display.focus(".more-panel [role=dialog] button:enabled")
        elif was_open and stayed and not self.is_open:
            self._display.focus("[data-do=open-more]")

    def _with_switches(self, tools: Region) -> Markup:
        assert isinstance(tools.contents, Markup)
        return join(tools.contents, sound_buttons(self._settings))


def _panel(buttons: Markup) -> Region:
    # The veil is a button, so that a tap beside the panel is like any other tap on a control.
    veil = button("", CloseMore(), cls="veil", tabindex=-1, aria_hidden="true")
    close = tool(say("Close"), CloseMore(), "close")
    dialog = tag("div", tag("div", buttons), close, role="dialog", aria_label=say("More"))
    return region(_PANEL, "div", join(veil, dialog), cls="more-panel")


def _inert(child: Region | Markup) -> Region | Markup:
    """Put a part of the stage out of the keyboard's reach. The line must still be announced."""
    if isinstance(child, Markup) or child.key == "line":
        return child
    return child._replace(attributes=child.attributes | {"inert": True})
