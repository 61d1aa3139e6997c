"""A skill is rated on the questions that tell the right method from the usual wrong ones.

No question catches every wrong method, so each mistake's traps are looked at separately.
"""

from typing import Literal, NamedTuple

from dothall.reports.summary import Summary, Traps, traps_in

Band = Literal["needs-help", "nearly", "secure", "unclear", "too-few"]

#: With fewer tries than this, there are too few to tell.
ENOUGH = 4
# A mistake is ruled out once its traps have been right this many times more than they showed it.
_LEAD = 3
# These mistakes often give the right answer, so no number of other questions can rule them out.
_OFTEN_RIGHT = {"comparing": ("added", "longest-leg")}
_WORST_FIRST: tuple[Band, ...] = "needs-help", "nearly", "secure"


class Cell(NamedTuple):
    """A cell has a skill's rating, and the count of first tries on which that rests."""

    right: int
    tried: int
    band: Band
    #: The count is of this mistake's traps or, if it is empty, of all the skill's questions.
    traps_for: str = ""

    @classmethod
    def of(cls, summary: Summary | None, skill: str) -> "Cell":
        if not summary:
            return cls(0, 0, "too-few")
        right, tried = summary["right"].get(skill, 0), summary["tried"].get(skill, 0)
        every = traps_of(summary, skill)

        def on_traps(mistake: str) -> Cell:
            tries, passed, _ = every[mistake]
            return cls(passed, tries, _band(passed, tries), mistake if tries != tried else "")

        if shown := [mistake for mistake, traps in every.items() if traps.show_a_habit]:
            return on_traps(max(shown, key=lambda mistake: every[mistake].made))
        whole = cls(right, tried, _band(right, tried) if tried >= ENOUGH else "too-few")
        if whole.band in ("too-few", "needs-help"):
            return whole
        on_each = [*map(on_traps, every)]
        if failed := [one for one in on_each if one.band == "needs-help" and one.tried >= ENOUGH]:
            return failed[0]
        if not_ruled_out(summary, skill):
            return whole._replace(band="unclear")
        return min([whole, *on_each], key=lambda one: _WORST_FIRST.index(one.band))


def mostly_right(right: int, tried: int) -> bool:
    """Whether at least three quarters of the tries were right."""
    return 4 * right >= 3 * tried


def _band(right: int, tried: int) -> Band:
    if mostly_right(right, tried):
        return "secure"
    return "nearly" if 2 * right >= tried else "needs-help"


def traps_of(summary: Summary, skill: str) -> dict[str, Traps]:
    """Return, by mistake, how a pupil did on the traps that a skill's rating depends on."""
    met = {mistake: traps for (own, mistake), traps in traps_in(summary).items() if own == skill}
    return dict.fromkeys(_OFTEN_RIGHT.get(skill, ()), Traps(0, 0, 0)) | met


def not_ruled_out(summary: Summary, skill: str) -> list[str]:
    """List the mistakes that a pupil may yet be making. Of very few traps, all must be right."""
    return [
        mistake
        for mistake, (tried, right, made) in traps_of(summary, skill).items()
        if right - made < (_LEAD if skill in _OFTEN_RIGHT else min(_LEAD, tried))
    ]
