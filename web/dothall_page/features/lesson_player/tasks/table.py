"""The pupil picks a board from the table, plays it, and comes back to the table."""

from dothall.codes import load
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.tasks.kinds.table import TableTask
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS
from dothall_page.features.lesson_player.tasks.solitaire import (
    SolitaireScreen,
    TakeBoard,
    tables_so_far,
)
from dothall_page.routing import Region
from dothall_page.widgets.controls import button, tool
from dothall_page.widgets.stage import status_line


@TASK_SCREENS.register(TableTask)
class TableScreen(SolitaireScreen):
    def _way_out(self) -> Markup:
        return tool(say("Table"), TakeBoard(), "back")

    def _introduction(self) -> str:
        return ""

    def _onward(self) -> list[Markup]:
        to_the_table = tool(say("Table"), TakeBoard(), "next", cls="main")
        return [to_the_table] if self._board.position.over else []

    def view(self) -> Region:
        if self._playing():
            return super().view()
        current, finished, goal = self._current, self._finished, self._task.goal
        boards = (
            button(
                load(one).grid.label, TakeBoard(one), cls="stop won" if one in finished else "stop"
            )
            for one in self._task.boards
        )
        progress = say("Boards finished: {count} of {goal}.", count=len(finished), goal=goal)
        asking = current.words or say("Pick a board. Can you fill a gap, or beat a score?")
        return current.page(
            "lesson-table",
            status_line(asking, progress),
            tables_so_far(current),
            tag("div", boards, cls="ladder"),
            current.onward() if len(finished) >= goal else None,
        )
