from dothall_page.archives import Archive
from dothall_page.features.lesson_player.hooks import LessonHooks
from dothall_page.features.lesson_player.routes import read_lesson_link
from dothall_page.routing import Feature

FEATURE = Feature(
    __name__,
    {"lessons": Archive((".",)), "page": Archive((".scorm_session",))},
    read_lesson_link,
    LessonHooks,
)
