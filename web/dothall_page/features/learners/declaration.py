from dothall_page.archives import Archive
from dothall_page.features.learners.hooks import LearnerHooks
from dothall_page.routing import Feature

_FOR_MOVING = ".screens.move_in", ".screens.move_out", ".stars_code"

FEATURE = Feature(__name__, {"moving": Archive(_FOR_MOVING, ("qr",))}, hooks=LearnerHooks)
