from dothall_page.archives import Archive
from dothall_page.features.classes.hooks import ClassHooks
from dothall_page.routing import Feature

_FOR_GAMES = (
    ".class_controls", ".class_status", ".door_queue", ".live_boards", ".results",
    ".screens.class_game", ".screens.class_records", ".screens.ended_class", ".screens.my_classes",
    ".screens.new_class", ".screens.pairs", ".class_parts", ".teaching_screen",
)  # fmt: skip

_FOR_TALK = "dothall.lessons.quick_questions", "dothall.lessons.showing"
# A show of hands needs no server.
_FOR_HANDS = (
    ".screens.show_of_hands",
    ".vote_parts",
    "dothall.lessons.votes",
    "dothall_page.board.revealing",
)

FEATURE = Feature(
    __name__,
    {
        "classes": Archive((".", *_FOR_TALK)),
        "online": Archive(_FOR_GAMES),
        "teaching": Archive(_FOR_HANDS),
    },
    hooks=ClassHooks,
)
