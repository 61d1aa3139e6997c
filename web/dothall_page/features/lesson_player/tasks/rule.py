"""The pupil chooses a rule with the table in front of them, and then tests it on the dots."""

from dothall.core.markup import tag
from dothall.core.words import say
from dothall.problems.rule import is_choosing
from dothall.problems.table import CELLS, cell_name
from dothall.tasks.kinds.rule import RuleTask
from dothall_page.board.answering import PickAnswer
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS
from dothall_page.features.lesson_player.tasks.measure import (
    ENOUGH_FOR_A_RULE,
    own_squares,
    with_the_class,
)
from dothall_page.features.lesson_player.tasks.problems import ProblemsScreen
from dothall_page.routing import Region
from dothall_page.widgets.controls import button
from dothall_page.widgets.square_table import square_table


@TASK_SCREENS.register(RuleTask)
class RuleScreen(ProblemsScreen[RuleTask]):
    def view(self) -> Region:
        run, part = self._current.run, self._solving.part
        if not (part and is_choosing(self._solving.working)):
            return super().view()
        own = own_squares(run)
        found = with_the_class(run, own)
        advice = self._current.words
        if len(found) < ENOUGH_FOR_A_RULE:
            advice = advice or say("The table has been filled in for you.")
            found = {cell_name(across, up): across**2 + up**2 for across, up in CELLS}
        rules = (button(label, PickAnswer(name)) for name, label in part.choices.items())
        return self._current.page(
            "lesson-squares",
            self._solving.line(advice),
            square_table(found, own),
            tag("div", rules, cls="rules-on-offer"),
        )
