"""The pupil makes a puzzle, solves it, and then tries other people's. None counts towards a skill.

The first round holds their drafts, each with a `+` before it, and then the puzzle's code and their
answers to it. Each later round holds another puzzle's code, and their answers to that.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from dothall.core.game import Game
from dothall.core.words import phrase, say
from dothall.problems.making import Draft, PuzzleForm
from dothall.problems.problem import UnreportedMarker, Working, worked
from dothall.questions.attempts import Attempt
from dothall.questions.marking import MARKERS, Mark, Marker
from dothall.questions.steps_picture import Figure
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.problems import scene_of
from dothall.tasks.puzzle_forms import FORMS
from dothall.tasks.scenes import Offering, Scene
from dothall.tasks.task import LessonTask, Marked, RoundMarks
from dothall.work import Round, TaskWork

DRAFT = "+"
#: Only this many drafts are kept. A pupil may go on drawing, and the puzzle itself is always kept.
MOST_DRAFTS = 30
#: A tablet lets a pupil try this many puzzles by other people.
MOST_TRIES = 15


class MadePuzzleMarker(UnreportedMarker):
    """The question is another marker's kind and question. That one marks it, towards no skill.

    Pupils choose how hard their puzzles are, so a score on them would say little.
    """

    kind = "made"

    @property
    def _usual(self) -> Marker:
        kind, _, question = self.question.partition(" ")
        return MARKERS[kind](question, self.answer)

    def mark(self) -> Mark:
        return self._usual.mark()._replace(skill="")

    def answer_in_words(self) -> str:
        return self._usual.answer_in_words()

    def verdict(self, mark: Mark) -> str:
        return self._usual.verdict(mark)


class PuzzleRound(NamedTuple):
    """This is a round, taken apart. It has no code while the puzzle is still being drawn."""

    drafts: tuple[str, ...]
    code: str
    answers: tuple[str, ...]

    @classmethod
    def of(cls, one: Round) -> "PuzzleRound":
        drafts = tuple(takewhile(lambda answer: answer.startswith(DRAFT), one.answers))
        rest = one.answers[len(drafts) :]
        return cls(drafts, rest[0] if rest else "", rest[1:])

    @property
    def whole(self) -> Round:
        return Round(0, (*self.drafts, *filter(None, [self.code]), *self.answers))


class MakeTask(LessonTask):
    kind, label = "make", phrase("Make a puzzle")
    has_gallery = True
    #: Two tablets may each have had a puzzle of the pupil's own, and all of their tries.
    most_rounds = 2 * (1 + MOST_TRIES)
    puzzle: str = "pair"

    def own_fields(self) -> Iterator[TaskField]:
        titles = {name: say(form.title) for name, form in FORMS.items()}
        yield ChoiceField("puzzle", say("Puzzle"), titles)

    @property
    def puzzle_form(self) -> PuzzleForm:
        return FORMS[self.puzzle]

    @property
    def about(self) -> str:
        return say(self.puzzle_form.title)

    @property
    def identifier(self) -> str:
        return f"{self.kind}-{self.puzzle}"

    @property
    def game_played(self) -> Game | None:
        return self.puzzle_form.game

    def thumbnail(self) -> Figure:
        return self.puzzle_form.figure(self.puzzle_form.examples[0])

    def draft_in(self, one: PuzzleRound) -> Draft:
        return self.puzzle_form.read(one.drafts[-1][1:]) if one.drafts else ()

    def working_in(self, one: PuzzleRound) -> Working:
        return self._worked(one)[0]

    def _worked(self, one: PuzzleRound) -> tuple[Working, list[Attempt]]:
        return worked(self.puzzle_form.puzzle(one.code), one.answers)

    def check_size(self, work: TaskWork) -> None:
        super().check_size(work)
        codes = [PuzzleRound.of(one).code for one in work.rounds]
        if codes[1:] and (not all(codes) or len({*codes}) < len(codes)):
            raise ValueError("Each round must have a puzzle of its own.")

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        parted = PuzzleRound.of(one)
        if len(parted.drafts) > (0 if number else MOST_DRAFTS):
            raise ValueError("too many drafts")
        for draft in parted.drafts:
            self.puzzle_form.read(draft[1:])
        if not parted.code:
            return RoundMarks(False)
        working, attempts = self._worked(parted)
        uncounted = [
            each._replace(kind=MadePuzzleMarker.kind, question=f"{each.kind} {each.question}")
            for each in attempts
        ]
        # The task is done once the pupil has solved their own puzzle.
        return RoundMarks(not (number or working.part), Marked.each(uncounted))

    def solved(self, work: TaskWork) -> dict[str, bool]:
        """Return each puzzle that has been solved, and whether that took no miss."""
        found = {}
        for one in map(PuzzleRound.of, work.rounds):
            if one.code and not (working := self.working_in(one)).part:
                found[one.code] = len(working.passed) == len(one.answers)
        return found

    def for_gallery(self, seed: str, work: TaskWork) -> Offering:
        """A puzzle has been tried once it has been solved or missed."""
        own, *others = [*map(PuzzleRound.of, work.rounds)] or [PuzzleRound((), "", ())]
        if not own.code or self.working_in(own).part:
            return Offering()
        tried = {}
        for one in others:
            working = self.working_in(one)
            if (missed := len(one.answers) > len(working.passed)) or not working.part:
                tried[one.code] = not missed
        return Offering(own.code, tried)

    def scene(self, seed: str, number: int, one: Round) -> Scene:
        """Draw the pupil's own puzzle unsolved, so that it can be put to the class."""
        form, parted = self.puzzle_form, PuzzleRound.of(one)
        if number and parted.code:
            return scene_of(self.working_in(parted))
        draft = form.read(parted.code) if parted.code else self.draft_in(parted)
        scene = Scene(form.figure(draft), "", form.describe(draft), strokes=form.strokes(draft))
        if not parted.code:
            return scene
        working = self.working_in(parted)
        if form.game:
            # A maker's marks, which show where each thread can go, would give the puzzle away.
            scene = scene_of(Working(working.problem))._replace(strokes=scene.strokes)
        method = working.problem.method(working.passed)
        return scene._replace(code=form.board_code(draft), method=method)

    def merge(self, seed: str, held: TaskWork, sent: TaskWork) -> tuple[Round, ...]:
        """Match rounds by their puzzles. A second puzzle of the pupil's own is kept as a try."""
        ours, theirs = ([*map(PuzzleRound.of, work.rounds)] for work in (held, sent))
        if not (ours and theirs):
            return held.rounds or sent.rounds
        if not ours[0].code:
            carries_on = theirs[0].code or sent.rounds[0].continues(held.rounds[0])
            # A draft is only a step on the way, so the copy that is further on has the say.
            return sent.rounds if carries_on or sent.edits > held.edits else held.rounds
        rounds = {one.code: one for one in ours}
        for one in theirs:
            if one.code in rounds:
                rounds[one.code] = self._carried_on(rounds[one.code], one)
            elif one.code and len(rounds) < self.most_rounds:
                rounds[one.code] = one._replace(drafts=())
        return tuple(one.whole for one in rounds.values())

    def _carried_on(self, held: PuzzleRound, sent: PuzzleRound) -> PuzzleRound:
        """Keep the held answers to a puzzle, and add the other copy's that carry on from them."""
        ours, theirs = Round(0, held.answers), Round(0, sent.answers)
        if ours.continues(theirs):
            return held
        if theirs.continues(ours):
            return held._replace(answers=sent.answers)
        passed, further = self.working_in(held).passed, self.working_in(sent)
        if further.passed[: len(passed)] == passed:
            return held._replace(answers=held.answers + further.passed[len(passed) :])
        # They went different ways, such as by cutting and by boxing. A finish is not lost.
        overtaken = self.working_in(held).part and not further.part
        return held._replace(answers=sent.answers) if overtaken else held
