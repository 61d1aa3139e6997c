import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall
from dothall.games.pit.arenas import ARENAS, arena, seat_in
from dothall.games.pit.computers import COMPUTERS, commanded
from dothall.games.pit.demos import DEMOS
from dothall.games.pit.foresight import forecast
from dothall.games.pit.puzzles import PUZZLES
from dothall.slices import finish
from dothall_host.cli import main
from tests.reference import REFERENCE
from tests.tablet import Tablet
from tests.test_sheets import SITE, Printed, codes_on

MAP = "#v.x\n...#\nx..<"


def played_out(pit):
    while not pit.over:
        pit = pit.tick()
    return pit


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


@given(st.sampled_from(PUZZLES), st.text("JB", max_size=8))
def test_the_forecast_is_what_happens_to_a_snake_left_in_peace(puzzle, queue):
    pit = puzzle.pit.command(1, queue)
    ahead = forecast(pit, 1)
    while not pit.over:
        pit = pit.tick()
    assert (ahead.life, [ahead.end]) == (pit.snakes[0].moves, pit.heads)
    assert "".join(command for _, command in ahead.spent) + pit.snakes[0].queue == queue


def plain_longest_life(pit):
    afters = {pit.command(1, command).tick().command(1, "") for command in "BJ"}
    return pit.snakes[0].moves if pit.over else max(map(plain_longest_life, afters))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=range(1, len(PUZZLES) + 1))
def test_each_target_is_the_longest_life_there_is_and_the_key_reaches_it(puzzle):
    assert forecast(puzzle.pit, 1).life < puzzle.target == plain_longest_life(puzzle.pit)
    assert forecast(puzzle.pit.command(1, puzzle.answer), 1).life == puzzle.target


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


def test_a_puzzle_is_solved_on_the_page_and_marked():
    tablet = Tablet("?pit=puzzle-5")
    tablet.type("j?")
    assert "not a command" in tablet.problems[0]
    assert "Stay alive" in tablet.text
    tablet.type(" ".join(PUZZLES[4].answer.lower()))
    tablet.press("Go")
    tablet.wait(60_000)
    assert tablet.progress == {"jumping-snake/5": 1}


def test_the_demo_and_the_rules_run_by_themselves():
    tablet = Tablet("?pit=demo")
    tablet.wait(200_000)
    assert "Winner" in tablet.text
    tablet.press("Rules")
    for number, demo in enumerate(DEMOS, 1):
        tablet.press(f"{number}. {demo.title}")
        assert any(" dead" in tablet.wait(800).html for _ in range(25)), demo.title


def test_a_mangled_map_link_says_so():
    assert "Line 2, column 2" in Tablet("?pit=menu#1-roo-o?o").text
