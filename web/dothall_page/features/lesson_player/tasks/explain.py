"""The pupil marks a picture, and then watches their sentence grow as they choose its parts."""

from dothall.core.markup import join, tag
from dothall.core.words import say
from dothall.problems.explaining import BLANK
from dothall.tasks.kinds.explain import ExplainTask
from dothall_page.board.solving import Solving
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS
from dothall_page.features.lesson_player.tasks.problems import ProblemsScreen
from dothall_page.routing import Region
from dothall_page.widgets.stage import status_line


class SentenceBuilding(Solving):
    def line(self, advice: str = "") -> Region:
        """Keep the sentence in its place after a miss, with the wrong part in its blank."""
        working, part = self.working, self.part
        if not part or (part.is_on_the_dots and (self._remark or not working.wrong)):
            return super().line(advice)
        tries = say("Try {number}.", number=len(working.wrong) + 1)
        if part.is_on_the_dots:
            return status_line(working.reply, part.aside, "missed", tries)
        before, _, after = part.asking.partition(BLANK)
        if not working.wrong:
            blank = tag("i", tag("span", say("blank"), cls="unseen"), cls="typed")
            return status_line(join(before, blank, after), part.aside)
        sentence = join(before, tag("i", part.choices[working.wrong[-1]], cls="not-yet"), after)
        return status_line(sentence, working.reply, "missed", tries, working.mistake)


@TASK_SCREENS.register(ExplainTask)
class ExplainScreen(ProblemsScreen[ExplainTask]):
    def _resume(self) -> None:
        super()._resume()
        working = self._solving.working
        self._part = self._solving = SentenceBuilding(working, self._cursor, self._answer)

    def view(self) -> Region:
        stage = super().view()
        style = f"{stage.attributes['cls']} explaining"
        return stage._replace(attributes=stage.attributes | {"cls": style})
