"""This module writes a pupil's work and marks as the values that a learning platform keeps."""

from collections.abc import Sequence

from dothall.lessons.hand_in_parts import parts_of
from dothall.lessons.marking import TaskMarks
from dothall_page.features.lesson_player.scorm_session import SUSPENDED

#: SCORM 1.2 keeps 4,096 characters of `suspend_data`, and one is left for a space at the end.
LONGEST_SUSPENDED = 4095


def percent(tasks: Sequence[TaskMarks]) -> int:
    return round(100 * sum(one.earned / one.task.goal for one in tasks) / len(tasks))


def task_results(marks: Sequence[TaskMarks]) -> dict[str, str]:
    """Each task is an objective and an interaction, since platforms report one or the other."""
    results = {"cmi.core.score.min": "0", "cmi.core.score.max": "100"}
    for n, one in enumerate(marks):
        task, score = one.task, str(percent([one]))
        name = f"task-{n + 1:02}-{task.identifier}"
        status = "completed" if one.done else "incomplete" if one.rounds else "not attempted"
        objective = {"id": name, "status": status, "score.min": "0", "score.max": "100"}
        interaction = {"id": name, "type": "fill-in", "result": "neutral"}
        if one.rounds:
            objective["score.raw"] = interaction["result"] = score
            interaction["student_response"] = f"{one.earned}/{task.goal}"
            if not task.is_assessed:
                # Its points are only for answering, and must not be read as a score.
                interaction |= {"result": "neutral", "student_response": status}
        results |= _item("objectives", n, objective) | _item("interactions", n, interaction)
    return results


def work_values(code: str, tasks: int) -> dict[str, str]:
    """A hand-in code is kept whole for the next launch, and in parts for the teacher's export."""
    values = {SUSPENDED: code}
    for n, part in enumerate(parts_of(code)):
        interaction = {"id": f"hand-in-{n + 1:02}", "type": "fill-in", "student_response": part}
        values |= _item("interactions", tasks + n, interaction)
    return values


def _item(collection: str, number: int, fields: dict[str, str]) -> dict[str, str]:
    return {f"cmi.{collection}.{number}.{name}": value for name, value in fields.items()}
