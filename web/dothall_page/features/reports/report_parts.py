"""Draw a report's grid, its mistakes and its codes to look at, and fill its spreadsheet."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal

from dothall.codes import load
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, phrase, say, say_count
from dothall.lessons.hand_in import HandIn
from dothall.lessons.lesson import Lesson
from dothall.questions.marking import HABITS
from dothall.registry import GAMES
from dothall.reports.markbook import TROUBLES, Entry
from dothall.reports.report import Cell, Habit, Pupil
from dothall.reports.summary import SKILLS, combined, habits, pooled_guesses
from dothall_page.actions import Action
from dothall_page.features.reports.findings import Findings
from dothall_page.features.reports.routes import LabExampleRoute
from dothall_page.state.spreadsheet import Rows
from dothall_page.widgets.controls import button
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.score_table import Scores, class_rows, guess_row

_BANDS = {
    "secure": phrase("secure"),
    "nearly": phrase("nearly"),
    "needs-help": phrase("needs help"),
    "too-few": phrase("too few to tell"),
}
_VERSIONS = {"easier": phrase("some easier"), "harder": phrase("some harder")}


def called(pupil: Pupil, named: bool) -> str:
    return pupil.name if named and pupil.name else pupil.alias


def in_order(pupils: Sequence[Pupil], named: bool) -> list[Pupil]:
    """Sort pupils by alias if names are hidden, since the register's order gives them away."""
    return list(pupils) if named else sorted(pupils, key=lambda pupil: pupil.alias)


def _versions(pupil: Pupil) -> list[str]:
    given = pupil.summary["versions"] if pupil.summary else {}
    return [say(words) for version, words in _VERSIONS.items() if version in given]


def grid(
    findings: Findings,
    named: bool,
    opening: Callable[[int, str], Action],
    extras: Callable[[Pupil], tuple[Content, Content]],
) -> Markup:
    """Draw the skills. `extras` gives what goes beside a pupil's name and under their row."""

    def cell(pupil: Pupil, skill: str) -> Markup:
        right, tried = counts = Cell.of(pupil.summary, skill)
        if not tried:
            return tag("td", tag("small", say(_BANDS["too-few"])), cls="too-few")
        words = tag("b", f"{right}/{tried}"), " ", tag("small", say(_BANDS[counts.band]))
        return tag("td", button(words, opening(pupil.key, skill)), cls=counts.band)

    def row(pupil: Pupil) -> Content:
        done = say(
            "Tasks: {count}/{all}",
            count=pupil.summary["done"] if pupil.summary else 0,
            all=pupil.tasks,
        )
        words = tag(
            "span",
            tag("b", called(pupil, named)),
            " ",
            tag("small", " · ".join((done, *(_versions(pupil) if named else ())))),
        )
        beside, under = extras(pupil)
        who = tag("th", tag("div", portrait(pupil.picture), words, beside), scope="row")
        return (
            tag("tr", who, (cell(pupil, skill) for skill in SKILLS), data_pupil=pupil.key),
            under and tag("tr", tag("td", under, colspan=len(SKILLS) + 1), cls="opened-row"),
        )

    headings = (tag("th", say(title), scope="col") for title in (phrase("Pupil"), *SKILLS.values()))
    caption = tag(
        "caption",
        say("Right first time, out of those tried."),
        " ",
        tag("span", say("Tap one to see the attempts.")),
    )
    pupils = sorted(in_order(findings.pupils, named), key=lambda p: not findings.in_class(p.key))
    body = tag("tbody", map(row, pupils))
    return tag("table", caption, tag("thead", tag("tr", headings)), body, cls="skills")


def code_list(
    findings: Findings, named: bool, extras: Callable[[Pupil], tuple[Content, Content]]
) -> Content:
    """List the pupils who have `extras`, for a report that has no grid to put them in."""
    rows: list[Content] = []
    for pupil in in_order(findings.pupils, named):
        beside, under = extras(pupil)
        if beside:
            who = portrait(pupil.picture), tag("b", called(pupil, named))
            rows += tag("div", who, beside, cls="choices"), under
    heading = tag("h2", say("Hand-in codes"))
    return tag("section", heading, rows, cls="prose senders") if rows else None


def habit_cards(found: Sequence[Habit], named: bool, room: str) -> Iterator[Markup]:
    for number, (mistake, pupils, example) in enumerate(found):
        count = say_count("{count} pupil", "{count} pupils", len(pupils))
        title = f"{say(HABITS[mistake])} ({count})"
        who = ", ".join(called(pupil, named) for pupil in in_order(pupils, named))
        first = tag("small", say("The commonest mistake")) if not number else None
        show = example and button(
            say("Show an example"),
            LabExampleRoute(room, example.picture.code, example.kind, example.answer),
            picture="play",
            cls=None if number else "main",
            aria_label=f"{say('Show an example')}: {say(HABITS[mistake])}",
        )
        words = tag("div", first, tag("h2", title), tag("p", who))
        yield tag("section", words, show, cls="card listed habit", data_habit=mistake)


def pooled_scores(findings: Findings, lesson: Lesson, revealed: int) -> dict[str, Scores]:
    """Return the rows of the class's own table, with one for the codes if they add something."""
    summaries = [pupil.summary for pupil in findings.pupils if pupil.summary]
    ours = bests = combined(summaries)["bests"]
    if findings.assignments:
        in_class = (one for pupil in findings.pupils for one in findings.class_work(pupil.key))
        ours = combined(in_class)["bests"]
    first, *records = class_rows(lesson, ours, revealed).items()
    with_codes = [(say("With codes"), bests)] if bests != ours else []
    return dict([first, *with_codes, *records]) | guess_row(pooled_guesses(summaries))


def own_scores(pupils: Sequence[Pupil], named: bool) -> dict[str, Scores]:
    """Return a row for each pupil, with any guess after their score."""
    rows: dict[str, Scores] = {}
    for pupil in in_order(pupils, named):
        if summary := pupil.summary:
            guessed = {
                board: f"{summary['bests'].get(board, '')} ({say('guess: {number}', number=guess)})"
                for board, guess in summary["guesses"].items()
            }
            label = called(pupil, named)
            rows[f"{label} ({pupil.alias})" if label in rows else label] = {
                **summary["bests"],
                **guessed,
            }
    return rows


def _why(entry: Entry, findings: Findings, known: Mapping[str, Lesson], named: bool) -> str:
    why = say(TROUBLES[entry.trouble])
    if entry.trouble == "other-lesson" and (lesson := known.get(HandIn.read(entry.code).lesson)):
        why += f" ({lesson.heading})"
    if entry.trouble == "shared" and (other := findings.counted.get(entry.pupil)):
        why += f" ({other.name})" if named else ""
        if entry.edits > other.edits:
            why += " " + say("This code has more work. If it is one pupil, mend the name.")
    return why


def trouble_list(findings: Findings, known: Mapping[str, Lesson], named: bool) -> Content:
    """List the codes to look at. `known` has this browser's lessons, by fingerprint."""
    troubles = findings.troubles

    def row(entry: Entry) -> Markup:
        why = _why(entry, findings, known, named)
        who = tag("b", entry.name) if named and entry.name else None
        code = tag("code", f"{entry.code[:16]}…") if entry.code else None
        return tag("li", who, " ", code, " ", why, data_trouble=entry.trouble)

    heading = tag("h2", say("Codes to look at: {count}", count=len(troubles)))
    return (
        tag("section", heading, tag("ul", map(row, troubles)), cls="way-out") if troubles else None
    )


def _score_columns(findings: Findings) -> list[tuple[str, Literal["bests", "guesses"], str]]:
    """Return each column's heading, part of the summary and board, even while it is empty."""
    total = combined(pupil.summary for pupil in findings.pupils if pupil.summary)
    lesson = findings.lesson
    played = lesson.boards if lesson else [b for b in total["bests"] if b.split(":")[0] in GAMES]
    guessed = lesson.guessed_boards if lesson else total["guesses"]

    def titled(boards: Iterable[str]) -> Iterator[tuple[str, str]]:
        for start in sorted(map(load, set(boards)), key=lambda start: (start.game, start.grid)):
            yield f"{say(GAMES[start.game].title)} {start.grid.label}", start.board

    return [
        *((say("{board}: best", board=title), "bests", one) for title, one in titled(played)),
        *((say("{board}: guess", board=title), "guesses", one) for title, one in titled(guessed)),
    ]


def report_cells(findings: Findings, known: Mapping[str, Lesson], named: bool) -> Rows:
    """Yield the spreadsheet's rows. A share is left empty where there are too few to tell."""
    parts = say("right first time"), say("tried"), say("share")
    skills = [labelled(say(title), part) for title in SKILLS.values() for part in parts]
    scores = _score_columns(findings)
    headings = [say("name"), say("alias"), say("tasks done"), *skills, say("mistakes"), say("note")]
    yield [*headings, *(heading for heading, _, _ in scores)]
    for pupil in in_order(findings.pupils, named):
        summary, figures = pupil.summary, list[str | int | float]()
        for cell in (Cell.of(summary, skill) for skill in SKILLS):
            figures += *cell, "" if cell.band == "too-few" else round(cell.right / cell.tried, 2)
        mistakes = " & ".join(say(HABITS[one]) for one in (habits(summary) if summary else ()))
        done = summary["done"] if summary else 0
        yield [
            pupil.name if named else "",
            pupil.alias,
            done,
            *figures,
            mistakes,
            " & ".join(_versions(pupil)) if named else "",
            *(summary[part].get(board, "") if summary else "" for _, part, board in scores),
        ]
    for entry in findings.troubles:
        name, why = entry.name if named else "", _why(entry, findings, known, named)
        yield [name, *[""] * (len(skills) + 3), why, *[""] * len(scores)]
