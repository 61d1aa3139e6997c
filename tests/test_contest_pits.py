"""Contest pits, by simulation."""

import pytest

from dothall.games.pit import contest_pits
from dothall.games.pit.contest_pits import CHAMBERS, LANE, SUBARENA, contest_pit
from dothall.games.pit.maps import read_map
from dothall.games.pit.pit import Pit

OUT_OF_THE_CHAMBER = len(LANE) + 6


def ticked(pit, count):
    for _ in range(count):
        pit = pit.tick()
    return pit


@pytest.mark.parametrize("snakes", range(2, 37))
def test_the_initial_test_kills_on_the_twelfth_tick_unless_commanded(snakes):
    pit = contest_pit(snakes, seed=snakes)
    assert read_map("\n".join(pit.rows)) == pit
    assert (len(ticked(pit, 11).living), ticked(pit, 12).living) == (snakes, [])
    for number in pit.living:
        pit = pit.command(number, "J")
    assert len(ticked(pit, OUT_OF_THE_CHAMBER).living) == snakes


@pytest.mark.parametrize("chamber", CHAMBERS)
@pytest.mark.parametrize(("idle", "partner"), [(1, 2), (2, 1), (5, 4)])
def test_an_unattended_snake_gets_out_of_its_chamber_whatever_its_partner_does(
    monkeypatch, chamber, idle, partner
):
    monkeypatch.setattr(contest_pits, "CHAMBERS", [chamber])
    pit = contest_pit(5, seed=1)
    for number in set(pit.living) - {partner}:
        pit = pit.command(number, "J")
    futures, start = {ticked(pit, 10)}, pit.heads[idle - 1][1]
    while futures:
        futures = {p.command(partner, c).tick().command(partner, "") for p in futures for c in "BJ"}
        assert all(idle in p.living and not p.over for p in futures)
        futures = {p for p in futures if abs(p.heads[idle - 1][1] - start) < OUT_OF_THE_CHAMBER}


def subarena_with(heads):
    rows = [list(row) for row in SUBARENA]
    for (x, y), mark in heads.items():
        rows[y][x] = mark
    return Pit.start(tuple(map("".join, rows)))


def test_a_bonus_area_shelters_only_the_first_snake_in():
    pit = subarena_with({(3, 0): "v", (3, 2): "v", (0, 17): "^"})
    pit = pit.command(1, "J" * 99).command(2, "J")
    for _ in range(12):
        pit = pit.tick()
        inside = [n for n, (x, y) in enumerate(pit.heads, 1) if 1 < x < 9 and 3 < y < 10]
        assert inside == [2]


@pytest.mark.parametrize("queue", ["", "JJJ"])
def test_a_trap_kills(queue):
    assert ticked(subarena_with({(5, 12): "v"}).command(1, queue), 4).over


def test_the_arena_is_divided_and_the_seed_changes_it():
    assert all(row[11] == "x" for row in contest_pit(8, 1).rows[21:39])
    assert len({contest_pit(8, seed).rows for seed in range(9)}) > 5
