from dothall_page.archives import Archive
from dothall_page.features.lesson_player.hooks import LessonHooks
from dothall_page.features.lesson_player.routes import read_lesson_link
from dothall_page.routing import Feature

_IN_A_CLASS = (
    ".class_run", ".class_vote", ".screens.class_lesson", ".taking_turns",
    "dothall_page.board.ballot",
)  # fmt: skip

FEATURE = Feature(
    __name__,
    {
        "lessons": Archive((".", "dothall_page.widgets.pupil_badge")),
        "classes": Archive(_IN_A_CLASS),
        "page": Archive((".scorm_session",)),
    },
    read_lesson_link,
    LessonHooks,
)
