"""A list of tasks shows each one as a small picture and a few words."""

from collections.abc import Sequence
from functools import lru_cache

from dothall.core.grid import Grid
from dothall.core.markup import Markup, tag
from dothall.core.pictures.shapes import Group, Shape
from dothall.questions.steps_picture import Figure
from dothall.tasks.task import LessonTask
from dothall_page.routing import Region, markup_of
from dothall_page.widgets.board import board, cover_picture, floor
from dothall_page.widgets.controls import art


def figure_region(figure: Figure, label: str | None = None) -> Region:
    under, shapes = figure
    return floor(under, shapes, label) if isinstance(under, Grid) else board(under, shapes, label)


def figure_markup(figure: Figure, label: str | None = None) -> Markup:
    """Draw a still picture. It has no keys, since patching confuses those of two pictures."""
    return markup_of(figure_region(figure._replace(shapes=_unkeyed(figure.shapes)), label))


def _unkeyed(shapes: Sequence[Shape]) -> tuple[Shape, ...]:
    return tuple(
        one._replace(shapes=_unkeyed(one.shapes), key=None) if isinstance(one, Group) else one
        for one in shapes
    )


@lru_cache(maxsize=64)
def task_picture(task: LessonTask) -> Markup:
    picture = task.thumbnail()
    if isinstance(picture, Figure):
        return figure_markup(picture)
    return art(picture) if isinstance(picture, str) else cover_picture(picture)


def task_words(number: int, task: LessonTask) -> Markup:
    return tag("span", tag("b", f"{number}. {task.title}"), " ", tag("small", task.about))
