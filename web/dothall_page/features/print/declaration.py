from dothall_page.archives import Archive
from dothall_page.features.print.routes import PrintRoute
from dothall_page.routing import Feature

FEATURE = Feature(
    __name__,
    {"print": Archive((".", "dothall_print", "pydyf"), ("notes", "pit"))},
    lambda link: PrintRoute.read(link) if "sheet" in link.query else None,
)
