from collections.abc import Sequence

from dothall.core.markup import Markup
from dothall.core.pictures import svg
from dothall.core.pictures.shapes import Extent, Shape
from dothall.games.pit.picture import Viewer, grid_of, pit_shapes
from dothall.games.pit.pit import Pit
from dothall_page.routing import Region, markup_of, region


def pit_board(
    rows: Sequence[str], shapes: Sequence[Shape], label: str | None, tappable: bool = False
) -> Region:
    """Draw a pit as SVG. With no label it is decoration, and if tappable it sends `Tap`s."""
    grid = grid_of(rows)
    return region(
        f"pit-{grid}",
        "svg",
        tuple(map(svg.draw_one, shapes)),
        viewBox=" ".join(map(str, svg.view_box(Extent.of(grid)))),
        cls="board pit",
        role="img",
        aria_label=label,
        aria_hidden=None if label else "true",
        data_grid=str(grid) if tappable else None,
    )


def pit_picture(pit: Pit, label: str | None, viewer: Viewer) -> Markup:
    return markup_of(pit_board(pit.rows, pit_shapes(pit, viewer), label))
