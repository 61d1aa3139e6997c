"""What was last chosen for a pit on this tablet, and the rows of buttons that choose it."""

import random
from collections.abc import Collection

from dothall.core.markup import Content, tag
from dothall.core.words import labelled, say, say_count
from dothall.games.pit.arenas import ARENAS, arena, seat_in
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.maps import link_of
from dothall_page.features.pit.routes import PitGameRoute
from dothall_page.state.saves import Saves
from dothall_page.widgets.fields import choice_field

#: Seconds to a tick; 0 is tick by tick.
PACES = ("0", "5", "2", "1", "0.4")


def chosen_kind(saves: Saves) -> str:
    return _chosen(saves, "pit-kind", COMPUTERS, "drifter")


def chosen_pace(saves: Saves) -> str:
    return _chosen(saves, "pit-pace", PACES, "1")


def chosen_arena(saves: Saves) -> str:
    return _chosen(saves, "pit-arena", ARENAS, "duel")


def new_game(name: str) -> PitGameRoute:
    """In a new arena of that name."""
    seed = random.randrange(10**6)
    return PitGameRoute(link_of(arena(name, seed)), seat_in(name, seed))


def arena_field(saves: Saves) -> Content:
    sizes = {
        name: say_count("{count} snake", "{count} snakes", snakes)
        for name, (_, snakes) in ARENAS.items()
    }
    return choice_field(say("Snakes"), "pit-arena", chosen_arena(saves), sizes)


def rival_fields(saves: Saves) -> list[Content]:
    kind = chosen_kind(saves)
    kinds = {name: say(computer.title) for name, computer in COMPUTERS.items()}
    paces = {pace: f"{pace} s" if float(pace) else say("Tick by tick") for pace in PACES}
    return [
        choice_field(say("Against"), "pit-kind", kind, kinds),
        tag("p", labelled(kinds[kind], say(COMPUTERS[kind].habit)), cls="advice"),
        choice_field(say("Pace"), "pit-pace", chosen_pace(saves), paces),
    ]


def _chosen(saves: Saves, name: str, allowed: Collection[str], usual: str) -> str:
    saved = saves.settings.get(name, "")
    return saved if saved in allowed else usual
