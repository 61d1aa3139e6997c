"""The Length Lab's own screen shows this task, with its answer once the task is done."""

from dothall.lab.lab import SLIDES, Lab
from dothall.tasks.kinds.lab import LabTask
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS
from dothall_page.features.practice.routes import LabRoute
from dothall_page.routing import Route, Screen, Visit, open_screen


@TASK_SCREENS.register(LabTask)
def open_lab(visit: Visit, current: CurrentTask[LabTask]) -> Screen | Route:
    current.run.open(current.index)
    lab = Lab(current.task.lab.steps, "longer" if current.done else "ask")
    if current.task.asks_why:
        lab = current.task.lab._replace(slid=SLIDES if current.done else 0)
    return open_screen(visit, LabRoute(lab.code), current)
