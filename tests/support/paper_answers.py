"""Copy a simulated pupil's closing check into a report, as a teacher would from their sheet."""

from dothall.core.pausable import finish
from dothall.lessons.marking import mark_work
from dothall.reports.paper import PaperSheet
from dothall.tasks.one_try import ANOTHER
from tests.support.simulated_pupils import Simulated


def written_on(lesson, letter, mistake=None, slips=0, number=1):
    """Return the marked answers that a pupil gives to a sheet's questions, when on a tablet."""
    seed = lesson.sheet_seed(number, letter)
    work = Simulated(seed, mistake, slips).work(lesson)
    marks = finish(mark_work(lesson, seed, work))
    check = [one for one in marks if one.task.one_try][-1]
    return [marked for one in check.rounds for marked in one.marked]


def copied(lesson, letter, written, number=1):
    """Return the sheet, with the button that the teacher would tap for each written answer."""
    sheet = PaperSheet(lesson, lesson.sheet_seed(number, letter))
    for place, (blank, (attempt, mark)) in enumerate(zip(sheet.blanks, written, strict=True)):
        usual = blank.usual_answers()
        alike = [answer for answer in usual if blank.is_drawn and usual[answer] == mark]
        answer = attempt.answer if attempt.answer in usual else [*alike, ANOTHER][0]
        sheet = sheet.with_answer(place, answer)
    return sheet
