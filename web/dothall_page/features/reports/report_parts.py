"""Draw a report's grid, its mistakes and its codes to look at, and fill its spreadsheet."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal

from dothall.codes import load
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, phrase, say
from dothall.lessons.hand_in import HandIn
from dothall.lessons.lesson import Lesson
from dothall.questions.marking import HABITS
from dothall.registry import GAMES
from dothall.reports.growth import ClassGrowth, Growth
from dothall.reports.markbook import TROUBLES, Entry
from dothall.reports.rating import Cell
from dothall.reports.report import Pupil
from dothall.reports.summary import (
    SKILLS,
    Summary,
    combined,
    habits,
    pooled_guesses,
    without_shared,
)
from dothall.reports.tomorrow import NextStep, closing_score
from dothall.work import PAPER, SHARED
from dothall_page.actions import Action
from dothall_page.features.reports import growth_parts
from dothall_page.features.reports.findings import UNFINISHED, Findings
from dothall_page.features.reports.routes import CLOSING, GROWTH
from dothall_page.state.spreadsheet import Rows
from dothall_page.widgets.controls import button
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.score_table import Scores, class_rows, guess_row

BANDS = {
    "secure": phrase("secure"),
    "nearly": phrase("nearly"),
    "needs-help": phrase("needs help"),
    "unclear": phrase("not clear yet"),
    "too-few": phrase("too few to tell"),
}
# A table with more columns than this needs smaller writing.
_ROOMY = 5
_VERSIONS = {"easier": phrase("some easier"), "harder": phrase("some harder")}
SOURCES = {SHARED: phrase("shared work"), PAPER: phrase("from paper")}
_NOTES = SOURCES | {UNFINISHED: phrase("unfinished sheet, not counted")}
READY, TOO_LITTLE = phrase("Ready to go on"), phrase("Too little work to tell")
_OUTCOMES = {
    "still-there": phrase("the mistake is still there"),
    "not-yet": phrase("still needs help"),
    "not-done": phrase("follow-up not done"),
    "none-in": phrase("no follow-up yet"),
}


def called(pupil: Pupil, named: bool) -> str:
    return pupil.name if named and pupil.name else pupil.alias


def in_order(pupils: Sequence[Pupil], named: bool) -> list[Pupil]:
    """Sort pupils by alias if names are hidden, since the register's order gives them away."""
    return list(pupils) if named else sorted(pupils, key=lambda pupil: pupil.alias)


def _versions(pupil: Pupil, named: bool) -> list[str]:
    """Say how a pupil's work came about. Who had easier work is never projected."""
    given = pupil.summary["versions"] if pupil.summary else {}
    shown = _VERSIONS | _NOTES if named else _NOTES
    return [say(words) for version, words in shown.items() if version in given]


def idea_in_words(idea: str) -> str:
    return say(HABITS.get(idea) or SKILLS[idea])


def outcomes_in_words(step: NextStep, under: str = "") -> list[str]:
    """Say how a pupil's follow-ups went. The idea that they are listed `under` goes unnamed."""
    said = []
    for idea, outcome in step.outcomes.items():
        passed = say("the mistake has gone") if idea in HABITS else say("follow-up passed")
        words = passed if outcome == "passed" else say(_OUTCOMES[outcome])
        said.append(words if idea == under else labelled(idea_in_words(idea), words))
    return said


def grid(
    findings: Findings,
    named: bool,
    opening: Callable[[int, str], Action],
    extras: Callable[[Pupil], tuple[Content, Content]],
) -> Markup:
    """Draw the skills that anyone has tried. `extras` goes beside a name and under its row."""
    tried = {skill for one in findings.pupils if one.summary for skill in one.summary["tried"]}
    skills = [skill for skill in SKILLS if skill in tried]
    closing = growth_parts.has_closing_column(findings)
    titles = [say("Pupil"), *(say(SKILLS[skill]) for skill in skills)]
    titles += [say("Closing check")] if closing else []
    titles += [growth_parts.growth_heading(findings)] if findings.growth else []
    cells = {(p.key, skill): Cell.of(p.summary, skill) for p in findings.pupils for skill in skills}

    def cell(pupil: Pupil, skill: str) -> Markup:
        right, tried, band, traps_for = cells[pupil.key, skill]
        if not tried:
            return tag("td", tag("small", say(BANDS[band])), cls=band)
        count = tag("b", f"{right}/{tried}{'*' if traps_for else ''}")
        words = count, " ", tag("small", say(BANDS[band]))
        return tag("td", button(words, opening(pupil.key, skill)), cls=band)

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
            tag("small", " · ".join((done, *_versions(pupil, named)))),
        )
        beside, under = extras(pupil)
        who = tag("th", tag("div", portrait(pupil.picture), words, beside), scope="row")
        rated = (cell(pupil, skill) for skill in skills)
        key, score = pupil.key, closing_score(findings.lesson, pupil.summary)
        checks = (
            growth_parts.closing_cell(score, opening(key, CLOSING)) if closing else None,
            growth_parts.growth_cell(findings, key, opening(key, GROWTH))
            if findings.growth
            else None,
        )
        return (
            tag("tr", who, rated, checks, data_pupil=pupil.key),
            under and tag("tr", tag("td", under, colspan=len(titles)), cls="opened-row"),
        )

    headings = (tag("th", title, scope="col") for title in titles)
    starred = say("* Only the questions that catch one usual mistake are counted.")
    caption = tag(
        "caption",
        say("Right first time, out of those tried."),
        " ",
        f"{starred} " if any(one.traps_for for one in cells.values()) else None,
        tag("span", say("Tap one to see the attempts.")),
    )
    pupils = sorted(in_order(findings.pupils, named), key=lambda p: not findings.in_class(p.key))
    body = tag("tbody", map(row, pupils))
    table = tag("table", caption, tag("thead", tag("tr", headings)), body, cls="skills")
    return tag("div", table, cls="wide") if len(titles) > _ROOMY else table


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
    # The class's table of squares is pooled with the best scores, but is on no game's board.
    played = lesson.boards if lesson else [b for b in total["bests"] if b.split(":")[0] in GAMES]
    guessed = lesson.guessed_boards if lesson else total["guesses"]

    def titled(boards: Iterable[str]) -> Iterator[tuple[str, str]]:
        for start in sorted(map(load, set(boards)), key=lambda start: (start.game, start.grid)):
            yield f"{say(GAMES[start.game].title)} {start.grid.label}", start.board

    return [
        *((say("{board}: best", board=title), "bests", one) for title, one in titled(played)),
        *((say("{board}: guess", board=title), "guesses", one) for title, one in titled(guessed)),
    ]


def _skill_figures(cell: Cell) -> growth_parts.Figures:
    """A share is left empty where there are too few to tell."""
    right, tried, band, traps_for = cell
    rating = say(BANDS[band]) if tried else ""
    if traps_for:
        counted = say("questions that catch “{mistake}”", mistake=say(HABITS[traps_for]))
        rating = f"{rating} ({counted})"
    return [right, tried, "" if band == "too-few" else round(right / tried, 2), rating]


def _mistakes_in_words(summary: Summary) -> list[str]:
    """Name a pupil's own mistakes, and then any that show only when shared work is counted."""
    own = habits(without_shared(summary))
    shared = (one for one in habits(summary) if one not in own)
    note = say(SOURCES[SHARED])
    return [*map(idea_in_words, own), *(f"{idea_in_words(one)} ({note})" for one in shared)]


def report_cells(findings: Findings, known: Mapping[str, Lesson], named: bool) -> Rows:
    """Yield the spreadsheet's rows. Every lesson's has the same skills, so that they line up."""
    parts = say("right first time"), say("tried"), say("share"), say("rating")
    skills = [labelled(say(title), part) for title in SKILLS.values() for part in parts]
    checks = growth_parts.growth_headings() if findings.growth else []
    scores, has_closing = _score_columns(findings), growth_parts.has_closing_column(findings)
    counts = (say("correct"), say("answered"), say("asked")) if has_closing else ()
    closing = [labelled(say("Closing check"), part) for part in counts]
    yield [
        *(say("name"), say("alias"), say("tasks done"), *checks, *closing, *skills),
        *(
            say("mistakes"),
            say("next step"),
            say("follow-up"),
            say("note"),
            *(heading for heading, _, _ in scores),
        ),
    ]
    for pupil in in_order(findings.pupils, named):
        summary, growth = pupil.summary, findings.growth.get(pupil.key, Growth())
        step, score = findings.next_steps[pupil.key], closing_score(findings.lesson, summary)
        yield [
            pupil.name if named else "",
            pupil.alias,
            summary["done"] if summary else 0,
            *(growth_parts.growth_figures(growth) if checks else ()),
            *(score or ("", "", ""))[: len(closing)],
            *(figure for skill in SKILLS for figure in _skill_figures(Cell.of(summary, skill))),
            " & ".join(_mistakes_in_words(summary) if summary else ()),
            " & ".join(map(idea_in_words, step.needs)) or say(READY if step.ready else TOO_LITTLE),
            " & ".join(outcomes_in_words(step)),
            " & ".join(_versions(pupil, named)),
            *(summary[part].get(board, "") if summary else "" for _, part, board in scores),
        ]
    before, after = [""] * (len(closing) + len(skills) + 3), [""] * len(scores)
    if whole := ClassGrowth.of([*findings.growth.values()]):
        note = say("This is the class’s average. Pupils: {count}.", count=whole.pupils)
        yield ["", "", "", *growth_parts.class_figures(whole), *before, note, *after]
    for entry in findings.troubles:
        name, why = entry.name if named else "", _why(entry, findings, known, named)
        yield [name, "", "", *[""] * len(checks), *before, why, *after]
