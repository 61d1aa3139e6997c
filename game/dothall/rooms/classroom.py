"""A class is a roll of pupils together with its current activity."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from dothall.lessons.unit import UNIT
from dothall.rooms import gradebook, protocol
from dothall.rooms.activities.activity import Activity
from dothall.rooms.activities.class_games import ClassGames
from dothall.rooms.activities.contest import Contests
from dothall.rooms.activities.live_lesson import LiveLesson
from dothall.rooms.cards import card_of
from dothall.rooms.history import PastGame, result_rows
from dothall.rooms.lesson_views import pupils_view, teachers_view
from dothall.rooms.names import alias_of
from dothall.rooms.parts import PAST, WORK, part_name
from dothall.rooms.protocol import TEACHER, UNDO_DAYS, Refused
from dothall.rooms.replies import QueryResults
from dothall.rooms.roll import Roll
from dothall.rooms.room import PendingSearch, RoomMember
from dothall.rooms.talk import Talk
from dothall.rooms.trash import Trash
from dothall.rooms.views import (
    KnockView,
    PairView,
    PartnerView,
    Person,
    RollView,
    Support,
    View,
    no_projection,
    no_support,
)

ACTIVITIES: dict[str, type[Activity]] = {
    one.kind: one for one in (LiveLesson, ClassGames, Contests)
}
#: A class is kept for YEAR_DAYS if it has a list or lessons, and for GAME_DAYS if it has neither.
YEAR_DAYS, GAME_DAYS = 400, 14


@dataclass(kw_only=True)
class ClassRoom(Roll):
    activity: Activity | None = None
    #: This lesson was live when the activity began, and will be live again when it ends.
    interrupted: LiveLesson | None = None
    second_thoughts: Trash = field(default_factory=Trash)
    talk: Talk = field(default_factory=Talk)

    @classmethod
    def opened(cls, key: str, order: protocol.Create, now: float) -> "ClassRoom":
        room = cls(members=[RoomMember(alias_of(TEACHER), [key])], language=order.language)
        if order.cards:
            room.deal_cards(TEACHER + 1, order.cards)
        if order.lesson == UNIT.name:
            room._obey(TEACHER, protocol.SetUnit(True), now)
        elif order.lesson:
            room._obey(TEACHER, protocol.Assign(1, order.lesson, "live"), now)
        if order.board:
            room._obey(TEACHER, protocol.SetGame(order.board, order.settings), now)
        return room

    @property
    def days(self) -> int:
        if self.ended:
            return UNDO_DAYS
        if self.prepared:
            return YEAR_DAYS
        return UNDO_DAYS if self.second_thoughts.set_aside else GAME_DAYS

    @property
    def prepared(self) -> bool:
        """Whether the teacher has given the class a list or lessons."""
        return bool(self.listed or self.coursework.count or self.coursework.unit)

    @property
    def _lesson(self) -> LiveLesson | None:
        return self.activity if isinstance(self.activity, LiveLesson) else self.interrupted

    @property
    def _playing(self) -> bool:
        """Whether the class is playing games or contests."""
        return self.activity not in (None, self._lesson)

    # Commands

    def reads(self, member: int, command: protocol.Command) -> list[str]:
        match command:
            case protocol.SendWork():
                return [self.coursework.part_for(self._whose(member, command), command)]
            case protocol.GiveUpSeat() if not self.listed:
                return [part_name(WORK, n, member) for n in range(1, self.coursework.count + 1)]
            case _ if member != TEACHER:
                return []
            case protocol.ErasePupil():
                return [PAST, WORK]
            case protocol.Join() if self.second_thoughts.overdue(self.age):
                return [WORK]
            case protocol.Results():
                return [PAST]
            case protocol.AskForMarks(number):
                return gradebook.parts_to_read(number)
            case protocol.AskForWork(number, pupil):
                return gradebook.parts_to_read(number, pupil)
            case protocol.BringBack(number):
                return self.second_thoughts.parts_to_read(number)
        return self.activity.reads(command) if self.activity else []

    def admit(self, key: str, order: protocol.Join) -> int | None:
        if (member := super().admit(key, order)) == TEACHER:
            self.second_thoughts.delete_overdue(self)
        return member

    def _obey(self, member: int, command: protocol.Command, now: float) -> None:
        if isinstance(command, protocol.Teach) and member != TEACHER:
            raise Refused("not-teacher")
        if self.ended and not isinstance(command, protocol.EvenOnceEnded):
            raise Refused("not-now")
        match command:
            case protocol.SendWork() if member != TEACHER:
                pupil = self._whose(member, command)
                if not self.coursework.take(pupil, command, self.stored_parts, now):
                    hosts = (pair.host for pair in self.pairs if pair.partner == pupil)
                    self.affected = {TEACHER, pupil, *hosts}
            case protocol.CastVote(member=voter) if member != TEACHER:
                if voter not in (member, *self._partners_of(member)):
                    raise Refused("no-such-member")
                self.talk.take(command)
                self.keep_places(voter)
            case protocol.LeadTalk():
                self._lead_talk(command, now)
            case protocol.AskForMarks(number):
                gradebook.mark_again(self.coursework, self.stored_parts, number)
            case protocol.Asking():
                pass
            case protocol.AboutAPupil():
                self._obey_about_pupil(command, now)
            case protocol.Assign() | protocol.SetMode():
                self._set_lesson(command, now)
            case protocol.SetDue(number, day):
                self.coursework.assignment(number).set_due(day)
            case protocol.SetUnit(on):
                for number in () if on else self.coursework.unit_days:
                    self._set_lesson(protocol.SetMode(number, "closed"), now)
                self.coursework.unit = UNIT.name if on else ""
            case protocol.Reveal(number, stage):
                self.coursework.assignment(number).revealed = stage
            case protocol.AnswerTheDoor(knocks, let_in):
                self.answer_the_door(knocks, let_in)
            case protocol.DealCards(first, count):
                self.deal_cards(first, count)
            case protocol.BringBack(number):
                self.second_thoughts.bring_back(self, number, now)
            case protocol.KeepPlaces():
                self.keep_places(*range(len(self.members)))
            case protocol.Lock(on):
                self.locked = on
            case protocol.Pause(on):
                self._pause(on, now)
            case protocol.End(on):
                self.ended, self.queue = on, []
                self._pause(on, now)
            case protocol.EraseClass():
                self.erased = True
            case protocol.EndGame():
                self._change_to(self._lesson)
            case _ if not self._begin(command):
                if not self.activity:
                    raise Refused("not-now")
                self.activity.obey(self, member, command, now)
                if isinstance(command, protocol.SetPace) and self._lesson:
                    self.talk.follow(self._lesson.number, self._lesson.pace)

    def _lead_talk(self, command: protocol.LeadTalk, now: float) -> None:
        """Carry out a command. One that asks everyone to vote also puts it in front of them."""
        self.talk.obey(self, command)
        match command:
            case protocol.StepVote(number, task, "again") if (
                self._lesson and self._lesson.number == number
            ):
                self._lesson.pace = task + 1
                self._pause(False, now)
            case protocol.AskTheClass() | protocol.StepQuestion(step="again"):
                self._pause(False, now)

    def _partners_of(self, member: int) -> list[int]:
        return [pair.partner for pair in self.pairs if pair.host == member]

    def _whose(self, member: int, sent: protocol.SendWork) -> int:
        """Return the pupil whose work a browser has sent: its own pupil, or their partner."""
        seed_of = self.coursework.assignment(sent.number).seed_of
        return next((one for one in self._partners_of(member) if seed_of(one) == sent.seed), member)

    def _give_up(self, key: str, member: int) -> None:
        """Release a browser. The pupil stays, unless the class has no list and only plays games."""
        if member == TEACHER:
            raise Refused("not-now")
        pupil = self.members[member]
        empty = not (self.listed or self.stored_parts.loaded or len(pupil.devices) > 1)
        pupil.put_down_by = key
        self.partnerships.pop(key, None)
        if not empty:
            self.keep_places(member)
        if self._playing and empty and not self.coursework.count:
            self.take_off(member).left = True
        else:
            pupil.devices.remove(key)

    def _obey_about_pupil(self, command: protocol.AboutAPupil, now: float) -> None:
        pupil = command.member
        erasing = isinstance(command, protocol.ErasePupil)
        if pupil not in (range(TEACHER + 1, len(self.members)) if erasing else self.guests):
            raise Refused("no-such-member")
        self.keep_places(pupil)
        match command:
            case protocol.FreeCard():
                self.sign_out(pupil)
            case protocol.ReplaceCard():
                self.sign_out(pupil)
                self.members[pupil].cards_replaced += 1
            case protocol.SetSupport(_, shift, language, reading):
                self.supports[pupil] = Support(shift=shift, language=language, reading=reading)
            case protocol.Restart(_, number):
                self.second_thoughts.start_again(self, number, pupil, now)
            case protocol.Remove():
                self.second_thoughts.remove(self, pupil, now)
            case protocol.ErasePupil():
                self.second_thoughts.erase(self, pupil)
                self.talk.forget(pupil)

    def _set_lesson(self, command: protocol.Assign | protocol.SetMode, now: float) -> None:
        live = self._lesson.number if self._lesson else 0
        if isinstance(command, protocol.Assign):
            if not {*command.pupils} <= {*self.guests}:
                raise Refused("no-such-member")
            self.keep_places(*command.pupils)
            self.coursework.assign(
                command, 0 if command.mode == "live" else live, self.stored_parts, now
            )
        self.coursework.assignment(command.number).set_mode(command.mode)
        if not self._begin(command) and command.number == live:
            if self.interrupted:
                self.interrupted = None
            else:
                self._change_to(None)

    def findings(self, command: protocol.Command) -> QueryResults:
        work, parts = self.coursework, self.stored_parts
        match command:
            case protocol.Results():
                history = {number: past for (number,), past in parts.every(PastGame)}
                in_play = self.activity.in_play() if self.activity else []
                history.update(enumerate(in_play, self.filed + 1))
                return QueryResults(results=result_rows(history, self.members))
            case protocol.AskForMarks(number):
                return QueryResults(marks=gradebook.marks_of(work, parts, self.guests, number))
            case protocol.AskForWork(number, pupil):
                return QueryResults(work=gradebook.work_of(work, parts, number, pupil))
        return {}

    # The activity

    def _begin(self, command: protocol.Command) -> bool:
        """Begin the activity that a command asks for, and return whether it asks for one."""
        for kind in ACTIVITIES.values():
            if begun := kind.begun_by(command):
                lesson = self._lesson
                self._change_to(begun)
                self.interrupted = None if isinstance(begun, LiveLesson) else lesson
                for member in self.members:
                    member.points, member.best_turn = 0.0, 0
                return True
        return False

    def _change_to(self, activity: Activity | None) -> None:
        for past in self.activity.in_play() if self.activity else ():
            self.file(past)
        self.activity, self.interrupted, self.paused = activity, None, False
        self.talk = Talk()

    def _pause(self, on: bool, now: float) -> None:
        if self.activity and on != self.paused:
            self.activity.pausing(on, now)
            self.paused = on

    @property
    def _running(self) -> Activity | None:
        return None if self.paused else self.activity

    @property
    def due(self) -> float | None:
        return self._running.due(self) if self._running else None

    def catch_up(self, now: float) -> None:
        if self._running:
            self._running.catch_up(self, now)

    def pending_searches(self, now: float) -> list[PendingSearch]:
        return self._running.pending_searches(self, now) if self._running else []

    def finish(self, search: Hashable, result: Any, now: float) -> None:
        if self._running and search in (one.name for one in self.pending_searches(now)):
            self._running.finish(self, search, result, now)

    def _arrived(self, member: int) -> None:
        if self.activity and member != TEACHER and not self.ended:
            self.activity.arrived(self, member)

    def _left(self, pupil: int) -> None:
        if self._playing:
            self.keep_places(pupil)  # a game may still refer to this place
        if self.activity:
            self.activity.left(self, pupil)

    # Views

    def _viewer(self, revision: int, people: list[Person]) -> Callable[[str, int], View]:
        # A class with no activity gets a lesson's view, in which number 0 means that none is live.
        lesson = self._lesson or LiveLesson(0)
        complete = (self.activity or lesson).viewer(self, people)
        on_the_wall = lesson.number, self.talk.watched, self.talk.projection["number"]
        work = self.coursework
        assignments = teachers_view(work, self.guests, lesson.number, lesson.pace, on_the_wall)

        def view(key: str, member: int) -> View:
            roll = RollView(
                language=self.language,
                listed=self.listed,
                locked=self.locked,
                ended=self.ended,
                days=self.days,
                attended=self.members[TEACHER].here,
                playing=self._playing,
                count=self.coursework.count,
                has_unit=bool(self.coursework.unit),
                assignments=assignments,
                supports={},
                question=None,
                partner=None,
                partner_waiting=0,
                cards={},
                dealt=0,
                filed=0,
                queue=[],
                set_aside=[],
                erased=[],
                pairs=[],
                projection=no_projection(),
            )
            if member == TEACHER:
                self._add_the_teachers_part(roll)
            else:
                self._add_a_pupils_part(roll, key, member)
            base = self._base_view(revision, member)
            return complete({**base, "paused": self.paused, "roll": roll})

        return view

    def _add_a_pupils_part(self, roll: RollView, key: str, member: int) -> None:
        teachers, pair, voters = roll["assignments"], self.partnership_at(key), [member]
        roll["assignments"] = pupils_view(self.coursework, member, teachers)
        roll["supports"] = {str(member): self.supports.get(member, no_support())}
        roll["partner_waiting"] = next((one.number for one in self.queue if one.key == key), 0)
        if pair and pair.partner:
            voters += [] if pair.parted else [pair.partner]
            roll["partner"] = PartnerView(
                member=pair.partner,
                name=self.members[pair.partner].name,
                until=pair.until,
                parted=pair.parted,
                shift=self.supports.get(pair.partner, no_support())["shift"],
                assignments=pupils_view(self.coursework, pair.partner, teachers, not pair.parted),
            )
        roll["question"] = self.talk.question_for(voters)

    def _add_the_teachers_part(self, roll: RollView) -> None:
        pupils, usual = self.guests, no_support()
        roll["supports"] = {str(n): self.supports.get(n, usual) for n in pupils}
        roll["cards"] = {str(n): card_of(self.members, n) for n in pupils}
        for pair in (pair for pair in self.pairs if not pair.parted):
            roll["pairs"].append(PairView(host=pair.host, partner=pair.partner, until=pair.until))
            roll["cards"][str(pair.partner)]["held"] = True
        roll["question"] = self.talk.question_for([TEACHER, *pupils])
        roll["projection"] = self.talk.projection
        roll["dealt"], roll["filed"] = len(self.members) - 1, self.filed
        roll["queue"] = [KnockView(number=one.number, member=one.member) for one in self.queue]
        roll["erased"] = [number for number, one in enumerate(self.members) if one.erased]
        roll["set_aside"] = self.second_thoughts.view(self)
