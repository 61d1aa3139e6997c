"""The stored book and records, and the programs that work them out."""

import csv
import gzip
import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import dothall
from dothall.best_scores import all_records, record_for
from dothall.core.chance import Chance
from dothall.core.grid import Grid
from dothall.core.pausable import finish
from dothall.core.search import book
from dothall.core.search.perfect_play import daedalus_move
from dothall.core.search.symmetry import canonical
from dothall.registry import GAMES
from dothall_host.cli import main
from dothall_host.errors import CommandError
from dothall_host.tables import __main__ as command
from dothall_host.tables import openings, records, strips
from dothall_host.tables.long_strings import long_string
from tests.support.reference import REFERENCE

PUBLISHED = REFERENCE["longest_string_by_side"]["values"]


def record(board):
    return record_for(dothall.load(board))


@pytest.mark.slow
@pytest.mark.parametrize("board", openings.BOOK_DEPTHS)
def test_the_book_is_whole_and_a_sample_of_it_is_made_again(board):
    depth, pages = openings.BOOK_DEPTHS[board], book.table("openings")[board]
    positions = [p for p in openings.openings(board, depth) if not p.over]
    names = {canonical(position)[0] for position in positions}
    assert names <= set(pages) if board in openings.FOLLOWED else names == set(pages)
    solver = GAMES[positions[0].game].solver(positions[0].grid, with_book=False)
    deepest = [p for p in positions if len(p.moves) == depth]
    # The two biggest boards take seconds or minutes a position.
    count = {"ariadne:8x8": 1, "snakes:4x5": 0}.get(board, 3)
    for position in Chance(board).shuffled(deepest)[:count]:
        assert openings.book_line(solver, position) == pages[canonical(position)[0]]


@pytest.mark.slow
@pytest.mark.parametrize("board", openings.BOOK_DEPTHS)
def test_the_book_agrees_with_itself(board):
    compared = 0
    for name in book.table("openings")[board]:
        position = dothall.load(f"{board}:{name}")
        value, moves = book.look_up(position)
        assert moves
        for move in position.legal_moves():
            if reply := book.look_up(after := position.play(move)):
                outcome = reply.value if after.player == position.player else -reply.value
                assert outcome <= value
                assert value < 0 or (outcome == value) == (move in moves)
                compared += 1
    assert compared or not openings.BOOK_DEPTHS[board]


@pytest.mark.parametrize("seat", [0, 1])
def test_on_8x8_daedalus_never_thinks_long_even_against_the_shortest_steps(seat):
    game = GAMES["ariadne"]
    for seed in range(6):
        hall, chance = dothall.load("ariadne:8x8"), Chance(seed)
        while not hall.over:
            if hall.player == seat:
                solver = game.quick_solver(hall.grid)
                move = finish(daedalus_move(solver, hall, chance))
                assert solver.meter.nodes < 3 * openings.QUICK_NODES, hall.code
            elif len(hall.moves) < 2:
                move = chance.pick(["d4", "c4", "e3"])
            else:
                move = dothall.rival("saver").choose(hall, seed)
            hall = hall.play(move)
        assert seat == 0 or hall.winners == (1,)


def test_slow_positions_on_his_lines_are_added(monkeypatch):
    monkeypatch.setattr(openings, "QUICK_NODES", 40)
    pages = dict(book.table("openings")["ariadne:5x5"])
    added = set(pages)
    with ThreadPoolExecutor(1) as pool:
        openings.add_slow_positions(pool, "ariadne:5x5", 0, pages)
    added ^= set(pages)
    assert added
    for name in added:
        assert name.startswith("c3,")
        assert int(pages[name].split()[0]) == dothall.solve(dothall.load(f"ariadne:5x5:{name}"))[0]


def test_the_tables_stay_under_300_kb_compressed():
    files = Path(book.__file__).with_name("data").glob("*.json")
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in files) < 300_000


def test_every_record_is_a_finished_game_with_the_stored_score():
    assert set(records.record_boards()) == set(book.table("records"))
    for board, row in book.table("records").items():
        assert record(board).example.over
        assert record(board).score == row["found"] <= record(board).bound


@pytest.mark.parametrize("side", range(3, 13))
def test_longest_string_reaches_the_published_maxima_and_claims_only_its_own_proofs(side):
    standing = "proved" if side <= 7 else "published record"
    assert record(f"string:{side}x{side}").standing == f"{PUBLISHED[str(side)]} steps, {standing}"


def test_the_strips_are_proved_and_follow_their_formulas():
    for n in range(2, 13):
        expected = {2: (n + 1) // 2, 3: (7 * n + 4) // 9, 4: n}
        for side, snakes in expected.items():
            found = record(f"solitaire:{side}x{n}")
            assert (found.score, found.open, found.published) == (snakes, False, False)
    assert not record("solitaire:5x6").open
    assert not record("solitaire:5x6").published


@pytest.mark.slow
def test_the_dynamic_programme_proves_the_formulas_for_two_and_three():
    two, three = strips.pattern_for(2), strips.pattern_for(3)
    assert (two.period, two.gain, three.period, three.gain) == (2, 1, 9, 7)
    assert two.numbers == [(n + 1) // 2 for n in range(1, two.start + two.period + 1)]
    assert three.numbers == [(7 * n + 4) // 9 for n in range(1, three.start + three.period + 1)]


def test_the_games_declare_exactly_the_boards_that_are_open():
    declared = {
        f"{game.name}:{grid}": best for game in GAMES.values() for grid, best in game.open_questions
    }
    assert declared == {one.example.board: one.score for one in all_records() if one.open}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["solitaire", "solitaire-oneend"])
@pytest.mark.parametrize("size", ["2x2", "5x2", "3x3", "3x5", "4x4"])
def test_the_constraint_model_agrees_with_the_search(game, size):
    start = dothall.load(f"{game}:{size}")
    row = records.record_row(start.board)
    solver = GAMES[game].solver(start.grid, with_book=False)
    assert row["found"] == row["at_most"] == finish(solver.value(start))
    assert start.play_all(row["moves"].split(",")).score == row["found"]


def test_a_model_that_runs_out_of_time_claims_no_bound_of_its_own():
    from dothall_host.tables.snake_model import most_snakes

    game, bound = most_snakes(dothall.load("solitaire:8x8"), 16, seconds=0.01)
    assert game.score < bound == 16


def test_the_beam_and_the_full_search_make_longest_strings():
    assert long_string(Grid(8, 8), 500).score == PUBLISHED["8"]
    assert records.record_row("string:5x5")["at_most"] == PUBLISHED["5"]


def test_a_weaker_run_loses_nothing_and_a_contradiction_is_an_error():
    stored = {"found": 13, "at_most": 15, "moves": "old"}
    assert records.merged("b", stored, {"found": 12, "at_most": 14, "moves": "new"}) == {
        "found": 13,
        "at_most": 14,
        "moves": "old",
    }
    with pytest.raises(CommandError, match="bound of 15 is wrong"):
        records.merged("b", stored, {"found": 16, "at_most": 16, "moves": "new"})


@pytest.mark.slow
def test_the_tables_command_stores_the_boards_that_it_is_given(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "FOLDER", tmp_path)
    for name in "openings", "records":
        (tmp_path / f"{name}.json").write_text("{}")
    with pytest.raises(CommandError, match="no table for solitaire:99"):
        command.main(["solitaire:3x3", "solitaire:99"])
    command.main(["solitaire:3x3", "ariadne:5x5", "solitaire:2xn"])
    assert "f(n + 2) = f(n) + 1" in capsys.readouterr().out
    assert json.loads((tmp_path / "records.json").read_text())["solitaire:3x3"]["found"] == 2
    made = json.loads((tmp_path / "openings.json").read_text())
    assert made == {"ariadne:5x5": book.table("openings")["ariadne:5x5"]}


def test_the_records_command_prints_csv_whose_games_replay(capsys):
    assert main(["records"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("board,found,bound,code\n")
    rows = {row["board"]: row for row in csv.DictReader(io.StringIO(printed))}
    assert list(rows) == records.record_boards()
    for board, row in rows.items():
        game = dothall.load(row["code"])
        assert (game.board, game.over) == (board, True)
        assert game.score == int(row["found"]) <= int(row["bound"])
    assert (rows["solitaire:3x11"]["found"], rows["solitaire:3x11"]["bound"]) == ("9", "9")


def test_a_reader_that_stops_early_gets_no_traceback():
    line = [sys.executable, "-m", "dothall_host", "records"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as printing:
        printing.stdout.close()
        assert printing.stderr.read() == b""


def test_only_the_tables_need_or_tools():
    def without_it(module, argument):
        script = "import sys, runpy; sys.modules['ortools'] = None; "
        script += f"runpy.run_module({module!r}, run_name='__main__')"
        line = [sys.executable, "-c", script, argument]
        return subprocess.run(line, capture_output=True, text=True)

    printed = without_it("dothall_host", "records")
    assert (printed.returncode, printed.stderr) == (0, "")
    refused = without_it("dothall_host.tables", "solitaire:3x3")
    assert refused.returncode == 1
    assert len(refused.stderr.splitlines()) == 1
    assert "OR-Tools" in refused.stderr
