"""A Snakepit contest in a class. It is stored as its map and a log, which replay it exactly."""

from dothall.errors import IllegalMove
from dothall.games.pit.computers import COMPUTERS, commanded
from dothall.games.pit.contest_pits import contest_pit
from dothall.games.pit.foresight import forecast
from dothall.games.pit.maps import MOST_SNAKES
from dothall.games.pit.pit import POINTS, Pit, read_queue
from dothall.games.pit.puzzles import PUZZLES
from dothall.rooms.messages import Message
from dothall.rooms.model import Contest, Refused, Room
from dothall.slices import finish

BOARD = "pit"
PACES = range(1, 7201)
_FARTHEST_START = 13 * 24 * 3600  # within the time for which an idle class is kept

_latest: dict[tuple[str, float], tuple[list[list[int]], Pit]] = {}


def schedule(room: Room, message: Message, now: float) -> None:
    """A contest that has not begun is replaced, entries and all."""
    last = room["contest"]
    if room["board"] != BOARD or (last and last["log"] and not last["standings"]):
        raise Refused("not-now")
    sound = (
        message["pace"] in PACES
        and 2 <= message["snakes"] <= MOST_SNAKES
        and message["puzzle"] <= len(PUZZLES)
        and message["kind"] in COMPUTERS
    )
    if not sound:
        raise Refused("malformed")
    if not now - 60 <= message["start"] <= now + _FARTHEST_START:
        raise Refused("bad-start")
    if last and last["standings"]:
        room["round"] += 1
    room["contest"] = Contest(
        rows=" ".join(contest_pit(message["snakes"], message["start"]).rows),
        pace=message["pace"],
        start=message["start"],
        puzzle=message["puzzle"],
        kind=message["kind"],
        entrants=[],
        queues=[""] * message["snakes"],
        log=[],
        standings=[],
    )


def take_part(room: Room, member: int, message: Message, now: float) -> None:
    """`enter`, with the queue that solves the qualifying puzzle; or `queue`, once entered."""
    contest = room["contest"]
    if not contest or contest["standings"]:
        raise Refused("not-now")
    try:
        queue = read_queue(message["queue"])
    except IllegalMove as error:
        raise Refused(error.reason) from error
    if message["do"] == "queue":
        if member not in contest["entrants"]:
            raise Refused("no-seat")
        contest["queues"][contest["entrants"].index(member)] = queue
    elif member not in contest["entrants"]:
        if now >= contest["start"] or len(contest["entrants"]) == len(contest["queues"]):
            raise Refused("entry-closed")
        if contest["puzzle"]:
            puzzle = PUZZLES[contest["puzzle"] - 1]
            if forecast(puzzle.pit.command(1, queue), 1).life != puzzle.target:
                raise Refused("not-qualified")
        contest["entrants"].append(member)


def next_tick_at(room: Room) -> float | None:
    contest = room["contest"]
    if not contest or contest["standings"]:
        return None
    return contest["start"] + len(contest["log"]) * contest["pace"]


def computer_jumps(contest: Contest) -> list[int]:
    """Which computer snakes have J first in their queues for the next tick. This is a search."""
    seats = range(len(contest["entrants"]) + 1, len(contest["queues"]) + 1)
    pit = finish(commanded(pit_of(contest), dict.fromkeys(seats, contest["kind"]), 0))
    return [number for number in seats if pit.snakes[number - 1].queue.startswith("J")]


def run_tick(room: Room, due: float, jumps: list[int]) -> None:
    """The tick that was due then, unless someone has run it already."""
    contest = room["contest"]
    if not contest or next_tick_at(room) != due:
        return
    pit, queues = pit_of(contest), contest["queues"]
    for number, queue in enumerate(queues, 1):
        pit = pit.command(number, queue or ("J" if number in jumps else ""))
    after, people = pit.tick(), len(contest["entrants"])
    pairs = enumerate(zip(pit.snakes, after.snakes, strict=True), 1)
    contest["log"].append([n for n, (a, b) in pairs if a.queue != b.queue and a.queue[0] == "J"])
    queues[:people] = [snake.queue for snake in after.snakes[:people]]
    contest["standings"] = after.standings
    for place, number in enumerate(after.standings):
        if number <= people:
            points = POINTS[place] if place < len(POINTS) else 0
            room["placings"].append(
                [room["round"], contest["entrants"][number - 1], number, place + 1, points]
            )


def pit_of(contest: Contest, ticks: int | None = None) -> Pit:
    """The pit after that many ticks, with no queues. It carries on from the last one asked for."""
    log, key = contest["log"][:ticks], (contest["rows"], contest["start"])
    done, pit = _latest.get(key) or ([], None)
    if not pit or log[: len(done)] != done:
        done, pit = [], Pit.start(tuple(contest["rows"].split()))
    for jumps in log[len(done) :]:
        for number in jumps:
            pit = pit.command(number, "J")
        pit = pit.tick()
    if len(_latest) > 200:
        _latest.clear()
    _latest[key] = log, pit
    return pit
