from dothall_page.archives import Archive
from dothall_page.features.learners.hooks import LearnerHooks
from dothall_page.routing.feature import Feature

FEATURE = Feature(
    __name__,
    {
        "moving": Archive(
            (".screens.move_in", ".screens.move_out", ".stars_card", ".stars_code"), ("qr",)
        )
    },
    hooks=LearnerHooks,
)
