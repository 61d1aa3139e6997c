"""The Length Lab: its geometry is true, and each picture is a link and a sheet."""

from itertools import product
from math import dist

import pytest

from dothall import BadCode
from dothall.core.grid import legs, squared_length
from dothall.core.pictures.shapes import Box, DrawOptions, Line, Polygon
from dothall.lab.lab import GRID, Lab
from dothall.lab.picture import draw_lab
from dothall_page.actions import Drag, Preview
from tests.page.features.play.test_squares import check_labels, edges, flat
from tests.support.paths import SAVES
from tests.support.tablet import Tablet

OTHER = ((2, 3), (5, 6))
STEPS = [
    (start, end) for start in ((0, 0), (3, 4), (7, 2)) for end in GRID.points() if end != start
]


def inside(polygon, spot):
    pairs = zip(polygon.spots, (*polygon.spots[1:], polygon.spots[0]), strict=True)
    return (
        len(
            {
                (x1 - x0) * (spot[1] - y0) > (y1 - y0) * (spot[0] - x0)
                for (x0, y0), (x1, y1) in pairs
            }
        )
        == 1
    )


@pytest.mark.parametrize("slid", range(4))
def test_the_triangles_never_overlap_and_leave_bare_just_the_squares(slid):
    for step in (step for step in STEPS if all(legs(*step))):
        drawn = draw_lab(Lab((step, OTHER), "why", 0, slid), DrawOptions())
        check_labels(GRID, drawn, step)
        shapes = list(flat(drawn))
        triangles = [one for one in shapes if one.style.startswith("triangle")]
        (tilted,) = (one for one in shapes if isinstance(one, Polygon) and one.area)
        assert (tilted.spots[:2], tilted.area) == (step, squared_length(*step))
        (frame,) = (one for one in shapes if one.style == "bare")
        squares = [one for one in shapes if isinstance(one, Box) and one.area]
        assert sorted(one.area for one in squares) == sorted(leg**2 for leg in legs(*step)) * (
            slid == 3
        )
        left, bottom, *_ = edges(frame.centre, frame.width, frame.width)
        for x, y in product(range(frame.width), repeat=2):
            spot = x, y = left + x + 0.371, bottom + y + 0.523
            covers = sum(inside(one, spot) for one in triangles + [tilted] * (slid == 0))
            covers += sum(
                max(abs(x - s.centre[0]), abs(y - s.centre[1])) < s.width / 2 for s in squares
            )
            assert covers == 1 or (covers == 0 and slid in (1, 2)), (step, spot)


def test_a_step_keeps_its_length_as_it_swings_and_ends_along_the_other():
    for step in STEPS:
        for moved in 0, 0.2, 0.7, 1:
            drawn = draw_lab(Lab((step, OTHER), "longer"), DrawOptions(), moved)
            (swung,) = (
                one for one in flat(drawn) if isinstance(one, Line) and one.style == "swung"
            )
            assert dist(*swung.spots) == pytest.approx(dist(*OTHER))
        check_labels(GRID, drawn, step)
        pivot, tip = swung.spots
        (far,) = {*step} - {pivot}
        assert dist(tip, far) == pytest.approx(abs(dist(*step) - dist(*OTHER)), abs=1e-9)


def test_a_child_drags_predicts_and_sees_why():
    tablet = Tablet("?screen=lab").act(Preview((5, 2), (6, 1))).act(Drag((5, 2), (6, 1)))
    tablet.tap("f7", "g7")
    assert tablet.address == "?screen=lab#lab:1:b2-g2,c4-g7"
    assert "25" not in tablet.text
    assert "Surprise! They are the same length" in tablet.press("B").wait().line
    assert "Slide a triangle" not in tablet.press("Why?").buttons()
    tablet.press("B", "The same", "Slide a triangle").tap("a1").wait()
    assert "4×4 + 3×3 = 25" in tablet.line
    assert (tablet.progress, tablet.clock.timers) == ({"lab": 1}, [])
    assert str(tablet.reloaded().find(data_grid="8x8")[0]) == str(tablet.find(data_grid="8x8")[0])


@pytest.mark.parametrize(
    ("answer", "reply"), [("Grow", "Surprise!"), ("Shrink", "Surprise!"), ("The same", "Yes!")]
)
def test_no_triangle_slides_until_the_child_has_said_what_will_happen(answer, reply):
    tablet = Tablet("?screen=lab").press("Why?").tap("a1").wait()
    assert tablet.line.startswith("Will the bare floor grow, shrink or stay the same?")
    assert not {"Slide a triangle", "A", "B"} & {*tablet.buttons()}
    assert f"{reply} A triangle slides" in tablet.press(answer).wait().line
    assert tablet.address.endswith(":why-a-1")
    assert "What shapes will the bare floor make?" in tablet.press("Slide a triangle").line


def test_a_step_cannot_be_shrunk_to_nothing():
    assert Tablet("?screen=lab").tap("b2", "f3").address.endswith("b2-f3,c4-f7")


def test_with_reduced_motion_nothing_is_animated():
    tablet = Tablet("?screen=lab").wait()
    tablet.display.reduces_motion = lambda: True
    assert tablet.press("A").clock.timers == []


@pytest.mark.parametrize("code", (SAVES / "lab-1.txt").read_text().split())
def test_each_version_1_picture_opens_is_a_link_and_prints(code):
    assert Lab.read(code).code == Lab.read(f" {code.upper()}\n").code == code
    tablet = Tablet(f"?screen=lab#{code}")
    assert f"?notation=roots&lang=en&for=pupils&screen=lab#{code}" in tablet.press("Link").text
    tablet.press("Back", "Print").wait().reloaded().wait()
    assert Lab.read(code).caption("roots")[0] in tablet.text
    assert tablet.press("Download PDF").wait().downloads.files[0][1].startswith(b"%PDF")


@pytest.mark.parametrize(
    "code",
    [
        "x",
        "lab:1:a1-a2",
        "lab:1:a1-a1,b1-b2",
        "lab:1:a1-i1,b1-b2",
        "lab:2:a1-a2,b1-b2",
        "lab:1:a1-a2,b1-b2:why-c-1",
    ],
)
def test_a_bad_picture_says_so(code):
    with pytest.raises(BadCode):
        Lab.read(code)
    assert "did not open" in Tablet(f"?screen=lab#{code}").notice
    assert Tablet(f"?sheet=lab&picture={code}").wait().problems


@pytest.mark.parametrize(
    ("steps", "longer"), [("b2-f3,c4-f7", 1), ("a1-h2,a8-h8", 0), ("a1-f1,a2-e5", None)]
)
def test_a_near_tie_is_shown_through_a_lens(steps, longer):
    shapes = list(flat(draw_lab(Lab.read(f"lab:1:{steps}:longer"), DrawOptions())))
    bars = [dist(*shape.spots) for shape in shapes if shape.style == "enlarged"]
    if longer is None:
        assert not bars
    else:
        assert bars[longer] - bars[1 - longer] > 0.3
