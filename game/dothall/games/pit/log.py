"""A game is kept as its map and a log of jumps, which replay it exactly."""

from dothall.games.pit.pit import Pit

_latest: dict[str, tuple[list[list[int]], Pit]] = {}


def jumps_between(before: Pit, after: Pit) -> list[int]:
    """Return one tick's line of the log, which lists the snakes that spent a J."""
    pairs = enumerate(zip(before.snakes, after.snakes, strict=True), 1)
    return [number for number, (a, b) in pairs if a.queue != b.queue and a.queue[0] == "J"]


def pit_after(rows: str, log: list[list[int]]) -> Pit:
    """Replay a log, leaving the queues empty. It resumes the last replay of this map if it can."""
    done, pit = _latest.get(rows) or ([], None)
    if not pit or log[: len(done)] != done:
        done, pit = [], Pit.start(tuple(rows.split()))
    for jumps in log[len(done) :]:
        for number in jumps:
            pit = pit.command(number, "J")
        pit = pit.tick()
    if len(_latest) > 200:
        _latest.clear()
    _latest[rows] = list(log), pit
    return pit
