from dothall_page.archives import Archive
from dothall_page.features.play.hooks import PlayHooks
from dothall_page.features.play.routes import read_play_link
from dothall_page.routing import Feature

FEATURE = Feature(
    __name__,
    {
        "search": Archive((".hints",)),
        "online": Archive((".remote_match", ".screens.room_game", ".screens.watch")),
    },
    read_play_link,
    PlayHooks,
)
