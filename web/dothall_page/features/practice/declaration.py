from dothall_page.archives import Archive
from dothall_page.routing import Feature

FEATURE = Feature(__name__, {"learning": Archive((".",)), "page": Archive((".screens.tutorial",))})
