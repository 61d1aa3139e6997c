from dothall_page.archives import Archive
from dothall_page.routing import Feature

FEATURE = Feature(__name__, {"book": Archive((".", "dothall.games.ariadne.step_hunt"))})
