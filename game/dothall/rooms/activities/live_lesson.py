"""In this activity a class does a lesson together."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from dothall.lessons.reading import read_lesson
from dothall.rooms import protocol
from dothall.rooms.activities.activity import Activity
from dothall.rooms.protocol import TEACHER, Refused
from dothall.rooms.roll import Roll
from dothall.rooms.views import BaseView, Person, View


@dataclass
class LiveLesson(Activity):
    #: This is the number of the lesson's assignment.
    number: int
    #: The teacher holds everyone at this task, counted from 1. With 0 they may go on.
    pace: int = 0
    kind: str = "lesson"

    @classmethod
    def begun_by(cls, command: protocol.Command) -> Self | None:
        if isinstance(command, protocol.Assign | protocol.SetMode) and command.mode == "live":
            return cls(command.number)
        return None

    def obey(self, roll: Roll, member: int, command: protocol.Command, now: float) -> None:
        if not (isinstance(command, protocol.SetPace) and command.number == self.number):
            raise Refused("not-now")
        if command.task > len(read_lesson(roll.coursework.assignment(self.number).lesson).tasks):
            raise Refused("not-now")
        self.pace = command.task

    def viewer(self, roll: Roll, people: list[Person]) -> Callable[[BaseView], View]:
        def view(base: BaseView) -> View:
            pupils = [people[number] for number in roll.guests] if base["you"] == TEACHER else []
            return {**base, "kind": "lessons", "pupils": pupils}

        return view
