import random
import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall
from dothall.core.pausable import finish
from dothall.core.pictures import svg
from dothall.games.pit.arenas import ARENAS, arena, seat_in
from dothall.games.pit.computers import COMPUTERS, commanded
from dothall.games.pit.forecast import forecast
from dothall.games.pit.picture import Viewer, pit_shapes
from dothall.games.pit.pit import Pit, played_out
from dothall.games.pit.puzzles import PUZZLES
from dothall.games.pit.tutorial import STEPS
from dothall_host.cli import main
from tests.print.test_sheets import SITE, Printed, codes_on
from tests.support.reference import REFERENCE

MAP = "#v.x\n...#\nx..<"


@pytest.mark.parametrize("trace", REFERENCE["pits"], ids=lambda trace: trace["shows"])
def test_the_reference_traces(trace):
    pit = dothall.load_pit("\n".join(trace["map"]))
    for number, queue in enumerate(trace["queues"], 1):
        pit = pit.command(number, queue)
    for heads in trace["heads_after_each_tick"]:
        assert not pit.standings
        pit = pit.tick()
        assert pit.heads == [tuple(head) for head in heads]
    assert pit.standings == trace["standings"]
    assert pit.tick() == pit


def test_snakes_are_numbered_clockwise_round_the_rim_and_then_inside():
    pit = dothall.load_pit(".>.>.\n>.>.>\n>>...\n>.>..")
    rim = [(1, 0), (3, 0), (4, 1), (2, 3), (0, 3), (0, 2), (0, 1)]
    assert pit.heads == [*rim, (2, 1), (1, 2)]


@pytest.mark.parametrize(
    ("number", "queue"), [(0, "J"), (3, "J"), (1, "JX"), (1, "B" * 1001), (1, None)], ids=range(5)
)
def test_a_bad_command_is_refused(number, queue):
    with pytest.raises(dothall.IllegalMove):
        dothall.load_pit(MAP).command(number, queue)


def what_happens(pit, number):
    """By the rules themselves: its squares, where it spends each command, and its place."""
    squares, spent = [pit.heads[number - 1]], []
    while not pit.over:
        before, pit = pit.snakes[number - 1], pit.tick()
        if pit.snakes[number - 1].queue != before.queue:
            spent.append((squares[-1], before.queue[0]))
        if pit.snakes[number - 1].moves != before.moves:
            squares.append(pit.heads[number - 1])
    return tuple(squares), spent, pit.standings.index(number) + 1


def foreseen(pit, number):
    ahead = forecast(pit, number)
    spent = [(one.head, one.command) for one in ahead.obstacles if one.command]
    return ahead.squares, spent, ahead.place


@given(st.sampled_from(PUZZLES), st.text("JB", max_size=8))
def test_the_forecast_is_what_happens_to_a_snake_alone(puzzle, queue):
    assert foreseen(puzzle.pit.command(1, queue), 1) == what_happens(
        puzzle.pit.command(1, queue), 1
    )


@pytest.mark.parametrize(("name", "games"), [("duel", 200), ("four", 40), ("swarm", 3)])
def test_the_forecast_is_exact_against_drifters_from_any_tick(name, games):
    for seed in range(games):
        pit, seat, chance = arena(name, seed), seat_in(name, seed), random.Random(seed)
        for _ in range(chance.randrange(12)):
            pit = pit.tick()
        pit = pit.command(seat, "".join(chance.choices("JB", k=seed % 9)))
        assert foreseen(pit, seat) == what_happens(pit, seat)


@pytest.mark.parametrize("rows", [">.#.<", ">.#.<#v ######.", ">#<", ">."])
def test_a_snake_is_forecast_to_die_only_if_it_does_not_win(rows):
    pit = Pit.start(tuple(rows.split()))
    for number in pit.living:
        wins = len(pit.snakes) > 1 and played_out(pit).standings[0] == number
        assert forecast(pit, number).dies != wins


def test_the_forecast_gives_away_nobody_elses_queue():
    pit = arena("four", 1)
    assert forecast(pit.command(2, "J" * 50).command(3, "JBJ"), 1) == forecast(pit, 1)


def test_the_near_part_of_a_forecast_reaches_every_command_and_claims_no_ending():
    pit = arena("swarm", 1)
    assert forecast(pit, 1, near=True) == forecast(pit, 1).up_to(12)
    ahead = forecast(pit.command(1, "BBB"), 1, near=True)
    assert (ahead.commands, ahead.place, ahead.dies) == (3, 0, False)
    assert ahead.moves == max(12, ahead.obstacles[2].moves + 6)


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.answer)
def test_in_the_tutorial_only_the_answer_reaches_the_star(step):
    queues = map("".join, product("JB", repeat=len(step.answer)))
    reaching = [q for q in queues if step.star in forecast(step.pit.command(1, q), 1).squares]
    assert reaching == [step.answer]


@pytest.mark.parametrize(
    ("rows", "queue", "motion"),
    [
        (">....", "", "slides to-e"),
        (">x ..", "", "bumps to-s turned-right"),
        (".. >#", "", "bumps to-n turned-left"),
        (">xx. ....", "J", "leaps far-3 to-e"),
    ],
)
def test_a_head_is_drawn_arriving_in_the_way_that_it_came(rows, queue, motion):
    pit = dothall.load_pit(rows.replace(" ", "\n")).command(1, queue).tick()
    assert motion in pit_shapes(pit, Viewer())[-1].style


@pytest.mark.parametrize("rows", ["^.. ...", "..> ...", "... .v.", "... <.."])
def test_a_command_that_is_about_to_be_spent_at_the_edge_is_marked_inside_the_pit(rows):
    pit = dothall.load_pit(rows.replace(" ", "\n")).command(1, "J")
    *_, ahead, _ = pit_shapes(pit, Viewer(1, forecast(pit, 1)))
    (mark,) = (one for one in ahead.shapes if one.style == "command jump")
    x, y = mark.shapes[0].centre
    assert (0 <= x <= 2, 0 <= y <= 1) == (True, True)


@pytest.mark.parametrize("zoom", [2, 3.5])
def test_close_up_every_snake_of_36_has_its_number_and_only_yours_is_marked_as_yours(zoom):
    drawn = svg.draw(pit_shapes(arena("swarm", 1).tick(), Viewer(7, found=20, zoom=zoom)))
    assert sorted(map(int, re.findall(r">(\d+)</text>", drawn))) == list(range(1, 37))
    assert drawn.count('class="pit-head p0 mine') == 1


def test_two_jumps_in_a_row_are_drawn_as_two():
    pit = dothall.load_pit(">x.x.").tick().tick()
    *_, earlier, newest, _ = pit_shapes(pit, Viewer())
    assert [arch[::8] for arch in earlier.shapes[0].lines] == [((0, 0), (2, 0))]
    assert newest.shapes[0].spots[::8] == ((2, 0), (4, 0))


def plain_longest_life(pit):
    afters = {pit.command(1, command).tick().command(1, "") for command in "BJ"}
    return pit.snakes[0].moves if pit.over else max(map(plain_longest_life, afters))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=range(1, len(PUZZLES) + 1))
def test_each_target_is_the_longest_life_there_is_and_the_key_reaches_it(puzzle):
    assert forecast(puzzle.pit, 1).moves < puzzle.target == plain_longest_life(puzzle.pit)
    assert forecast(puzzle.pit.command(1, puzzle.answer), 1).moves == puzzle.target


@pytest.mark.poppler
def test_puzzle_sheets_have_a_code_for_each_and_a_key(tmp_path):
    assert main(["print", "pit", "--site", SITE, "-o", str(tmp_path / "sheet.pdf")]) == 0
    sheet = Printed(tmp_path / "sheet.pdf")
    links = {link for image in sheet.images() for link in codes_on(image)}
    assert links == {f"{SITE}?pit=puzzle-{number}" for number in range(1, 13)}
    assert f"12. {PUZZLES[11].answer}" in sheet.texts[-1]


@pytest.mark.parametrize("name", ARENAS)
def test_an_arena_has_its_snakes_and_its_game_ends(name):
    pit = played_out(arena(name, random.Random(name).randrange(99)))
    assert sorted(pit.standings) == list(range(1, ARENAS[name][1] + 1))


def test_with_no_commands_the_players_seat_wins_about_half_of_the_duels():
    ends = [(played_out(arena("duel", seed)), seat_in("duel", seed)) for seed in range(400)]
    assert 0.4 <= sum(pit.standings[0] == seat for pit, seat in ends) / len(ends) <= 0.6
    assert 0.4 <= sum(seat == 1 for _, seat in ends) / len(ends) <= 0.6
    assert sum(not pit.living for pit, _ in ends) / len(ends) < 0.05
    assert min(pit.ticks for pit, _ in ends) > 12


def test_computer_snakes_change_only_their_own_queues_and_repeat_by_seed():
    pit, kinds = arena("four", 1), dict(enumerate(COMPUTERS, 2))
    for _ in range(40):
        after = finish(commanded(pit, kinds, seed=1))
        assert after == finish(commanded(pit, kinds, seed=1))
        assert after.command(3, "").command(4, "") == pit.command(3, "").command(4, "")
        pit = after.tick()
