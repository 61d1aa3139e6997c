"""The standings list the snakes during a game and, at its end, explain each place on a podium."""

from collections.abc import Callable
from functools import lru_cache

from dothall.core.markup import Markup, join, tag
from dothall.core.words import say, say_count
from dothall.games.pit.picture import colour_of
from dothall.games.pit.pit import POINTS, Pit
from dothall_page.actions import Action
from dothall_page.routing import Region, region
from dothall_page.widgets.controls import art, button
from dothall_page.widgets.stage import strip

Names = Callable[[int], str]


class FindSnake(Action):
    number: int


class TogglePodium(Action):
    once = True


def snake_list(pit: Pit, name_of: Names, mine: int, found: int) -> Region:
    """List the child's own snake, then the living, and then the dead."""
    numbers = sorted([*pit.living, *reversed(pit.dead)], key=lambda number: number != mine)
    dead = dict.fromkeys(pit.dead, say("dead"))
    return strip([_entry(n, name_of(n), mine, dead.get(n, ""), n == found) for n in numbers])


def place_of(pit: Pit, number: int) -> int:
    """Return a snake's place, which is settled as soon as it dies."""
    return len(pit.snakes) - pit.dead.index(number) if number in pit.dead else 1


def reason_for(pit: Pit, number: int) -> str:
    if number not in pit.dead:
        return say("The last one alive.")
    moves = pit.snakes[number - 1].moves
    lasted = say_count("Lasted {count} tick.", "Lasted {count} ticks.", moves)
    return f"{lasted} {say('A tie.')}" if _tied(pit, number) else lasted


def tie_rule(pit: Pit, *numbers: int) -> str:
    """Explain ties if one of these snakes died on the same tick as another, or else say nothing."""
    if not any(_tied(pit, number) for number in numbers):
        return ""
    return say("In a tie, the lower number moves first, so it dies first.")


def podium(pit: Pit, name_of: Names, mine: int) -> Region:
    steps = (
        tag(
            "div",
            _face(number, mine),
            tag("b", name_of(number)),
            tag("div", tag("b", place), tag("small", say("{count} points", count=points))),
            cls=f"step step-{place}",
        )
        for place, (number, points) in enumerate(zip(pit.standings, POINTS, strict=False), 1)
    )
    places = (
        tag(
            "li",
            tag("b", f"{place}."),
            _face(number, mine),
            tag("span", tag("b", name_of(number)), " ", tag("span", reason_for(pit, number))),
            cls="yours" if number == mine else None,
        )
        for place, number in enumerate(pit.standings, 1)
    )
    contents = join(
        button(say("See the pit"), TogglePodium(), picture="close", cls="wordless"),
        tag("div", steps, cls="steps"),
        tag("ol", places, tabindex=0, aria_label=say("Results")),
        tag("p", tie_rule(pit, *pit.dead)),
    )
    # The hall is marked as not to be translated, for the sake of the boards' numbers.
    return region("podium", "section", contents, cls="podium", translate="yes")


def _tied(pit: Pit, number: int) -> bool:
    """Whether a snake died on the same tick as another, and so made as many moves."""
    lives = [pit.snakes[dead - 1].moves for dead in pit.dead]
    return number in pit.dead and lives.count(pit.snakes[number - 1].moves) > 1


@lru_cache(maxsize=128)
def _entry(number: int, name: str, mine: int, dead: str, found: bool) -> Markup:
    words = _face(number, mine, bool(dead)), tag("span", name), tag("i", " ", dead, cls="unseen")
    style = "entry dead" if dead else "entry"
    return button(words, FindSnake(number), pressed=found, cls=style)


def _face(number: int, mine: int, dead: bool = False) -> Markup:
    face = art("pit-face-dead" if dead else "pit-face")
    return tag("span", face, tag("small", number), " ", cls=f"mug {colour_of(number, mine)}")
