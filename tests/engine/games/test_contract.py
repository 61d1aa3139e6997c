"""What every registered game and variant must do, on square boards and others."""

import contextlib
import re
from itertools import product
from xml.etree import ElementTree

import pytest

import dothall
from dothall.core.grid import write_move
from dothall.core.pictures import svg
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.sums import NOTATIONS
from dothall.registry import GAMES, RIVALS
from dothall_print.sheets import SHEETS
from tests.support.reference import random_game
from tests.support.tablet import Tablet

pytestmark = pytest.mark.parametrize("name", GAMES)


def games(name, sizes=("2x2", "2x5", "4x3", "3x5")):
    return [random_game(f"{name}:{size}", seed) for seed, size in enumerate(sizes)]


def refusals_at(position):
    """One for each reason."""
    refusals = {}
    for points in product(position.grid.points(), repeat=position.points_per_move):
        try:
            position.play(write_move(*points))
        except dothall.IllegalMove as error:
            refusals[error.reason] = error
    return refusals


def test_random_play_ends_and_a_position_with_no_moves_is_over(name):
    for *earlier, last in games(name, ("2x2", "3x7", "5x5", "12x12")):
        assert len(last.moves) <= last.grid.size
        assert all(not p.over and p.winners == () and p.player < p.players for p in earlier)
        assert last.over
        assert bool(last.winners) == (last.players > 1) == (last.score is None)
        with pytest.raises(dothall.IllegalMove) as refused:
            last.play(last.moves[-1])
        assert refused.value.reason == "game-over"


def test_play_accepts_the_listed_moves_and_nothing_else(name):
    for position in (position for game in games(name) for position in game[:-1]):
        listed = position.legal_moves()
        assert len(set(listed)) == len(listed)
        for points in product(position.grid.points(), repeat=position.points_per_move):
            forms = [write_move(*points), write_move(*points[::-1])]
            try:
                recorded = position.play(forms[0]).moves[-1]
            except dothall.IllegalMove:
                recorded = None
            assert recorded == next((form for form in forms if form in listed), None)


def test_codes_round_trip(name):
    for position in (position for game in games(name, ("4x3", "7x7")) for position in game):
        loaded = dothall.load(position.code)
        assert loaded == position
        assert (loaded.player, loaded.legal_moves()) == (position.player, position.legal_moves())


def test_every_position_and_refusal_draws_and_has_words(name):
    guide = GAMES[name].guide
    for position in (position for game in games(name) for position in game):
        names = [guide.side(seat) for seat in range(position.players)]
        for options in (DrawOptions(notation=notation) for notation in NOTATIONS):
            over = position.over
            assert guide.ending(position, names) if over else guide.prompt(position, options)
            guide.recap(position, names, options)
        for reason, error in ({None: None} | refusals_at(position)).items():
            drawing = svg.draw(guide.shapes(position, DrawOptions(help=True), error))
            picture = ElementTree.fromstring(f"<svg>{drawing}</svg>")
            keys = [element.get("id") for element in picture.iterfind(".//*[@id]")]
            assert len(set(keys)) == len(keys)
            assert not reason or picture.find(f".//*[@data-refusal='{reason}']") is not None


def test_rivals_move_legally_and_repeat_by_seed_or_refuse_the_game(name):
    for rival in RIVALS.values():
        if name not in rival.games:
            with pytest.raises(ValueError, match="does not play"):
                rival.choose(GAMES[name].standard, seed=1)
            continue
        for position in (
            position for game in games(name, ("2x2", "4x3")) for position in game[:-1]
        ):
            move = rival.choose(position, seed=3)
            assert move in position.legal_moves()
            assert move == rival.choose(dothall.load(position.code), seed=3)


def test_the_demos_show_each_refusal_that_play_can_meet_and_finish_a_game(name):
    tablet, shown = Tablet(f"#{GAMES[name].standard.code}").press("Rules"), set()
    for number, demo in enumerate(GAMES[name].demos, 1):
        pictures = set()
        tablet.press(f"{number}. {demo.title}")
        for _ in range(30):
            tablet.wait(600)
            shown |= set(re.findall(r'data-refusal="([a-z-]+)"', tablet.html))
            if "data-refusal" not in tablet.html and "finger" not in tablet.html:
                pictures.add(str(tablet.find(role="img")[0]))
        assert len(pictures) > 1, f"no move is made in {demo.title}"
    possible = {
        reason for game in games(name) for position in game[:-1] for reason in refusals_at(position)
    }
    assert possible
    assert shown - {"game-over"} == possible
    last = dothall.load(f"{name}:{demo.size}:{demo.set_up}")
    for move in demo.tries.split():
        with contextlib.suppress(dothall.IllegalMove):
            last = last.play(move)
    assert last.over


def test_the_shell_plays_saves_undoes_and_links_a_whole_game(name):
    game = random_game(f"{name}:4x3", 5)
    tablet = Tablet(f"#{name}:4x3")
    for position in game[1:]:
        tablet.tap(position.moves[-1])
        assert tablet.address == f"#{position.code}"
    tablet = tablet.reloaded("")
    assert tablet.code == game[-1].code
    alone = game[0].players == 1
    earned = {f"best/{game[0].board}": game[-1].score} if alone else {f"together/{game[0].game}": 1}
    assert tablet.progress == earned
    tablet.press("Undo")
    assert tablet.code == game[-2].code


def test_it_declares_what_the_rooms_and_the_sheets_will_ask_for(name):
    assert dothall.load(f"{name}:{GAMES[name].cover}").moves
    game = GAMES[name]
    assert game.stand_in in game.rivals if game.rules.players > 1 else not game.rivals
    assert all(name in rival.games for rival in game.rivals)
    assert game.search or not (game.perfect_play or game.puzzles)
    assert set(game.sheets) <= SHEETS.keys()
    assert game.has_records or "records" not in game.sheets
