"""The trash keeps what Start again and Remove would delete, for 30 days. Erasing is immediate."""

from dataclasses import dataclass, field

from dothall.rooms.coursework import Assignment
from dothall.rooms.history import PastGame
from dothall.rooms.parts import LESSON, PAST, WORK, part_name
from dothall.rooms.protocol import UNDO_DAYS, Refused
from dothall.rooms.pupil_work import MarkedTask
from dothall.rooms.roll import Roll
from dothall.rooms.room import DAY
from dothall.rooms.views import SetAsideView

_MOST_SET_ASIDE = 500


@dataclass
class SetAside:
    """This records a removed pupil or, with a lesson's number, one of their tries at it."""

    number: int
    member: int
    lesson: int
    tried: int
    #: It was set aside at this time, in seconds since 1970.
    at: int
    #: It may be deleted once the server is this old.
    until: float


@dataclass
class Trash:
    set_aside: list[SetAside] = field(default_factory=list)

    def remove(self, roll: Roll, pupil: int, now: float) -> None:
        roll.take_off(pupil)
        self._set_aside(roll, pupil, 0, 0, now)

    def start_again(self, roll: Roll, lesson: int, pupil: int, now: float) -> None:
        if len(self.set_aside) >= _MOST_SET_ASIDE:
            raise Refused("worn-out")
        assignment = roll.coursework.assignment(lesson)
        self._set_aside(roll, pupil, lesson, assignment.tries.get(pupil, 0), now)
        used = [one.tried for one in self.set_aside if (one.lesson, one.member) == (lesson, pupil)]
        # Work in memory may be from a try that has since been deleted.
        used += (key[2] for key in roll.coursework.by_try if key[:2] == (lesson, pupil))
        assignment.tries[pupil] = max(used) + 1

    def bring_back(self, roll: Roll, number: int, now: float) -> None:
        """Undo a Remove or a Start again. Work done since starting again is set aside in turn."""
        if not (wanted := next((one for one in self.set_aside if one.number == number), None)):
            raise Refused("stale")
        self.set_aside.remove(wanted)
        if not wanted.lesson:
            roll.put_back(wanted.member)
            return
        filed = roll.stored_parts.get(part_name(LESSON, wanted.lesson), Assignment)
        assignment = filed or roll.coursework.assignment(wanted.lesson)
        latest = assignment.key_of(wanted.member)
        tasks = (
            task for numbers, task in roll.stored_parts.every(MarkedTask) if numbers[:3] == latest
        )
        if any(";" in task.work for task in tasks):  # each round begins with a semicolon
            self._set_aside(roll, wanted.member, wanted.lesson, latest[2], now)
        else:
            roll.stored_parts.drop(part_name(WORK, *latest))
        assignment.tries[wanted.member] = wanted.tried
        if filed:
            roll.stored_parts.put(part_name(LESSON, filed.number), filed)

    def parts_to_read(self, number: int) -> list[str]:
        """Return the name prefixes of the parts that `bring_back` needs."""
        tries = (one for one in self.set_aside if one.number == number and one.lesson)
        return [n for one in tries for n in (LESSON, part_name(WORK, one.lesson, one.member))]

    def erase(self, roll: Roll, pupil: int) -> None:
        """Delete a pupil's work and games at once. A game against a classmate stays, as theirs."""
        member = roll.take_off(pupil)
        member.erased, member.points, member.best_turn = True, 0.0, 0
        self._forget(roll, pupil)
        for (number,), past in roll.stored_parts.every(PastGame):
            if pupil in past.members and all(roll.members[n].erased for n in past.members):
                roll.stored_parts.drop(part_name(PAST, number))

    def overdue(self, age: float) -> list[SetAside]:
        return [one for one in self.set_aside if one.until <= age]

    def delete_overdue(self, roll: Roll) -> None:
        for one in self.overdue(roll.age):
            if one.lesson:
                roll.stored_parts.drop(part_name(WORK, one.lesson, one.member, one.tried))
            else:
                self._forget(roll, one.member)
        self.set_aside = [one for one in self.set_aside if one.until > roll.age]

    def view(self, roll: Roll) -> list[SetAsideView]:
        return [
            SetAsideView(
                number=one.number,
                member=one.member,
                name=roll.members[one.member].name,
                lesson=one.lesson,
                at=one.at,
            )
            for one in self.set_aside
        ]

    def _set_aside(self, roll: Roll, pupil: int, lesson: int, tried: int, now: float) -> None:
        until = roll.age + UNDO_DAYS * DAY
        self.set_aside.append(SetAside(roll.next_turn(), pupil, lesson, tried, int(now), until))

    def _forget(self, roll: Roll, pupil: int) -> None:
        """Delete all of a pupil's work on lessons, with their supports."""
        self.set_aside = [one for one in self.set_aside if one.member != pupil]
        roll.supports.pop(pupil, None)
        roll.sign_out(pupil)
        lessons = range(1, roll.coursework.count + 1)
        roll.stored_parts.drop(*(part_name(WORK, lesson, pupil) for lesson in lessons))
