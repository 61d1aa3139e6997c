"""The squares on a step are true, and no label is hidden or cut off."""

import re
from itertools import combinations, permutations

import pytest

import dothall
from dothall.core.grid import Grid, legs, name_of
from dothall.core.pictures.shapes import MARGIN, Box, DrawOptions, Extent, Group, Label, extent_of
from dothall.games.ariadne.rules import Hall
from dothall.questions.quiz import Quiz
from dothall.questions.quiz_picture import draw_quiz
from dothall.registry import GAMES
from dothall_page.widgets.board import BoardBox
from tests.support.reference import random_game
from tests.support.tablet import Tablet

GUIDE = GAMES["ariadne"].guide
HALLS = [Grid(side, side) for side in (5, 6, 7)]


def flat(shapes):
    for shape in shapes:
        yield from flat(shape.shapes) if isinstance(shape, Group) else [shape]


def edges(centre, width, height):
    x, y = centre
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def label_boxes(shapes):
    """A tag's plate, or the room that bold figures take."""
    for shape in shapes:
        if isinstance(shape, Group) and shape.style.startswith("tag"):
            plate = shape.shapes[0]
            yield edges(plate.centre, plate.width, plate.height)
        elif isinstance(shape, Group):
            yield from label_boxes(shape.shapes)
        elif isinstance(shape, Label):
            yield edges(shape.centre, 0.62 * shape.size * len(shape.text), shape.size)


def overlap(one, other):
    return all(one[n] < other[n + 2] - 1e-9 and other[n] < one[n + 2] - 1e-9 for n in (0, 1))


def check_labels(grid, shapes, case=None):
    left, bottom, right, top = extent_of(grid, shapes)
    boxes = list(label_boxes(shapes))
    assert not any(overlap(*pair) for pair in combinations(boxes, 2)), case
    for box in boxes:
        assert left - MARGIN <= box[0] < box[2] <= right + MARGIN, case
        assert bottom - MARGIN <= box[1] < box[3] <= top + MARGIN, case


def check_squares(grid, shapes, step):
    view, (start, end) = extent_of(grid, shapes), step
    squares = [shape for shape in flat(shapes) if isinstance(shape, Box) and shape.area]
    assert sorted(s.area for s in squares) == sorted(leg**2 for leg in legs(*step) if leg), step
    boxes = [edges(square.centre, square.width, square.height) for square in squares]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2)), step
    sides = set()
    for square, (left, bottom, right, top) in zip(squares, boxes, strict=True):
        assert square.width == square.height == square.area**0.5
        assert view.left <= left < right <= view.right, step
        assert view.bottom <= bottom < top <= view.top, step
        ring = [(left, bottom), (right, bottom), (right, top), (left, top)]
        sides |= {frozenset((ring[n], ring[n - 1])) for n in range(4)}
    assert any(
        {frozenset((corner, point)) for point in step if point != corner} <= sides
        for corner in ((end[0], start[1]), (start[0], end[1]))
    ), step


def after_a_step_each(grid, step):
    """The step is Theseus's. The Minotaur's is as near to it as can be, to crowd the labels."""
    (x0, y0), (x1, y1) = step
    near = sorted(grid.points(), key=lambda p: abs(2 * p[0] - x0 - x1) + abs(2 * p[1] - y0 - y1))
    for spool, head in permutations([point for point in near if point not in step], 2):
        try:
            return Hall.start(grid).play_all(map(name_of, (spool, step[0], head, step[1])))
        except dothall.IllegalMove:
            continue
    raise AssertionError(step)


@pytest.mark.slow
@pytest.mark.parametrize("grid", HALLS, ids=str)
def test_every_step_has_true_squares_and_clear_labels(grid):
    for number, step in enumerate(permutations(grid.points(), 2)):
        hall = after_a_step_each(grid, step)
        for notation in "squares", "times", "roots":
            options = DrawOptions(notation=notation, coordinates=bool(number % 2))
            shapes = GUIDE.shapes(hall, options)
            check_labels(grid, shapes, (hall, options))
            if notation == "squares":
                check_squares(grid, shapes, step)


@pytest.mark.slow
@pytest.mark.parametrize("grid", HALLS, ids=str)
def test_so_has_every_step_after_a_wrong_answer(grid):
    for step in permutations(grid.points(), 2):
        total = sum(legs(*step))
        for wrong in (total,), (total**2, total**2), (999, 999):
            shapes = [draw_quiz(Quiz(step, ("sum",), wrong=wrong), grid, (), DrawOptions())]
            check_squares(grid, shapes, step)
            check_labels(grid, shapes, step)
        counting = Quiz(step, Quiz.on(step, True, False).parts[-1:], wrong=(99, 99))
        check_labels(grid, [draw_quiz(counting, grid, (), DrawOptions())], step)


@pytest.mark.parametrize("board", ["ariadne:7x7", "ariadne:2x12", "string:12x12", "string:3x3"])
def test_labels_stay_clear_through_whole_games(board):
    for hall in (hall for seed in range(15) for hall in random_game(board, seed)):
        for notation in "squares", "times":
            check_labels(hall.grid, GUIDE.shapes(hall, DrawOptions(notation=notation)), hall)


def test_the_view_pulls_back_only_when_no_side_has_room():
    def view(moves):
        hall = dothall.load(f"ariadne:5x5:{moves}")
        return extent_of(hall.grid, GUIDE.shapes(hall, DrawOptions(notation="squares")))

    assert view("a1,e4,c2") == view("c2,e5,a3") == Extent(0, 0, 4, 4)
    assert view("c2,e5,a5").grid == Grid(6, 7)


def test_a_finger_finds_its_pillar_after_the_view_has_pulled_back():
    tablet = Tablet("?notation=squares#ariadne:5x5:c2,e5,a5")
    assert re.findall(r'data-square="(\d+)"', tablet.html) == ["9", "4"]
    view = tuple(map(float, tablet.find(data_grid="5x5")[0].attributes["viewBox"].split()))
    box = BoardBox(Grid(5, 5), view, 0, 0, view[2], view[3])
    for x, y in Grid(5, 5).points():
        assert box.point_at(100 * x - view[0] + 30, -100 * y - view[1] - 30) == (x, y)


@pytest.mark.parametrize("notation", ["squares", "times"])
def test_a_number_is_a_squares_tiles_and_never_a_threads_length(notation):
    hall = dothall.load("ariadne:5x5:a1,a5,d1,b3")
    shapes = GUIDE.shapes(hall, DrawOptions(notation=notation))
    groups = [shape for shape in shapes if isinstance(shape, Group)]
    groups += [part for group in groups for part in group.shapes if isinstance(part, Group)]
    tags = [group.shapes for group in groups if group.style.startswith("tag")]
    assert [(glyph.style, label.text[-7:]) for _, glyph, label in tags] == [
        ("glyph", "9 tiles"),
        ("glyph", "5 tiles"),
    ]
    # Each lies between two rows, so it is neither on the straight thread nor over a pillar.
    assert [plate.centre[1] % 1 for plate, _, _ in tags] == [0.5, 0.5]
    tablet = Tablet(f"?notation={notation}#{hall.code}")
    assert "beat a square of 9 tiles" in tablet.line
    assert "square: 9 tiles" in tablet.text
    assert re.search(r"Its square has .* = 1 tile, and you need", tablet.tap("e1").line)


def test_a_root_is_explained_beside_its_first_appearance():
    tablet = Tablet("#ariadne:5x5").tap("a1", "a5")
    assert "√" not in tablet.text
    assert "√13, the side of a square of 3² + 2² = 13 tiles" in tablet.tap("d3").line
