"""A toy kind of question and a toy kind of task, added in the way that the docs describe.

The task has a field, a kind of attempt and a mistake that no real kind has.
"""

from typing import ClassVar

from dothall.core.grid import legs
from dothall.core.words import say
from dothall.questions.attempts import Attempt
from dothall.questions.marking import Mark, Marker
from dothall.questions.question import Question
from dothall.tasks.fields import ChoiceField, NumberField, WordsField
from dothall.tasks.task import LessonTask, Marked, RoundMarks
from dothall_page.actions import Choose
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS, TaskScreen
from dothall_page.widgets.controls import button
from dothall_page.widgets.stage import status_line
from dothall_print.cards import TASK_PAPERS, OnPaper, steps_card


class SteepMarker(Marker):
    kind = "steep"

    def mark(self):
        across, up = legs(*self.steps[0])
        return Mark("counting", (self.answer == "yes") == (up > across))

    def heading(self, notation):
        return "Is it steep?"


class SteepQuestion(Question):
    topic, marker = "steep", SteepMarker
    asking = asking_on_paper = "Does it go farther up than across?"

    @staticmethod
    def deck(level):
        return 4 + level, [((level + 1, short),) for short in range(1, level + 1)]

    def choices(self):
        return {"yes": "Steep", "no": "Shallow"}

    def conclusion(self, answer, notation):
        return "{} across and {} up.".format(*legs(*self.steps[0]))


class TilesMarker(Marker):
    kind = "tiles"
    habits: ClassVar = {"perimeter": "Gives the perimeter"}

    def mark(self):
        side, given = max(legs(*self.steps[0])), int(self.answer)
        return Mark("sum", given == side**2, "perimeter" if given == 4 * side != side**2 else None)

    def possible_mistakes(self):
        return {"perimeter"}

    def heading(self, notation):
        return "How many tiles?"


class SquareTilesTask(LessonTask):
    kind, label = "square-tiles", "Tiles in a square"
    goal, about = 3, "Count the tiles of three squares."
    marks_every_answer = one_try = True
    side: int = 5
    hinted: bool = False
    hint: str = "Think of rows."

    def own_fields(self):
        yield NumberField("side", "Side", range(5, 8))
        yield ChoiceField("hinted", "Hint", {False: "Hidden", True: "Shown"})
        yield WordsField("hint", "The hint", 20)

    def mark(self, seed, number, one):
        if one.answers[1:]:
            raise ValueError("There is only one try.")
        step = f"a1-a{self.side + number + 1}"
        attempts = [Attempt(TilesMarker.kind, step, answer) for answer in one.answers]
        return RoundMarks(bool(attempts), Marked.each(attempts))


@TASK_SCREENS.register(SquareTilesTask)
class SquareTilesScreen(TaskScreen):
    def act(self, action):
        self._go_to(len(self._current.work.rounds))
        self._keep(action.value)

    def view(self):
        number, task = len(self._current.work.rounds), self._task
        side = task.side + number
        line = status_line(f"A square’s side is {side}.", task.hint if task.hinted else "")
        offers = [button(n, Choose("tiles", str(n))) for n in (4 * side, side**2)]
        return self._current.page(
            "tiles", line, offers if number < task.goal else self._current.onward()
        )


@TASK_PAPERS.register(SquareTilesTask)
def square_tiles_on_paper(task, lesson, seed):
    sides = task.side, task.side + 1
    cards = [steps_card([((0, 0), (0, side))], [say("Sum:")]) for side in sides]
    return OnPaper("How many tiles?", cards, ", ".join(str(side**2) for side in sides))
