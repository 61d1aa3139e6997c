"""A small picture of a task, and a lesson's tasks as a list."""

from functools import lru_cache

from dothall.core.markup import Markup, tag
from dothall.games.ariadne.picture import pillars
from dothall.lab.lab import GRID, Lab
from dothall.lessons.questions import question_for
from dothall.lessons.tasks import Task
from dothall.questions.steps_picture import loose_step
from dothall_page.routing.regions import markup_of
from dothall_page.widgets.board import cover_picture, floor
from dothall_page.widgets.controls import art

_FACES = {"tutorial": "face-ariadne", "puzzle": "hinted", "guess": "face-curly", "ticket": "star"}


@lru_cache(maxsize=64)
def task_picture(task: Task) -> Markup:
    if task.kind in _FACES:
        return art(_FACES[task.kind])
    if task.kind == "game":
        return art(f"face-{task.rival or 'friends'}")
    if task.kind == "lab" and Lab.read(task.picture).show == "why":
        return art("face-lab")
    if task.kind == "lab":
        grid, steps = GRID, Lab.read(task.picture).steps
    elif task.kind == "practice":
        _, _, grid, steps = question_for(task, "", 0)
    else:
        return cover_picture(task.game)
    return markup_of(floor(grid, [pillars(grid), *map(loose_step, steps, range(len(steps)))], None))


def task_words(number: int, task: Task) -> Markup:
    return tag("span", tag("b", f"{number}. {task.title}"), " ", tag("small", task.about))
