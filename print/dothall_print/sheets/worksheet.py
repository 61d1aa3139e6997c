"""A worksheet prints a lesson as the pupil's sheet in a few versions, and then the key.

Each copy has an even number of pages. So when both sides are printed, no two pupils share a leaf,
and the key is on the back of nobody's work.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice

from dothall.best_scores import record_for
from dothall.codes import load
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, say
from dothall.lessons.follow_ups import idea_of
from dothall.lessons.lesson import Lesson, task_seed
from dothall.lessons.notes import NOTES
from dothall.lessons.unit import UNIT
from dothall.tasks.task import LessonTask
from dothall_print.blocks import Abreast, Block, Column, Prose, Rows, Scale
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.dotted import DotPaper
from dothall_print.ink import Area
from dothall_print.layout import Page, heading, key_heading, later_heading
from dothall_print.order import Order
from dothall_print.paging import Paging
from dothall_print.sheets.lesson import lesson_link, lesson_of

_SCALES = (
    Scale(3.6, 6.5, 9, working=True),
    Scale(3.4, 5.5, 8, working=True),
    Scale(3.3, 5, 7.5, working=True),
    Scale(3.2, 4.5, 7, working=True),
    Scale(3.2, 4.5, 7),
    Scale(3.0, 4.2, 7),
    Scale(2.9, 3.8, 6.5),
    Scale(2.7, 3.5, 6),
)
_KEY_SCALES = Scale(3.2, 4), Scale(2.9, 3.4)
_TITLES = 1.15


def worksheet_pages(order: Order) -> Pausable[list[Page]]:
    """Give neighbours different versions."""
    lesson, versions, sheets = lesson_of(order), dict[str, list[OnPaper]](), []
    title, letters = order.title or lesson.heading, lesson.sheet_letters
    for letter in letters[: order.pages]:
        pupil, papers = lesson.sheet_seed(order.seed, letter), []
        for number, task in enumerate(lesson.tasks):
            papers.append((yield from _on_paper(lesson, task, task_seed(lesson, pupil, number))))
            yield
        versions[letter] = papers
        sheets.append((yield from _sheet(order, lesson, f"{title} ({order.seed}{letter})", papers)))
    key = yield from _key(order, lesson, f"{title} ({order.seed})", versions)
    return [*(page for copy in islice(cycle(sheets), order.pages) for page in copy), *key]


def _on_paper(lesson: Lesson, task: LessonTask, seed: str) -> Pausable[OnPaper]:
    """Print a task, adding the teacher's words, its game's rules and its boards' records."""
    made = TASK_PAPERS.maker_for(task)(task, lesson, seed)
    paper = made if isinstance(made, OnPaper) else (yield from made)
    # A built-in lesson's words are about its screens, except for a follow-up's, which teach.
    words = "" if (lesson.name and not idea_of(lesson)) or paper.title else task.instruction
    asking = " ".join((words, *_rules_before(task, lesson), paper.asking)).strip()
    return paper._replace(asking=asking, answers=paper.answers or _records_on(task.boards))


def _rules_before(task: LessonTask, lesson: Lesson) -> list[str]:
    """Return a game's rules, if this is the lesson's first task that plays it.

    The unit teaches them on its first day, and its later sheets need the room.
    """
    game = task.game_played if UNIT.day_of(lesson) <= 1 else None
    if not game or task is not next(one for one in lesson.tasks if one.game_played is game):
        return []
    name = [] if say(game.title) in task.title else [f"{say(game.title)}."]
    return [*name, *(say(demo.rule) for demo in game.demos)]


def _records_on(boards: Sequence[str]) -> str:
    records = ((start.grid.label, record_for(start)) for start in map(load, boards))
    return "   ".join(f"{size}:\u00a0{record.score}." for size, record in records if record)


def _title(number: int, task: LessonTask, paper: OnPaper) -> str:
    return f"{number + 1}. {paper.title or task.title}"


def _sheet(
    order: Order, lesson: Lesson, title: str, papers: Sequence[OnPaper]
) -> Pausable[list[Page]]:
    """Set a lesson on two sides, and homework on one. An empty back is given spare dots."""
    at_home = any(lesson == day.homework for day in UNIT.days)
    named, link = order._replace(extras=frozenset({"names"})), lesson_link(order, lesson)
    first = heading(named, title, link=link, due=at_home)
    blocks: list[Block] = []
    for number, (task, paper) in enumerate(zip(lesson.tasks, papers, strict=True)):
        lead, (asking, *more) = _title(number, task, paper), paper.asking.split("\n")
        words = Column(Prose(asking, lead, _TITLES), *map(Prose, more))
        blocks += _in_pieces(lead, words, paper.cards, first[1])
    paging = Paging(first, partial(later_heading, order, title), _SCALES, pairs=True, growth=24)
    pages = yield from paging.pages(blocks, 1 if at_home else 2)
    if len(pages) % 2:
        top, body = paging.later(len(pages) + 1)
        spare = Column(Prose("", say("Room to work")), DotPaper([(0, 0)], drawn_on=True), gap=1)
        pages.append((*top, *spare.draw(body, _SCALES[0])))
    return pages


def _in_pieces(title: str, words: Block, cards: Sequence[Block], page: Area) -> Iterator[Block]:
    """Keep a task whole, unless it is too long for any page, as a dozen large drawings are."""
    whole = Column(words, Rows(*cards), gap=1)
    if len(cards) == 1 or whole.height(page.width, _SCALES[2]) <= page.height:
        yield whole
    else:
        half = (len(cards) + 1) // 2
        yield from _in_pieces(title, words, cards[:half], page)
        yield from _in_pieces(title, Prose("", title, _TITLES), cards[half:], page)


def _key(
    order: Order, lesson: Lesson, title: str, versions: dict[str, list[OnPaper]]
) -> Pausable[list[Page]]:
    blocks: list[Block] = []
    for number, task in enumerate(lesson.tasks):
        papers = {letter: own[number] for letter, own in versions.items()}
        if not (first := papers["A"]).answers:
            continue
        if all(one.answers == first.answers and not one.drawn_answers for one in papers.values()):
            papers = {"A": first}
        each = [_answers(letter if len(papers) > 1 else "", one) for letter, one in papers.items()]
        # Versions stand in two columns, so that a teacher can mark down one of them.
        rows = (Abreast(*each[n : n + 2], shared=True) for n in range(0, len(each), 2))
        name = Prose("", _title(number, task, first), _TITLES)
        blocks += (Column(name, row, gap=0.8) for row in rows)
    if (notes := NOTES.get(lesson.name)) and notes.answer:
        blocks.append(Prose("", say(notes.answer)))
    later = partial(later_heading, order, labelled(title, say("key")))
    paging = Paging(key_heading(order, title), later, _KEY_SCALES)
    return (yield from paging.pages(blocks, 2))


class _Version(Column):
    """A version's answers ask for no width, so that the key's columns are equal."""

    def least_width(self, scale: Scale) -> float:
        return 0


def _answers(letter: str, paper: OnPaper) -> Block:
    name = [Prose("", f"{say('Version')} {letter}")] if letter else []
    drawn = [Rows(*paper.drawn_answers)] if paper.drawn_answers else []
    return _Version(*name, *drawn, *map(Prose, paper.answers.split("\n")))
