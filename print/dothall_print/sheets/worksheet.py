"""A worksheet prints a lesson as the pupil's sheet in two versions, and then the key."""

from collections.abc import Sequence
from itertools import cycle, islice

from dothall.best_scores import record_for
from dothall.codes import load
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, say
from dothall.lessons.lesson import Lesson, task_seed
from dothall.lessons.notes import NOTES
from dothall.tasks.task import LessonTask
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.font import width_of
from dothall_print.ink import Text
from dothall_print.layout import Heading, Page, Pages, heading, rows_of
from dothall_print.lettering import paragraph, rule
from dothall_print.order import Order
from dothall_print.sheets.lesson import lesson_link, lesson_of

_GAP = 4.0


def worksheet_pages(order: Order) -> Pausable[list[Page]]:
    """With more than one copy, neighbours get versions A and B."""
    lesson, versions = lesson_of(order), dict[str, list[OnPaper]]()
    for letter in "AB"[: order.pages]:
        pupil, versions[letter] = 2 * order.seed + "AB".index(letter), []
        for number, task in enumerate(lesson.tasks):
            versions[letter].append(
                (yield from _on_paper(lesson, task, task_seed(lesson, pupil, number)))
            )
            yield
    title = order.title or lesson.heading
    sheets = [
        _sheet(order, lesson, f"{title} ({order.seed}{letter})", tasks)
        for letter, tasks in versions.items()
    ]
    copies = islice(cycle(sheets), order.pages)
    return [
        *(page for copy in copies for page in copy),
        *_key(order, lesson, f"{title} ({order.seed})", versions),
    ]


def _on_paper(lesson: Lesson, task: LessonTask, seed: str) -> Pausable[OnPaper]:
    """Print a task, adding the teacher's words, its game's rules and its boards' records."""
    made = TASK_PAPERS.maker_for(task)(task, lesson, seed)
    paper = made if isinstance(made, OnPaper) else (yield from made)
    words = "" if lesson.name or paper.title else task.instruction
    asking = " ".join((words, *_rules_before(task, lesson), paper.asking)).strip()
    return paper._replace(asking=asking, answers=paper.answers or _records_on(task.boards))


def _rules_before(task: LessonTask, lesson: Lesson) -> list[str]:
    """Return a game's rules, if this is the lesson's first task that plays it."""
    game = task.game_played
    if not game or task is not next(one for one in lesson.tasks if one.game_played is game):
        return []
    return [f"{say(game.title)}.", *(say(demo.rule) for demo in game.demos)]


def _records_on(boards: Sequence[str]) -> str:
    records = ((start.grid.label, record_for(start)) for start in map(load, boards))
    return "   ".join(f"{size}:\u00a0{record.score}." for size, record in records if record)


def _pages(order: Order, title: str, link: str = "") -> Pages:
    def later(number: int) -> Heading:
        # Loose pages get mixed up, and versions A and B look alike.
        words, rest = paragraph(order.page.inside, f"{title} · {number}", 3.2)
        return words, rest.trimmed(top=2)

    return Pages(heading(order, title, link=link), later)


def _sheet(order: Order, lesson: Lesson, title: str, tasks: Sequence[OnPaper]) -> list[Page]:
    pages = _pages(order._replace(extras=frozenset({"names"})), title, lesson_link(order, lesson))
    for number, (task, paper) in enumerate(zip(lesson.tasks, tasks, strict=True), 1):
        rows = rows_of(paper.cards, pages.rest.width, _GAP)
        lines = paper.asking.split("\n")
        # A heading stays with its first row.
        words = sum(4.4 * (1 + len(line) // 100) for line in lines)
        pages.make_room(max(card.height for card in rows[0]) + 10 + words)
        name, (x, y) = f"{number}. {paper.title or task.title}", pages.rest[:2]
        beside = rule((x + width_of(name, 4.2, True) + 3, y + 3.8), pages.rest.right)
        pages.add([Text((x, y + 5.2), name, 4.2, bold=True), beside], 7)
        for line in lines:
            pages.write(line, 3.3, gap=0)
        pages.add([], 2)
        for row in rows:
            height = max(card.height for card in row)
            pages.lay([card._replace(height=height) for card in row], 3 * _GAP, _GAP)
    return pages.finished


def _key(
    order: Order, lesson: Lesson, title: str, versions: dict[str, list[OnPaper]]
) -> list[Page]:
    pages = _pages(order._replace(extras=frozenset()), labelled(title, say("key")))
    for number, task in enumerate(lesson.tasks):
        answers = {letter: tasks[number].answers for letter, tasks in versions.items()}
        if not answers["A"]:
            continue
        pages.make_room(16)
        pages.write(f"{number + 1}. {task.title}", 3.8, bold=True, gap=0.5)
        shared = len({*answers.values()}) == 1
        for letter, text in answers.items():
            if letter == "A" or not shared:
                pages.write(
                    text if shared else labelled(f"{say('Version')} {letter}", text), 3.2, gap=1.2
                )
    if notes := NOTES.get(lesson.name):
        pages.add([], 3)
        pages.write(say(notes.answer), 3.5, bold=True)
    return pages.finished
