import resource
import signal
import subprocess
import sys
from functools import cache

import pytest

import dothall
from dothall.core.chance import Chance
from dothall.core.pausable import finish
from dothall.games.ariadne.search import hall as hall_search
from dothall.games.snakes.search import snake, snakes, solitaire
from dothall.registry import GAMES
from dothall_host.cli import main
from tests.support.reference import REFERENCE, random_game

SOLVED = [name for name, game in GAMES.items() if game.search]
NO_BOOK = 10**9
DAEDALUS = dothall.rival("daedalus")


@cache
def plain_value(position):
    """Minimax through `play` and nothing else: for the first player, or the best score."""
    if not position.over:
        values = [plain_value(position.play(move)) for move in position.legal_moves()]
        return min(values) if position.player else max(values)
    if position.players == 1:
        return position.score
    return {(0,): 1, (1,): -1, (0, 1): 0}[position.winners]


def small_positions(game):
    sizes = (
        ("3x3", "4x3", "2x5", "4x4")
        if game in ("ariadne", "string")
        else ("2x3", "3x3", "4x2", "3x4")
    )
    for seed in range(16):
        positions = random_game(f"{game}:{sizes[seed % 4]}", seed)
        yield from positions[-4:] if seed else positions


@pytest.mark.parametrize("game", SOLVED)
def test_the_solver_agrees_with_plain_minimax(game):
    for position in small_positions(game):
        if position.grid.size > 9 and len(position.moves) < 3:
            continue
        answer, truth = dothall.solve(position, nodes=NO_BOOK), plain_value(position)
        assert answer.value == (-truth if position.player else truth), position
        moves = position.legal_moves()
        assert answer.best_moves == [m for m in moves if plain_value(position.play(m)) == truth]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "expected"), REFERENCE["solved"].items(), ids=list(REFERENCE["solved"])
)
def test_search_and_book_both_give_the_reference_values(code, expected):
    position = dothall.load(code)
    answer = dothall.solve(position)
    assert answer.value == expected["value"]
    assert sorted(answer.best_moves) == sorted(expected.get("best_moves", answer.best_moves))
    assert len(answer.best_moves) == expected.get("best_move_count", len(answer.best_moves))
    assert dothall.solve(position, nodes=NO_BOOK) == answer


@pytest.mark.parametrize("game", SOLVED)
@pytest.mark.parametrize("nodes", [0, 50])
def test_past_its_budget_it_says_not_solved(game, nodes):
    position = dothall.load(f"{game}:12x12" if nodes else f"{game}:7x7")
    solver = GAMES[game].solver(position.grid, nodes, with_book=False)
    with pytest.raises(dothall.Unsolved, match="Not solved"):
        finish(solver.answer(position))
    assert solver.meter.nodes == nodes


@pytest.mark.parametrize(
    ("module", "code"),
    [
        (hall_search, "ariadne:5x5:c3,b2"),
        (snake, "snake:4x3"),
        (snakes, "snakes:3x3"),
        (solitaire, "solitaire:3x4"),
    ],
)
def test_a_tiny_table_changes_no_answer(monkeypatch, module, code):
    expected = dothall.solve(dothall.load(code), nodes=NO_BOOK)
    monkeypatch.setattr(module, "TABLE_LIMIT", 40)
    assert dothall.solve(dothall.load(code), nodes=NO_BOOK) == expected


@pytest.mark.parametrize("size", ["6x6", "8x7", "9x9", "12x5"])
def test_ariadnes_engine_agrees_with_plain_minimax_in_bigger_halls(size):
    for seed in range(12):
        for position in random_game(f"ariadne:{size}", seed)[-3:]:
            if all(reach.bit_count() < 9 for reach in position.reach):
                truth = plain_value(position)
                assert dothall.solve(position).value == (-truth if position.player else truth)


def test_three_players_cannot_be_solved():
    with pytest.raises(ValueError, match="one or two"):
        dothall.solve(dothall.load("snake-3p:3x3"))


@pytest.mark.parametrize("game", DAEDALUS.games)
def test_daedalus_seats_you_where_you_can_win_and_never_lets_a_win_go(game):
    for grid, seat in GAMES[game].pack(DAEDALUS):
        start = GAMES[game].rules.start(grid)
        assert dothall.solve(start).value == (-1 if seat else 1)
        for seed in range(4):
            position, chance = start, Chance(seed)
            while moves := position.legal_moves():
                his_turn = position.player == seat
                position = position.play(
                    DAEDALUS.choose(position, seed) if his_turn else chance.pick(moves)
                )
            assert position.winners == (seat,)


def test_when_lost_daedalus_leaves_the_fewest_right_answers():
    halls = [hall for seed in range(25) for hall in random_game("ariadne:5x5", seed)[:-1]]
    lost = [hall for hall in halls if dothall.solve(hall).value < 0]
    assert len(lost) > 20
    for hall in lost:
        right = {
            move: len(dothall.solve(hall.play(move)).best_moves) for move in hall.legal_moves()
        }
        assert right[DAEDALUS.choose(hall, seed=1)] == min(right.values())


def test_on_a_big_board_daedalus_still_moves():
    for code in "ariadne:12x12:c3,d7", "snakes:6x6":
        assert DAEDALUS.choose(dothall.load(code), seed=1) in dothall.load(code).legal_moves()


def test_the_command_prints_an_answer_or_says_not_solved(capsys):
    assert main(["solve", "ariadne:5x5"]) == 0
    assert "value: +1 (Minotaur, to move, wins)\nbest moves: c3\n" in capsys.readouterr().out
    assert main(["solve", "snakes:6x6", "--nodes", "100"]) == 1
    assert "not solved" in capsys.readouterr().err


@pytest.mark.slow
def test_running_out_of_memory_is_one_line():
    stopped = subprocess.run(
        [sys.executable, "-m", "dothall_host", "solve", "snake:7x7"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (70 << 20, 70 << 20)),
    )
    lines = [line for line in stopped.stderr.splitlines() if not line.startswith("searching")]
    assert (stopped.returncode, len(lines)) == (1, 1)
    assert lines[0].startswith("dothall: Out of memory.")


@pytest.mark.slow
def test_the_command_shows_progress_and_can_be_interrupted():
    command = [sys.executable, "-m", "dothall_host", "solve", "snakes:7x7"]
    # A shell that starts the tests in the background would have it ignore the signal.
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as solving:
        assert "nodes" in solving.stderr.readline()
        solving.send_signal(signal.SIGINT)
        assert "not solved" in solving.stderr.read()
    assert solving.returncode == 130
