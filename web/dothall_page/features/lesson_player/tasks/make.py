"""The pupil draws a puzzle and solves it, and then chooses other people's from a gallery."""

from functools import lru_cache

from dothall.core.markup import Markup, tag
from dothall.core.words import language_in_use, say, say_count
from dothall.problems.making import Draft, PuzzleForm
from dothall.problems.problem import Working
from dothall.tasks.kinds.make import DRAFT, MOST_DRAFTS, MOST_TRIES, MakeTask, PuzzleRound
from dothall.work import Round
from dothall_page.actions import Action
from dothall_page.board.answering import NextQuestion
from dothall_page.board.cursor import Cursor
from dothall_page.board.solving import Solving
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.drafting import Drafting
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS, TaskScreen
from dothall_page.routing import Region, Visit
from dothall_page.widgets.controls import button, tool
from dothall_page.widgets.stage import status_line
from dothall_page.widgets.task_picture import figure_markup

#: The ready-made puzzles are added if the class has made fewer others than this.
_ENOUGH = 3


class TryPuzzle(Action):
    once = True
    code: str


@lru_cache(maxsize=64)
def _picture(form: PuzzleForm, code: str, _language: str) -> tuple[Markup, str]:
    """Return a puzzle's small picture and its description."""
    working = Working(form.puzzle(code))
    return figure_markup(working.figure), working.problem.describe(working)


@TASK_SCREENS.register(MakeTask)
class MakeScreen(TaskScreen[MakeTask]):
    def __init__(self, visit: Visit, current: CurrentTask[MakeTask]) -> None:
        super().__init__(visit, current)
        self._form, self._cursor = self._task.puzzle_form, Cursor(self._display)
        #: This puzzle is open, and its answers are kept unless it is being done again for fun.
        self._open, self._keeping = "", False
        #: Puzzles keep their places in the gallery, so that none moves from under a finger.
        self._places: list[str] = []
        self._taken_down = False

    def _resume(self) -> None:
        task, work = self._task, self._current.work
        task.check_size(work)
        self._codes = [PuzzleRound.of(one).code for one in work.rounds]
        self._solved = task.solved(work)
        # The task has no easier or harder version.
        self._number, self._round = 0, self._current.round(0)._replace(shift=0)
        self._own = (own := PuzzleRound.of(self._round)).code
        if not own.code:
            notation, draft = self._current.run.lesson.notation, task.draft_in(own)
            self._part = Drafting(self._form, draft, self._cursor, notation, self._drawn)
        elif own.code not in self._solved:
            self._begin(own.code)
        elif self._open:
            self._begin(self._open, again=not self._keeping)
        else:
            self._part = None

    def update(self) -> None:
        super().update()
        if self._open and self._open not in (self._own, *self._on_offer()):
            self._open, self._part, self._taken_down = "", None, True
        if not self._part:
            # Those that fewest have tried come first, so that every maker has some takers.
            counts = self._counts
            others = sorted((one for one in counts if one != self._own), key=counts.__getitem__)
            spare = self._form.ready_made if len(others) < _ENOUGH else []
            self._places = [*dict.fromkeys((*self._places, *others, *spare))]

    @property
    def _counts(self) -> dict[str, tuple[int, int]]:
        """Each of the class's puzzles has been tried this often, and solved first time."""
        gallery = self._current.run.gallery.get(self._current.index, [])
        return {one["code"]: (one["tried"], one["solved"]) for one in gallery}

    def _drawn(self, draft: Draft, passed: bool) -> None:
        if passed:
            self._keep(self._form.code_of(draft))
            self._resume()
        elif len(self._round.answers) < MOST_DRAFTS:
            self._keep(DRAFT + self._form.write(draft))

    def _begin(self, code: str, again: bool = False) -> None:
        self._open, self._keeping, self._taken_down = code, not again, False
        working = Working(self._form.puzzle(code))
        if code in self._codes and not again:
            self._go_to(self._codes.index(code))
            working = self._task.working_in(PuzzleRound.of(self._round))
        elif not again:
            self._number, self._round = len(self._codes), Round(0, (code,))
        self._part = self._solving = Solving(working, self._cursor, self._answer)

    def _answer(self, answer: str) -> None:
        working, attempt = self._solving.working.given(answer)
        if self._keeping:
            self._keep(answer, not working.wrong, attempt.misses)
        self._solving.show(working)

    def act(self, action: Action) -> None:
        match action:
            case TryPuzzle(code):
                if code == self._own or (code in self._on_offer() and self._may_try(code)):
                    self._begin(code, again=code in self._solved)
            case NextQuestion():
                self._open = ""
                self._resume()
            case _:
                super().act(action)

    def _on_offer(self) -> list[str]:
        allowed = {*self._counts, *self._form.ready_made} - {self._own}
        return [code for code in self._places if code in allowed]

    def _may_try(self, code: str) -> bool:
        return code in self._codes or len(self._codes) <= MOST_TRIES

    def view(self) -> Region:
        current, title = self._current, self._task.title
        if isinstance(self._part, Drafting):
            return self._part.stage(title, [current.badge()], current.way_out(), current.words)
        if not self._part:
            return self._gallery()
        is_first = self._own not in self._solved
        is_new = is_first and not self._solving.working.passed
        gallery = say("Gallery"), NextQuestion()
        return self._solving.stage(
            title,
            top=[current.badge()],
            onward=[tool(*gallery, "next", cls="main")],
            way_out=current.out if is_first or not self._solving.part else gallery,
            advice=say("Your puzzle will do! Solve it yourself first.") if is_new else "",
            cheer=True,
        )

    def _gallery(self) -> Region:
        current, offered = self._current, self._on_offer()
        tried, solved = self._counts.get(self._own, (0, 0))
        news = say("You made a puzzle!")
        if tried:
            news = say_count(
                "{count} has tried yours, and {solved} solved it first time.",
                "{count} have tried yours, and {solved} solved it first time.",
                tried,
                solved=solved,
            )
        elif self._own in self._counts:
            news = say("Your puzzle is in the gallery. Nobody has tried it yet.")
        advice = say("Let someone beside you try yours, or try one of these.")
        if self._taken_down:
            advice = say("That puzzle has been put away. Choose another.")
        elif not all(map(self._may_try, offered)):
            advice = say("You have tried plenty. Well done!")
        elif current.run.in_class:
            advice = say("Choose a puzzle to try.")
        tiles = [self._tile(self._own, say("Yours"), "own")]
        for number, code in enumerate(offered, 1):
            name = say("Puzzle {number}", number=number)
            tiles.append(self._tile(code, name, "won" if code in self._solved else ""))
        return current.page(
            "lesson-gallery",
            status_line(news, advice),
            tag("div", tiles, cls="puzzle-gallery"),
            tag("div", current.onward(), cls="choices"),
        )

    def _tile(self, code: str, name: str, style: str) -> Markup:
        picture, description = _picture(self._form, code, language_in_use())
        solved = style == "won"
        unseen = tag("span", f" {say('Solved')}." * solved, " ", description, cls="unseen")
        contents = tag("b", name, " ✓" * solved), unseen, picture
        return button(contents, TryPuzzle(code), enabled=self._may_try(code), cls=style)
