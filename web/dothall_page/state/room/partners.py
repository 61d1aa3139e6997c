"""One pupil is at a tablet in a class, or two who share it."""

from typing import NamedTuple

from dothall.rooms.views import AssignmentView, View


class PupilHere(NamedTuple):
    member: int
    name: int
    shift: int
    #: These are the lessons that are for them, with their own work.
    assignments: dict[str, AssignmentView]


def pupils_at(view: View, even_if_parted: bool = False) -> list[PupilHere]:
    """Return the pupil whose view this is, and then any partner. A teacher's view has neither."""
    roll, you = view.get("roll"), view["you"]
    if not (roll and (support := roll["supports"].get(str(you)))):
        return []
    pupils = [PupilHere(you, view["name"], support["shift"], roll["assignments"])]
    if (other := roll["partner"]) and (even_if_parted or not other["parted"]):
        pupils.append(
            PupilHere(other["member"], other["name"], other["shift"], other["assignments"])
        )
    return pupils


def assignments_at(view: View) -> dict[str, AssignmentView]:
    """Return the lessons that are for anyone at the tablet, as the first of them sees each."""
    return {n: one for pupil in pupils_at(view)[::-1] for n, one in pupil.assignments.items()}


def must_ask_who_is_here(view: View, now: float) -> bool:
    """Whether two pupils were at this tablet, and one of them may have gone since."""
    partner = view["roll"]["partner"] if "roll" in view else None
    return bool(partner and not partner["parted"] and partner["until"] < now)
