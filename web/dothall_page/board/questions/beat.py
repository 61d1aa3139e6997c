"""The child draws a step from the spool, with a tap or a drag."""

from dothall.core.words import say
from dothall.questions.attempts import write_steps
from dothall.questions.comparing import LETTERS
from dothall.questions.kinds.beat import BeatQuestion
from dothall_page.actions import Action, Drag, Tap
from dothall_page.board.answering import QUESTION_INPUTS, Answering
from dothall_page.routing import Region
from dothall_page.widgets.board import tap_targets


@QUESTION_INPUTS.register(BeatQuestion)
class DrawingAStep(Answering):
    def _take(self, action: Action) -> None:
        spool, _ = self._question.steps[0]
        match action:
            case Tap(point, echo=False) | Drag(_, point) if point != spool:
                self._answer(write_steps((spool, point)))

    def _targets(self) -> Region:
        grid, (spool, end) = self._question.grid, self._question.steps[0]
        notes = {spool: say("spool"), end: LETTERS[0]}
        return tap_targets(grid, notes, self._cursor.on(grid), spool.__eq__)
