"""The computer snakes and the pace that were last chosen for a pit on this tablet."""

from collections.abc import Collection

from dothall.games.pit.computers import COMPUTERS
from dothall_page.state.saves import Saves

#: Seconds to a tick; 0 is tick by tick.
PACES = ("0", "5", "2", "1", "0.4")


def chosen_kind(saves: Saves) -> str:
    return _chosen(saves, "pit-kind", COMPUTERS)


def chosen_pace(saves: Saves) -> str:
    return _chosen(saves, "pit-pace", PACES)


def _chosen(saves: Saves, name: str, allowed: Collection[str]) -> str:
    saved = saves.settings.get(name, "")
    return saved if saved in allowed else next(iter(allowed))
