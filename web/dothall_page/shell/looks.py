"""A look is the colours and the backdrop of one game, or of one wing of the journey."""

from functools import cache

from dothall.core.markup import Markup, tag
from dothall_page.routing import Region

_TILE_SIDE = 180


def with_look(screen: Region, look: str) -> Region:
    """Give a screen a look. With none, or under a cover, the page has its usual colours."""
    if not look or isinstance(screen.contents, Markup):
        return screen
    return screen._replace(
        attributes=screen.attributes | {"data_look": look},
        contents=(_backdrop(look), *screen.contents),
    )


@cache
def _backdrop(look: str) -> Markup:
    # The top row of tiles is left out, so that no words lie on the pattern.
    tiles = tag("rect", y=_TILE_SIDE, width="100%", height="100%", fill=f"url(#tile-{look}) none")
    return tag("svg", tiles, cls="backdrop", aria_hidden="true")
