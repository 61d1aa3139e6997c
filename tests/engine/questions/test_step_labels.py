"""Each letter and sum is nearer to its own step than to any other."""

from itertools import product
from math import dist, hypot

import pytest

from dothall.core.pictures.shapes import DrawOptions, Group, Label, middle
from dothall.lab.lab import GRID, Lab
from dothall.lab.picture import draw_lab
from dothall.questions.comparing import LETTERS
from dothall.questions.registry import make_question
from dothall.questions.steps_picture import gap_between, step_labels
from dothall.questions.topics import LEVELS
from dothall_print.cards import steps_card
from tests.page.features.play.test_squares import check_labels
from tests.support.soak import sized

SEEDS = range(sized(quick=20, full=500))


def gap_from_plate(plate, step):
    (x, y), spots = plate.centre, (middle(*step, n / 40) for n in range(41))
    return min(
        hypot(max(abs(a - x) - plate.width / 2, 0), max(abs(b - y) - plate.height / 2, 0))
        for a, b in spots
    )


def strays(steps, groups):
    """Return the text of each label that is as near to another step as to its own."""
    found = []
    for step, group in zip(steps, groups, strict=True):
        for shape, other in product(group.shapes, {*steps} - {step}):
            if isinstance(shape, Group):
                plate, *_, label = shape.shapes
                if gap_from_plate(plate, other) <= gap_from_plate(plate, step):
                    found.append(label.text)
            elif isinstance(shape, Label):
                own, theirs = (to_triangle(shape.centre, one) for one in (step, other))
                found += [shape.text] * (theirs <= own)
    return found


def to_triangle(spot, step):
    """Measure to a step or to one of its legs, since a leg's count belongs to that leg."""
    start, end = step
    corner = end[0], start[1]
    sides = (side for side in (step, (start, corner), (corner, end)) if dist(*side))
    return min(gap_between(spot, side) for side in sides)


@pytest.mark.parametrize("notation", ["roots", "times", "squares"])
@pytest.mark.parametrize("topic", ["longer", "order"])
def test_every_label_is_nearest_to_its_own_step_and_covers_no_other_label(topic, notation):
    for level, seed in product(LEVELS, SEEDS):
        question, options = make_question(topic, level, seed), DrawOptions(notation=notation)
        groups = step_labels(question.steps, question.grid, options, with_legs=True, with_sums=True)
        assert strays(question.steps, groups) == [], (level, seed)
        check_labels(question.grid, groups, (level, seed))


def test_the_lab_keeps_each_label_nearest_to_its_own_step_as_it_swings_one():
    for level, seed in product(LEVELS, SEEDS):
        steps = make_question("longer", level, seed).steps
        if all(GRID.holds(end) for step in steps for end in step):
            labels = draw_lab(Lab(steps, "longer"), DrawOptions(notation="times"))[-2:]
            assert strays(steps, labels) == [], (level, seed)


@pytest.mark.parametrize("topic", ["longer", "order"])
def test_on_paper_each_letter_is_under_its_own_step_and_no_other(topic):
    for level, seed in product(LEVELS, SEEDS):
        picture = steps_card(make_question(topic, level, seed).steps, [])._blocks[0]
        for label in picture.shapes:
            spans = (sorted(x for x, _ in step) for step in picture.steps)
            above = [a <= label.centre[0] <= b for a, b in spans]
            assert above == [letter == label.text for letter in LETTERS[: len(above)]]
