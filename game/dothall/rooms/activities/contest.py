"""In this activity a class has Snakepit contests, one at a time."""

from collections.abc import Callable, Hashable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import Any, Self

from dothall.core.errors import IllegalMove
from dothall.core.pausable import finish
from dothall.games.pit.computers import COMPUTERS, commanded
from dothall.games.pit.contest_pits import contest_pit
from dothall.games.pit.forecast import forecast
from dothall.games.pit.log import jumps_between, pit_after
from dothall.games.pit.maps import MOST_SNAKES
from dothall.games.pit.pit import POINTS, read_queue
from dothall.games.pit.puzzles import PUZZLES
from dothall.rooms import protocol
from dothall.rooms.activities.activity import Activity
from dothall.rooms.history import PastGame, Placing
from dothall.rooms.protocol import ENTRY_SECONDS, PIT, TEACHER, Refused
from dothall.rooms.roll import Roll
from dothall.rooms.room import PendingSearch
from dothall.rooms.views import BaseView, ContestView, Person, View

_FARTHEST_START = 13 * 24 * 3600  # within the time for which an idle class is kept
# The first tick comes this long after the teacher's Start, or the end of her pause.
_WARNING_SECONDS = 5


@dataclass
class Contest:
    """A contest has the fields of `ContestView`, except that its entrants are member numbers."""

    number: int
    rows: str
    pace: int
    start: int | None
    puzzle: int
    kind: str
    entrants: list[int]
    #: Every snake has a queue, even a computer's.
    queues: list[str]
    log: list[list[int]] = field(default_factory=list)
    standings: list[int] = field(default_factory=list)


@dataclass
class Contests(Activity):
    settings: dict[str, str] = field(default_factory=dict)
    round: int = 1
    contest: Contest | None = None
    paused_at: float = 0.0
    kind: str = "contests"
    board = PIT

    @classmethod
    def begun_by(cls, command: protocol.Command) -> Self | None:
        if isinstance(command, protocol.SetGame) and command.board == PIT:
            return cls(command.settings)
        return None

    def due(self, roll: Roll) -> float | None:
        """Return when the next tick is due. A contest does not start until someone has entered."""
        contest = self.contest
        if not contest or contest.start is None or contest.standings:
            return None
        if not (contest.entrants or contest.log):
            return None
        return contest.start + len(contest.log) * contest.pace

    def obey(self, roll: Roll, member: int, command: protocol.Command, now: float) -> None:
        contest = self.contest if self.contest and not self.contest.standings else None
        match command:
            case protocol.SetContest() if not (contest and contest.log):
                self._set(roll, command, contest, now)
            case protocol.Start() if contest and contest.entrants:
                if not contest.log:
                    contest.start = ceil(now) + _WARNING_SECONDS
            case protocol.CancelContest() if contest:
                self.contest = None
            case protocol.Enter(queue) if contest:
                if member not in contest.entrants:
                    self._enter(roll, member, _read(queue), contest, now)
            case protocol.SetQueue(queue) if contest:
                if member not in contest.entrants:
                    raise Refused("no-seat")
                contest.queues[contest.entrants.index(member)] = _read(queue)
            case protocol.SkipToEnd() if contest and member in (TEACHER, *contest.entrants):
                _skip_to_the_end(contest, now)
            case _:
                raise Refused("not-now")

    def _set(
        self, roll: Roll, plan: protocol.SetContest, waiting: Contest | None, now: float
    ) -> None:
        """Set up a contest. A waiting one keeps its entries, queues and, if it fits, its pit."""
        snakes, start = plan.snakes, plan.start
        sound = 2 <= snakes <= MOST_SNAKES and plan.puzzle <= len(PUZZLES)
        if not (sound and plan.kind in COMPUTERS):
            raise Refused("malformed")
        if start is not None and not now - 60 <= start <= now + _FARTHEST_START:
            raise Refused("bad-start")
        roll.check_for_space()
        if self.contest and not waiting:
            self.round += 1
        old = waiting or Contest(roll.next_turn(), "", 0, None, 0, "", [], [])
        if snakes < len(old.entrants):
            raise Refused("too-few-snakes")
        if start is not None and old.entrants:
            start = max(start, ceil(now) + _WARNING_SECONDS)
        rows = old.rows
        if snakes != len(old.queues):
            rows = " ".join(contest_pit(snakes, int(now * 1000)).rows)
        queues = [*old.queues, *[""] * snakes][:snakes]
        self.contest = Contest(
            old.number, rows, plan.pace, start, plan.puzzle, plan.kind, old.entrants, queues
        )

    def _enter(self, roll: Roll, member: int, answer: str, contest: Contest, now: float) -> None:
        begun = contest.log or (roll.due is not None and roll.due <= now)
        if begun or len(contest.entrants) == len(contest.queues):
            raise Refused("entry-closed")
        if contest.puzzle:
            puzzle = PUZZLES[contest.puzzle - 1]
            if forecast(puzzle.pit.command(1, answer), 1).moves != puzzle.target:
                raise Refused("not-qualified")
        if not contest.entrants and contest.start is not None:
            contest.start = max(contest.start, ceil(now) + ENTRY_SECONDS)
        contest.entrants.append(member)

    def pausing(self, on: bool, now: float) -> None:
        """Stop or resume the ticks. A set start keeps its time, unless the pause outlasts it."""
        contest = self.contest
        if on:
            self.paused_at = now
        elif contest and contest.start and not contest.standings:
            if contest.log:
                contest.start += ceil(now - self.paused_at)
            else:
                contest.start = max(contest.start, ceil(now) + _WARNING_SECONDS)

    def left(self, roll: Roll, pupil: int) -> None:
        """Give a removed pupil's snake to the last entrant before the start, so only one moves."""
        contest = self.contest
        if contest and not contest.log and pupil in contest.entrants:
            place, last = contest.entrants.index(pupil), len(contest.entrants) - 1
            contest.entrants[place] = contest.entrants[last]
            contest.queues[place] = contest.queues[last]
            contest.queues[last] = ""
            contest.entrants.pop()

    def pending_searches(self, roll: Roll, now: float) -> list[PendingSearch]:
        """Return the search for the computer snakes' moves, if a tick is due."""
        contest, due = self.contest, self.due(roll)
        if not contest or due is None or due > now:
            return []
        name = contest.number, len(contest.log), due
        return [PendingSearch(name, partial(computer_jumps, deepcopy(contest)), long=True)]

    def finish(self, roll: Roll, search: Hashable, result: Any, now: float) -> None:
        contest, jumps = self.contest, result
        assert contest
        pit, people = pit_after(contest.rows, contest.log), len(contest.entrants)
        for number, queue in enumerate(contest.queues, 1):
            pit = pit.command(number, queue or ("J" if number in jumps else ""))
        after = pit.tick()
        contest.log.append(jumps_between(pit, after))
        contest.queues[:people] = [snake.queue for snake in after.snakes[:people]]
        contest.standings = after.standings
        if contest.standings:
            placings = [
                Placing(contest.entrants[snake - 1], snake, place)
                for place, snake in enumerate(contest.standings, 1)
                if snake <= people
            ]
            roll.file(PastGame(self.round, placings=placings))
            self.award(roll, placings)

    def award(self, roll: Roll, placings: list[Placing]) -> None:
        for placing in placings:
            if placing.place <= len(POINTS):
                roll.members[placing.member].points += POINTS[placing.place - 1]

    def viewer(self, roll: Roll, people: list[Person]) -> Callable[[BaseView], View]:
        scorers = (people[n] for n in (TEACHER, *roll.guests) if people[n]["points"])
        leaders = sorted(scorers, key=lambda person: -person["points"])
        entrants = self.contest.entrants if self.contest else []
        names = [roll.members[entrant].name for entrant in entrants]

        def view(base: BaseView) -> View:
            member = base["you"]
            base = {**base, "board": PIT, "settings": self.settings, "round": self.round}
            contest = _view_of(self.contest, names, member) if self.contest else None
            if member != TEACHER:
                return {**base, "kind": "entrant", "contest": contest, "leaders": leaders}
            return {
                **base,
                "kind": "host",
                "pupils": [people[number] for number in roll.guests],
                "contest": contest,
                "leaders": leaders,
            }

        return view


def computer_jumps(contest: Contest) -> list[int]:
    """Search for the computer snakes that will have J first in their queues at the next tick."""
    seats = range(len(contest.entrants) + 1, len(contest.queues) + 1)
    pit = pit_after(contest.rows, contest.log)
    pit = finish(commanded(pit, dict.fromkeys(seats, contest.kind), 0))
    return [number for number in seats if pit.snakes[number - 1].queue.startswith("J")]


def _skip_to_the_end(contest: Contest, now: float) -> None:
    """Make every remaining tick due, as after downtime, if only computer snakes are left."""
    pit = pit_after(contest.rows, contest.log)
    if contest.start is None or min(pit.living) <= len(contest.entrants) or not contest.log:
        raise Refused("not-now")
    contest.start = min(contest.start, int(now) - len(pit.floor) * contest.pace)


def _read(queue: str) -> str:
    try:
        return read_queue(queue)
    except IllegalMove as error:
        raise Refused("illegal") from error


def _view_of(contest: Contest, names: list[int], member: int) -> ContestView:
    mine = contest.entrants.index(member) + 1 if member in contest.entrants else 0
    return ContestView(
        number=contest.number,
        rows=contest.rows,
        pace=contest.pace,
        start=contest.start or 0,
        puzzle=contest.puzzle,
        kind=contest.kind,
        snakes=len(contest.queues),
        entrants=names,
        log=contest.log,
        standings=contest.standings,
        mine=mine,
        queue=contest.queues[mine - 1] if mine else "",
    )
