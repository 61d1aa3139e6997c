"""The settings as form rows, for this tablet or for a link."""

from collections.abc import Callable

from dothall.markup import Markup
from dothall.sums import NOTATIONS
from dothall.words import LANGUAGES, say
from dothall_page.widgets.fields import setting_field


def settings_fields(current: Callable[[str], str]) -> list[Markup]:
    """Each button calls `do_set` with `name=value`."""
    rows = {
        "notation": (say("Sums"), {name: say(example) for name, example in NOTATIONS.items()}),
        "sums": (
            say("Who works them out"),
            {"shown": say("The game"), "asked": say("You do the sum")},
        ),
        "help": (say("Help"), {"off": say("Off"), "on": say("On")}),
        "view": (say("Screen"), {"tablet": say("Tablet"), "projector": say("Projector")}),
        "lang": (say("Language"), LANGUAGES),
    }
    return [
        setting_field(label, name, current(name), options)
        for name, (label, options) in rows.items()
    ]
