import random

from dothall.core.markup import Content, tag
from dothall.core.words import labelled, say, say_count
from dothall.games.pit.arenas import ARENAS, arena, seat_in
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.maps import link_of
from dothall_page.features.pit.routes import PitGameRoute
from dothall_page.state.saves import Saves
from dothall_page.widgets.fields import choice_field

#: A pace is the number of seconds to a tick, and 0 means that the child asks for each tick.
PACES = ("0", "5", "2", "1", "0.4")
_CHOICES = {"kind": (COMPUTERS, "drifter"), "pace": (PACES, "1"), "arena": (ARENAS, "duel")}


def chosen(saves: Saves, name: str, in_link: str = "") -> str:
    """Return a "kind", "pace" or "arena": a link's, the last one chosen, or else the usual one."""
    allowed, usual = _CHOICES[name]
    saved = saves.settings.get(f"pit-{name}", "")
    return next(one for one in (in_link, saved, usual) if one in allowed)


def has_chosen(saves: Saves) -> bool:
    return any(f"pit-{name}" in saves.settings for name in _CHOICES)


def new_game(name: str) -> PitGameRoute:
    """Return the route to a game in a new, random arena of the named kind."""
    seed = random.randrange(10**6)
    return PitGameRoute(link_of(arena(name, seed)), seat_in(name, seed))


def arena_field(saves: Saves) -> Content:
    sizes = {
        name: say_count("{count} snake", "{count} snakes", snakes)
        for name, (_, snakes) in ARENAS.items()
    }
    return choice_field(say("Snakes"), "pit-arena", chosen(saves, "arena"), sizes)


def rival_fields(kind: str) -> list[Content]:
    kinds = {name: say(computer.title) for name, computer in COMPUTERS.items()}
    return [
        choice_field(say("Against"), "pit-kind", kind, kinds),
        tag("p", labelled(kinds[kind], say(COMPUTERS[kind].habit)), cls="advice"),
    ]


def pace_field(saves: Saves) -> Content:
    paces = {pace: f"{pace} s" if float(pace) else say("Tick by tick") for pace in PACES}
    return choice_field(say("Pace"), "pit-pace", chosen(saves, "pace"), paces)
