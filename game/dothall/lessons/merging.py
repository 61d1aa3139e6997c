"""Merge two copies of a pupil's work on a task, so that what a server holds only grows."""

from dothall.core.pausable import finish
from dothall.tasks.task import LessonTask
from dothall.work import TaskWork

# No pupil is this far ahead of the server. The count has room for a billion such leaps.
_MOST_NEW_EDITS = 1_000_000


def merged(task: LessonTask, seed: str, held: TaskWork, sent: TaskWork) -> TaskWork:
    """Return the work that is held, with whatever the copy that was sent adds to it.

    A copy that simply continues the work is returned unmarked, so the caller must mark the rounds
    that changed. Otherwise this raises ValueError if the copy could not be a pupil's.
    """
    task.check_size(sent)
    if sent.edits > held.edits + _MOST_NEW_EDITS:
        raise ValueError("too many edits")
    rounds = task.merge(seed, held, sent)
    if held.source:
        sent = sent._replace(source=held.source, seed=held.seed)
    if sent == held or (rounds == sent.rounds and sent.edits > held.edits):
        return sent
    for number, one in enumerate(sent.rounds):
        if not any(other.continues(one) for other in held.rounds):
            finish(task.mark_round(seed, number, one))
    if rounds == held.rounds and sent.edits < held.edits and sent.source == held.source:
        return held
    # Reading it back raises if it has grown too long to be read.
    return TaskWork.read(str(sent._replace(edits=max(held.edits, sent.edits) + 1, rounds=rounds)))
