"""The child picks a step by its letter, or by a tap on the step itself."""

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.questions.comparing import LETTERS, SAME
from dothall.questions.kinds.longer import LongerQuestion
from dothall.questions.steps_picture import gap_between
from dothall_page.actions import Action, Tap
from dothall_page.board.answering import QUESTION_INPUTS, Answering, PickAnswer
from dothall_page.routing import Region
from dothall_page.widgets.board import tap_targets
from dothall_page.widgets.controls import tool


@QUESTION_INPUTS.register(LongerQuestion)
class PickingAStep(Answering):
    def _take(self, action: Action) -> None:
        if isinstance(action, Tap) and not action.echo:
            gaps = [gap_between(action.point, step) for step in self._question.steps]
            if min(gaps) < 0.9:
                self._take(PickAnswer(LETTERS[gaps.index(min(gaps))]))
        else:
            super()._take(action)

    def _targets(self) -> Region:
        grid, ends = self._question.grid, zip(LETTERS, self._question.steps, strict=False)
        notes = {end: say("an end of {letter}", letter=one) for one, step in ends for end in step}
        return tap_targets(grid, notes, self._cursor.on(grid), lambda _: False)

    def _offers(self) -> list[Markup]:
        return [self._letter("A"), self._letter("B"), tool(say("The same"), PickAnswer(SAME))]

    def _letter(self, letter: str, pressed: bool | None = None) -> Markup:
        style = f"lettered p{LETTERS.index(letter)}"
        return tool(letter, PickAnswer(letter), pressed=pressed, cls=style)
