"""Show the checks, and growth from the first to the last, in a report and in its spreadsheet."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say
from dothall.reports.growth import ClassGrowth, Growth, Sitting
from dothall_page.actions import Action
from dothall_page.features.reports.findings import Findings
from dothall_page.widgets.controls import button

Figures = list[str | int | float]


def _has_last(findings: Findings) -> bool:
    return any(growth.last for growth in findings.growth.values())


def growth_heading(findings: Findings) -> str:
    return say("First check → last") if _has_last(findings) else say("First check")


def growth_cell(findings: Findings, key: int, opening: Action) -> Markup:
    """A check that was missed, or left unfinished, says so and shows no gain."""
    growth = findings.growth.get(key, Growth())
    sittings = growth if _has_last(findings) else growth[:1]
    scores = " → ".join(f"{one.right}/{one.asked}" if one else "–" for one in sittings)
    if any(one and not one.finished for one in sittings):
        note = say("unfinished")
    elif not all(sittings):
        note = say("no last check") if growth.first else say("no first check")
    else:
        note = "" if growth.gain is None else f"{growth.gain:+}".replace("-", "−")
    words = tag("b", scores), " ", tag("small", note) if note else None
    return tag("td", button(words, opening) if any(sittings) else words, cls="growth")


def has_closing_column(findings: Findings) -> bool:
    """A closing check that came before the teaching has the column for growth instead."""
    check = findings.lesson and findings.lesson.closing_check
    return bool(check and check.is_assessed)


def closing_cell(score: Sitting | None, opening: Action) -> Markup:
    if not score:
        return tag("td", tag("small", say("not taken")), cls="closing")
    note = "" if score.finished else say("unfinished")
    words = tag("b", f"{score.right}/{score.asked}"), " ", tag("small", note) if note else None
    style = "closing passed" if score.passed else "closing"
    return tag("td", button(("✓ " if score.passed else None, words), opening), cls=style)


def class_growth(findings: Findings, decimal_mark: str) -> Content:
    if not (whole := ClassGrowth.of([*findings.growth.values()])):
        return None
    means = (mean for mean in (whole.first, whole.last) if mean is not None)
    scores = " → ".join(f"{mean:g}/{whole.asked}".replace(".", decimal_mark) for mean in means)
    if whole.last is None:
        title, note = say("First check"), say("It came before the teaching, so it is in no skill.")
    elif whole.first is None:
        title, note = say("Last check"), say("Nobody who finished it has a first check here.")
    else:
        title, note = say("First check → last"), say("Only those who finished both are counted.")
    counted = say("This is the class’s average. Pupils: {count}.", count=whole.pupils)
    words = tag(
        "div", tag("h2", labelled(title, scores)), tag("p", tag("small", counted, " ", note))
    )
    return tag("section", words, cls="card listed", id="growth")


def growth_headings() -> list[str]:
    checks, parts = (say("First check"), say("Last check")), (say("correct"), say("answered"))
    return [*(labelled(check, part) for check in checks for part in parts), say("growth")]


def growth_figures(growth: Growth) -> Figures:
    def figures(sitting: Sitting | None) -> Figures:
        return [sitting.right, sitting.answered] if sitting else ["", ""]

    gain = "" if growth.gain is None else growth.gain
    return [*figures(growth.first), *figures(growth.last), gain]


def class_figures(whole: ClassGrowth) -> Figures:
    _, asked, first, last = whole
    means: list[Figures] = [["", ""] if mean is None else [mean, asked] for mean in (first, last)]
    return [*means[0], *means[1], "" if first is None or last is None else round(last - first, 1)]
