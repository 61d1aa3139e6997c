"""How the report names and rates simulated pupils, after `longer` and after the unit's days."""

import sys

from bench.support.slow_tablet import report
from dothall.lessons.follow_ups import FOLLOW_UPS
from dothall.reports.tomorrow import closing_score
from tests.support.planted_mistakes import REPORTS, SKILLS_OF, outcomes
from tests.support.simulated_pupils import Simulated

#: None of these was used in choosing the rule or the questions.
FIRST_SEED = 50_000


def follow_ups(seeds: range) -> None:
    """Count who passes each follow-up with its mistake, and with only slips."""
    for mistake in SKILLS_OF:
        lesson = FOLLOW_UPS[mistake].lesson
        for planted, most in (mistake, 0), (None, None):
            scores = (closing_score(lesson, Simulated(n, planted).summary(lesson)) for n in seeds)
            passed = sum(bool(score and score.passed) for score in scores)
            report(f"{lesson.name}, {planted or 'no mistake'}: passed", passed, "pupils", most)


def main(pupils: int = 500) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + pupils)
    follow_ups(seeds)
    for planted in (*SKILLS_OF, None):
        for name, found in outcomes(planted, seeds).items():
            what = f"{name}, {planted or 'no mistake'}"
            if planted:
                can_show = planted in REPORTS[name]
                missed = 100 - 100 * found.named / pupils
                report(f"{what}: not named", missed, "%", 5 if can_show else None)
                report(f"{what}: secure or nearly", found.passed, "pupils", 0)
                report(f"{what}: met a trap", found.trapped, "pupils")
                report(
                    f"{what}: ready after a trap", found.ready, "pupils", 0 if can_show else None
                )
                report(f"{what}: in its own group", 100 * found.grouped / pupils, "%")
            else:
                report(f"{what}: ready", 100 * found.ready / pupils, "%")
            report(f"{what}: wrongly flagged", 100 * found.wrongly / pupils, "%", 5)
            for (skill, band), count in sorted(found.bands.items()) if not planted else ():
                report(f"{what}: {skill} is {band}", 100 * count / pupils, "%")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
