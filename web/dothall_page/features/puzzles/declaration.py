from dothall_page.archives import Archive
from dothall_page.features.puzzles.routes import PuzzleRoute
from dothall_page.routing import Feature

FEATURE = Feature(
    __name__,
    {
        "search": Archive((".",)),
        "questions": Archive((".screens.open_question",), ("search", "qr")),
    },
    lambda link: PuzzleRoute.read(link) if "puzzle" in link.query else None,
)
