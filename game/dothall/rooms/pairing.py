"""Who plays whom in a class."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from dothall.codes import load
from dothall.registry import GAMES
from dothall.rooms.model import Room, Seat, Table, new_table, pupils

# Pairing gives up looking for a round with no repeats after this many tries, to stay instant.
_TRIES = 3000


def games_so_far(room: Room) -> list[Table]:
    return [result["table"] for result in room["results"]] + room["tables"]


def points(room: Room) -> dict[int, float]:
    """One for a win, and a half for a draw. In a game for one, the best finished score."""
    earned = dict.fromkeys(range(len(room["members"])), 0.0)
    for table in games_so_far(room):
        for seat, holder in enumerate(table["seats"]):
            if isinstance(holder, int) and table["player"] is None:
                drawn = len(table["winners"]) == len(table["seats"])
                earned[holder] += (seat in table["winners"]) / (1 + drawn)
                earned[holder] = max(earned[holder], table["score"] or 0)
    for _, member, _, _, won in room["placings"]:
        earned[member] += won
    return earned


def seat_arrival(room: Room, member: int) -> None:
    """Take over from a rival who is keeping someone company, or else get a rival of your own."""
    start = load(room["board"])
    for table in room["tables"]:
        rivals = [seat for seat, holder in enumerate(table["seats"]) if isinstance(holder, str)]
        if rivals and table["player"] is not None:
            table["seats"][rivals[0]] = member
            table.update(new_table(room, table["seats"], start))
            return
    room["tables"].append(new_table(room, _filled(room, [member]), start))


def stand_in(room: Room) -> str:
    rival = GAMES[room["board"].partition(":")[0]].stand_in
    assert rival, "every game for two or more declares one"
    return rival.name


def seat_round(room: Room, here: list[int]) -> None:
    """Like scores together, nobody twice if that can be helped, and fewest starts first."""
    start, earned = load(room["board"]), points(room)
    past = [
        [seat for seat in table["seats"] if isinstance(seat, int)] for table in games_so_far(room)
    ]
    met = {frozenset(pair) for group in past for pair in combinations(group, 2)}
    alone = Counter(member for group in past if len(group) < start.players for member in group)
    starts = Counter(table["seats"][0] for table in games_so_far(room))
    ranked = sorted(here, key=lambda member: -earned[member])
    # The odd ones out are the lowest of those who have had a rival least often.
    odd = sorted(ranked, key=lambda member: (alone[member], earned[member]))[
        : len(ranked) % start.players
    ]
    rest = [member for member in ranked if member not in odd]
    groups = _fresh_groups(rest, start.players, met, iter(range(_TRIES)))
    if groups is None:
        groups = _least_repeats(rest, start.players, met)
    room["tables"] = [
        new_table(room, _filled(room, sorted(group, key=starts.__getitem__)), start)
        for group in filter(None, [*groups, odd])
    ]


def present(room: Room, servers: set[str]) -> list[int]:
    return [n for n in pupils(room) if set(room["members"][n]["at"][:1]) & servers]


def _filled(room: Room, members: list[int]) -> list[Seat]:
    return [*members, *(stand_in(room) for _ in range(load(room["board"]).players - len(members)))]


def _repeats(group: tuple[int, ...], met: set[frozenset[int]]) -> int:
    return sum(frozenset(pair) in met for pair in combinations(group, 2))


def _fresh_groups(
    ranked: list[int], size: int, met: set[frozenset[int]], tries: Iterator[int]
) -> list[list[int]] | None:
    if not ranked:
        return []
    for others, _ in zip(combinations(ranked[1:], size - 1), tries, strict=False):
        group = ranked[0], *others
        if not _repeats(group, met):
            rest = _fresh_groups([n for n in ranked if n not in group], size, met, tries)
            if rest is not None:
                return [list(group), *rest]
    return None


def _least_repeats(ranked: list[int], size: int, met: set[frozenset[int]]) -> list[list[int]]:
    groups: list[list[int]] = []
    waiting = list(ranked)
    while waiting:
        groups.append([waiting.pop(0)])
        while len(groups[-1]) < size:
            groups[-1].append(min(waiting, key=lambda n: _repeats((*groups[-1], n), met)))
            waiting.remove(groups[-1][-1])
    return groups
