"""These functions show a class's lessons to its teacher and to each pupil."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence

from dothall.rooms.coursework import Assignment, Coursework
from dothall.rooms.pupil_work import NO_WORK, PupilWork
from dothall.rooms.views import AssignmentView, GalleryEntry, WorkView


def teachers_view(
    work: Coursework, pupils: Sequence[int], live: int, pace: int, on_the_wall: Container[int]
) -> dict[str, AssignmentView]:
    """List every pupil, even those with no work, so that an answer patches only one entry."""
    views, days = {}, work.unit_days
    for one in work.in_hand:
        by_pupil = {pupil: work.work_of(one, pupil) for pupil in pupils if one.is_for(pupil)}
        bests, guesses = dict[str, int](), dict[str, list[int]]()
        for own in by_pupil.values():
            for board, score in own.bests.items():
                bests[board] = max(score, bests.get(board, 0))
            for board, guess in own.guesses.items():
                guesses.setdefault(board, []).append(guess)
        walled = by_pupil.items() if one.number in on_the_wall else ()
        views[str(one.number)] = AssignmentView(
            number=one.number,
            lesson=one.lesson,
            set_at=one.set_at,
            mode="live" if one.number == live else "homework" if one.homework else "closed",
            pupils=one.pupils,
            due=one.due,
            day=days.get(one.number, 0),
            pace=pace if one.number == live else 0,
            revealed=one.revealed,
            bests=bests,
            gallery=_gallery(one, by_pupil),
            # The guesses are sorted, so that their order does not say whose each is.
            guesses={board: sorted(numbers) for board, numbers in guesses.items()},
            votes={str(task): vote for task, vote in one.votes.items()},
            wall={str(n): WorkView(seed=one.seed_of(n), work=own.work) for n, own in walled},
            hidden=[[*both] for both in one.hidden],
            seed=0,
            work={},
            progress={str(pupil): own.progress for pupil, own in by_pupil.items()},
        )
    return views


def _gallery(
    assignment: Assignment, by_pupil: Mapping[int, PupilWork]
) -> dict[str, list[GalleryEntry]]:
    """List each task's puzzles by their codes. One that is hidden for any maker is left out."""
    made, hidden = set[tuple[int, str]](), set[tuple[int, str]]()
    tried, solved = Counter[tuple[int, str]](), Counter[tuple[int, str]]()
    for pupil, own in by_pupil.items():
        for task, (code, tries) in own.offerings.items():
            (hidden if (pupil, task) in assignment.hidden else made).add((task, code))
            for other in tries.keys() - {code}:
                tried[task, other] += 1
                solved[task, other] += tries[other]
    gallery: dict[str, list[GalleryEntry]] = {}
    for task, code in sorted(key for key in made - hidden if key[1]):
        entry = GalleryEntry(code=code, tried=tried[task, code], solved=solved[task, code])
        gallery.setdefault(str(task), []).append(entry)
    return gallery


def pupils_view(
    work: Coursework, member: int, teachers: dict[str, AssignmentView], with_work: bool = True
) -> dict[str, AssignmentView]:
    """Copy the teacher's view, with the pupil's own work in place of everyone else's."""
    views: dict[str, AssignmentView] = {}
    for one in (one for one in work.in_hand if one.is_for(member)):
        own, hers = work.work_of(one, member) if with_work else NO_WORK, teachers[str(one.number)]
        views[str(one.number)] = {
            **hers,
            "pupils": [member] if one.pupils else [],
            "guesses": {},
            "votes": {task: {**vote, "final": []} for task, vote in hers["votes"].items()},
            "wall": {},
            "hidden": [],
            "seed": one.seed_of(member),
            "work": own.work,
            "progress": {str(member): own.progress},
        }
    return views
