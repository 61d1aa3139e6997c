from dothall_page.archives import Archive
from dothall_page.features.classes.hooks import ClassHooks
from dothall_page.routing import Feature

_FOR_GAMES = (
    ".class_controls", ".class_status", ".door_queue", ".live_boards", ".results",
    ".screens.class_game", ".screens.class_records", ".screens.ended_class", ".screens.my_classes",
    ".screens.new_class", ".screens.pairs", ".class_parts", ".teaching_screen",
)  # fmt: skip

FEATURE = Feature(
    __name__, {"classes": Archive((".",)), "online": Archive(_FOR_GAMES)}, hooks=ClassHooks
)
