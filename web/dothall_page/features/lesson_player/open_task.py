"""This module opens the screen for one task of a lesson."""

from collections.abc import Callable

from dothall.lab.lab import SLIDES, Lab
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.features.lesson_player.tasks.game import GameScreen
from dothall_page.features.lesson_player.tasks.practice import QuestionsScreen
from dothall_page.features.lesson_player.tasks.puzzle import PuzzlesScreen
from dothall_page.features.lesson_player.tasks.solitaire import GuessScreen, SolitaireScreen
from dothall_page.features.practice.routes import LabRoute, TutorialRoute
from dothall_page.routing.route import Route
from dothall_page.routing.screen import Screen, Visit, open_screen


def open_task(
    visit: Visit, run: LessonRun, number: int, route_to: Callable[[int], Route] | None
) -> Screen | Route | None:
    """Open a task, which counts from 1. Return None if the lesson has no such task."""
    if not 0 < number <= len(run.work):
        return None
    current = CurrentTask(run, number - 1, route_to)
    task = current.task
    match task.kind:
        case "practice" | "ticket":
            return QuestionsScreen(visit, current)
        case "puzzle":
            return PuzzlesScreen(visit, current)
        case "game":
            return GameScreen(visit, current)
        case "solitaire" | "table":
            return SolitaireScreen(visit, current)
        case "guess":
            return GuessScreen(visit, current)
    run.open(current.index)
    if task.kind == "tutorial":
        return open_screen(visit, TutorialRoute(), current)
    lab = Lab.read(task.picture)
    asking = Lab(lab.steps, "longer" if current.done else "ask")
    if lab.show == "why":
        asking = lab._replace(slid=SLIDES if current.done else 0)
    return open_screen(visit, LabRoute(asking.code), current)
