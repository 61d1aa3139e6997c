"""Contest pits, by simulation."""

import pytest

from dothall.core.chance import Chance
from dothall.games.pit import contest_pits
from dothall.games.pit.contest_pits import CHAMBERS, LANE, SUBARENA, contest_pit
from dothall.games.pit.map_text import read_map
from dothall.games.pit.pit import Pit

OUT_OF_THE_CHAMBER = len(LANE) + 6


def ticked(pit, count):
    for _ in range(count):
        pit = pit.tick()
    return pit


def partnered(pit, x, y):
    """Whether the lane that starts there is one of two that lead into one chamber."""
    chambers = pit.rows[len(LANE) + 6] if y == 0 else pit.rows[-len(LANE) - 7]
    exits = [column for column, mark in enumerate(chambers) if mark == "."]
    return pit.rows[y][exits[exits.index(x) ^ 1]] != "#"


@pytest.mark.parametrize("snakes", range(2, 37))
def test_the_initial_test_kills_on_the_twelfth_tick_unless_commanded(snakes):
    pit = contest_pit(snakes, seed=snakes)
    assert read_map("\n".join(pit.rows)) == pit
    assert (len(ticked(pit, 11).living), ticked(pit, 12).living) == (snakes, [])
    for number in pit.living:
        pit = pit.command(number, "J")
    assert len(ticked(pit, OUT_OF_THE_CHAMBER).living) == snakes


@pytest.mark.parametrize("chamber", CHAMBERS)
@pytest.mark.parametrize(("side", "has_partner"), [(0, True), (1, True), (0, False)])
def test_an_unattended_snake_gets_out_of_its_chamber_whatever_its_partner_does(
    monkeypatch, chamber, side, has_partner
):
    monkeypatch.setattr(contest_pits, "CHAMBERS", [chamber])
    pit = contest_pit(5, seed=1)
    lone = next(n for n, (x, y) in enumerate(pit.heads, 1) if not partnered(pit, x, y))
    pair = [n for n in pit.living if n != lone][:2]
    idle, partner = pair[side] if has_partner else lone, pair[1 - side]
    for number in set(pit.living) - {partner}:
        pit = pit.command(number, "J")
    futures, start = {ticked(pit, 10)}, pit.heads[idle - 1][1]
    while futures:
        futures = {p.command(partner, c).tick().command(partner, "") for p in futures for c in "BJ"}
        assert all(idle in p.living and not p.over for p in futures)
        futures = {p for p in futures if abs(p.heads[idle - 1][1] - start) < OUT_OF_THE_CHAMBER}


def subarena_with(heads, mirrored):
    rows = [list(row) for row in SUBARENA]
    for (x, y), mark in heads.items():
        rows[y][x] = mark
    return Pit.start(tuple("".join(row[::-1] if mirrored else row) for row in rows))


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_bonus_area_shelters_only_the_first_snake_in(mirrored):
    pit = subarena_with({(3, 0): "v", (3, 2): "v", (3, 17): "^"}, mirrored)
    pit = pit.command(1, "J" * 99).command(2, "J")
    for _ in range(12):
        pit = pit.tick()
        inside = [n for n, (x, y) in enumerate(pit.heads, 1) if 1 < x < 9 and 3 < y < 10]
        assert inside == [2]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("queue", ["", "JJJ"])
def test_a_trap_kills(queue, mirrored):
    assert ticked(subarena_with({(5, 12): "v"}, mirrored).command(1, queue), 4).over


@pytest.mark.parametrize("seed", range(12))
def test_the_arena_is_divided_and_nothing_blocks_the_way_into_it(seed):
    arena = contest_pit(8, seed).rows[21:39]
    assert "x" * 16 in {"".join(column) for column in zip(*arena[1:-1], strict=True)}
    assert set(arena[0] + arena[-1]) == {"."}


def test_the_seed_changes_the_pit():
    assert len({contest_pit(8, seed).rows for seed in range(9)}) == 9


@pytest.mark.slow
@pytest.mark.parametrize("snakes", [35, 36])
def test_every_starting_number_is_within_two_places_of_the_mean(snakes):
    """Over this many pits, a number's mean place has a standard error of 0.3."""
    pits, totals = 1200, [0] * snakes
    for seed in range(pits):
        pit, chance = contest_pit(snakes, seed), Chance(seed)
        for number in pit.living:
            pit = pit.command(number, "J" + "".join(chance.pick("BBJ") for _ in range(40)))
        for place, number in enumerate(ticked(pit, 400).standings, 1):
            totals[number - 1] += place
    assert max(abs(total / pits - (snakes + 1) / 2) for total in totals) < 2
