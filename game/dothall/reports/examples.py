"""Each mistake has an example for the class, on the smallest slanted steps that show it.

The example's answer is wrong, and no other named mistake gives it.
"""

from dothall.core.grid import legs
from dothall.lab.lab import GRID, Lab
from dothall.problems.area import AreaMarker, TriangleMarker
from dothall.problems.building import CornersMarker
from dothall.questions.attempts import Attempt, read_steps
from dothall.questions.kinds.count import AcrossMarker, UpMarker
from dothall.questions.kinds.longer import LongerMarker
from dothall.questions.kinds.sum import SumMarker
from dothall.questions.marking import Marker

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


def in_the_lab(example: Attempt) -> Lab:
    """Lay an example's one or two steps in the middle of the Length Lab."""
    (across, up), *others = (legs(*step) for step in read_steps(example.question))
    if others:
        (over, down), far = others[0], GRID.width - 2
        return Lab((((1, 1), (1 + across, 1 + up)), ((far - over, far - down), (far, far))))
    x, y = (GRID.width - across) // 2, (GRID.height - up) // 2
    return Lab((((x, y), (x + across, y + up)), Lab().steps[1]), "why")
