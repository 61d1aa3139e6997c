"""Count how the report treats simulated pupils who have a planted mistake, or none."""

from collections import Counter
from dataclasses import dataclass, field

from dothall.lessons.built_in import LESSONS
from dothall.reports.rating import Cell
from dothall.reports.summary import combined, habits
from dothall.reports.tomorrow import Piece, next_step
from tests.support.simulated_pupils import PLANTED, PLANTED_IN_SQUARES, Simulated

#: A pupil with each mistake has a wrong method in these skills.
SKILLS_OF = {
    "added": ("sum", "comparing"),
    "doubled": ("sum", "comparing"),
    "squared-total": ("sum", "comparing"),
    "counted-pillars": ("counting", "sum"),
    "other-leg": ("counting",),
    "longest-leg": ("comparing",),
    "rhombus": ("building",),
    "triangle-whole": ("area",),
    "box-given": ("area",),
}
_IN_THE_RULE = "added", "doubled", "squared-total", "counted-pillars"
#: Each report has the mistakes for which it sets every pupil at least three traps.
REPORTS = {
    "longer": PLANTED,
    "slant-1": (),
    "slant-2": PLANTED_IN_SQUARES,
    "slant-3": (*_IN_THE_RULE, "triangle-whole", "box-given"),
    "slant-4": (*_IN_THE_RULE, "longest-leg"),
    "slant-5": (),
    "week": (*_IN_THE_RULE, "longest-leg", *PLANTED_IN_SQUARES),
}


@dataclass
class Outcome:
    #: This many had their own mistake named, and this many had some other.
    named: int = 0
    wrongly: int = 0
    #: This many were secure or nearly in a skill in which their method is wrong.
    passed: int = 0
    #: This many were ready to go on, leaving out any whose mistake no question could catch.
    ready: int = 0
    #: This many were in the group for their own mistake.
    grouped: int = 0
    #: This many met a question on which their mistake gives a wrong answer of its own.
    trapped: int = 0
    #: This counts the ratings by skill and band.
    bands: Counter = field(default_factory=Counter)


def outcomes(planted, seeds):
    """Return an `Outcome` for each report. The week's has the five days, without homework."""
    found = {name: Outcome() for name in REPORTS}
    for seed in seeds:
        pupil = Simulated(seed, planted)
        reports = {name: pupil.summary(LESSONS[name]) for name in REPORTS if name in LESSONS}
        days = [Piece(LESSONS[n], (0, 0), one) for n, one in reports.items() if n != "longer"]
        reports["week"] = combined(day.summary for day in days)
        for name, summary in reports.items():
            outcome, named = found[name], habits(summary)
            bands = {skill: Cell.of(summary, skill).band for skill in summary["tried"]}
            outcome.named += planted in named
            outcome.wrongly += bool({*named} - {planted})
            own = {bands.get(skill) for skill in SKILLS_OF.get(planted, ())}
            outcome.passed += bool(own & {"secure", "nearly"})
            step = next_step(LESSONS.get(name), summary, days)
            trapped = any(key.endswith(f"/{planted}") for key in summary["chances"])
            outcome.trapped += trapped
            outcome.ready += step.ready and (trapped or not planted)
            outcome.grouped += step.needs[:1] == (planted,)
            outcome.bands.update(one for one in bands.items() if one[0] != "planning")
    return found
