"""Each mistake has an example for the class, on the smallest slanted steps that show it.

The example's answer is wrong, and no other named mistake gives it.
"""

from dothall.core.grid import Grid, legs
from dothall.lab.lab import GRID, Lab
from dothall.problems.area import AreaMarker, TriangleMarker
from dothall.problems.building import CornersMarker
from dothall.problems.tilted import Tilted
from dothall.problems.using import leg_squares
from dothall.questions.attempts import Attempt, read_steps
from dothall.questions.kinds.count import AcrossMarker, UpMarker
from dothall.questions.kinds.longer import LongerMarker
from dothall.questions.kinds.sum import SumMarker
from dothall.questions.marking import Marker
from dothall.questions.steps_picture import Figure, hall_with

_MARKERS = (
    AcrossMarker,
    UpMarker,
    SumMarker,
    LongerMarker,
    CornersMarker,
    AreaMarker,
    TriangleMarker,
)
#: An example's address names one of these. A page that opens on it has loaded no other marker.
EXAMPLE_MARKERS: dict[str, type[Marker]] = {marker.kind: marker for marker in _MARKERS}
EXAMPLES = {
    "added": Attempt("sum", "a1-c2", "3"),
    "doubled": Attempt("sum", "a1-c2", "6"),
    "squared-total": Attempt("sum", "a1-c2", "9"),
    "counted-pillars": Attempt("across", "a1-b2", "2"),
    "other-leg": Attempt("across", "a1-c2", "1"),
    "longest-leg": Attempt("longer", "a1-c2,a3-c5", "same"),
    "rhombus": Attempt("corners", "a1-c2", "d4-b3"),
    "box-given": Attempt("area", "b1-c2 box", "4"),
    "triangle-whole": Attempt("triangle", "b1-c2 box", "1"),
}


def picture_to_discuss(marker: Marker) -> Figure | None:
    """Draw an example, unless it compares two steps, which the Length Lab does.

    A mistake in the rule has the step's square, and the squares on its two sides.
    """
    if (working := marker.working_to_discuss()) or marker.steps[1:]:
        return working
    across, up = legs(*marker.steps[0])
    grid = Grid(across + 2 * up + 1, 2 * across + up + 1)
    square = Tilted((up, across), (up + across, across + up))
    fill, thread = square.shapes()
    step = square.step
    return Figure(grid, [fill, leg_squares(step, grid), thread, *hall_with(grid, [step])])


def in_the_lab(example: Attempt) -> Lab:
    """Lay an example's two steps in the Length Lab."""
    (across, up), (over, down) = (legs(*step) for step in read_steps(example.question))
    far = GRID.width - 2
    return Lab((((1, 1), (1 + across, 1 + up)), ((far - over, far - down), (far, far))))
