from dothall_page.archives import Archive
from dothall_page.features.pit.hooks import PitHooks
from dothall_page.features.pit.routes import read_pit_link
from dothall_page.routing import Feature

_FOR_MAPS = (
    ".my_maps",
    ".screens.pit_map",
    "dothall.games.pit.map_editing",
    "dothall.games.pit.map_layouts",
    "dothall.games.pit.map_text",
)
_FOR_CONTESTS = ".screens.contest_entry", ".screens.contest_pit", ".screens.schedule"

FEATURE = Feature(
    __name__,
    {
        "pit": Archive((".", "dothall.games.pit", "dothall_page.board.pit_board")),
        "pit-map": Archive(_FOR_MAPS, ("pit", "text")),
        "contest": Archive(_FOR_CONTESTS, ("online", "pit")),
    },
    read_pit_link,
    PitHooks,
)
