"""These buttons turn sound and reading aloud on and off."""

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall_page.actions import ToggleReading, ToggleSound
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import tool


def sound_buttons(settings: Settings) -> tuple[Markup, Markup]:
    picture = "sound" if settings.sound else "muted"
    return (
        tool(say("Read aloud"), ToggleReading(), "speech", pressed=settings.reading, cls="switch"),
        tool(say("Sound"), ToggleSound(), picture, pressed=settings.sound, cls="switch"),
    )
