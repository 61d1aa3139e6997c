"""How often the report names a simulated pupil's planted mistake after `longer`."""

from bench.support.slow_tablet import report
from dothall.lessons.built_in import LESSONS
from dothall.reports.summary import habits
from tests.support.simulated_pupils import PLANTED, Simulated

#: None of these was used in choosing the rule or the questions.
SEEDS = range(10_000, 12_000)


def main() -> None:
    for planted in (*PLANTED, None):
        pupils = (Simulated(seed, planted) for seed in SEEDS)
        found = [habits(pupil.summary(LESSONS["longer"])) for pupil in pupils]
        if planted:
            missed = sum(named[:1] != [planted] for named in found)
            report(f"{planted}: not named first", 100 * missed / len(found), "%", 5)
        wrongly = sum(bool({*named} - {planted}) for named in found)
        what = f"{planted}: another named as well" if planted else "no mistake: flagged"
        report(what, 100 * wrongly / len(found), "%", None if planted else 5)


if __name__ == "__main__":
    main()
