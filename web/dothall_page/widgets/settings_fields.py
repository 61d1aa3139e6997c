"""This widget shows the settings as form rows, for this tablet, a class or a link."""

from collections.abc import Mapping

from dothall.core.markup import Markup
from dothall.core.sums import NOTATIONS
from dothall.core.words import LANGUAGES, say
from dothall_page.widgets.fields import choice_field


def settings_fields(current: Mapping[str, str]) -> list[Markup]:
    """Return a row for each setting that is given."""
    rows = {
        "notation": (say("Numbers"), {name: say(example) for name, example in NOTATIONS.items()}),
        "sums": (
            say("Who works them out"),
            {
                "shown": say("The game"),
                "asked": say("You work out the tiles"),
                "counted": say("You count, then work them out"),
            },
        ),
        "help": (say("Help: in reach"), {"off": say("Off"), "on": say("On")}),
        "view": (say("Screen"), {"tablet": say("Tablet"), "projector": say("Projector")}),
        "lang": (say("Language"), LANGUAGES),
    }
    return [
        choice_field(label, name, current[name], options)
        for name, (label, options) in rows.items()
        if name in current
    ]
