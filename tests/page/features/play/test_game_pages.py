"""The menu, each game's page with its Play, and the next challenge."""

import re

import pytest

import dothall
from dothall.registry import FIRST_GAME, GAMES, RIVALS
from dothall_page.features.play.challenges import challenges, next_challenge
from dothall_page.state.journey import ROOMS, WINGS
from tests.support.paths import ROOT
from tests.support.tablet import Tablet

STATIC = ROOT / "web/dothall_page/static"


def best(position):
    return dothall.solve(position).best_moves[0]


@pytest.mark.parametrize("game", [name for name in GAMES if name != FIRST_GAME.name])
def test_a_games_page_starts_with_play_which_gives_a_rival_for_every_other_seat(game):
    tablet = Tablet(f"?screen=map&game={game}")
    assert tablet.buttons()[:3] == ["Back", "Who is playing?", "Play"]
    started = tablet.press("Play").game
    assert (started.board, started.people) == (GAMES[game].standard.board, 1)
    assert "daedalus" not in started.seats


def test_play_goes_on_with_a_game_that_was_left_in_the_middle():
    tablet = Tablet("?screen=map&game=snake").press("Play").tap("a1-a2").wait()
    code = tablet.code
    assert "Go on with your game." in tablet.go("?screen=map&game=snake").text
    assert tablet.press("Play").code == code


def test_a_win_against_a_rival_is_one_tap_from_their_next_hall():
    tablet = Tablet("?screen=map").press("Strider", "5×5 go first")
    tablet.play_out(best)
    assert tablet.press("Next challenge").game.seats == ("strider", "you")
    assert "Back to my game" not in tablet.buttons()


def test_following_the_challenges_meets_every_hall_once_with_daedalus_last():
    progress, after, met = {}, "", []
    for _ in challenges(FIRST_GAME, {}):
        met.append(next_challenge(FIRST_GAME, progress, after))
        progress[after := met[-1].name] = 2
    assert len({one.name for one in met}) == 3 * 6 + 4
    assert ["daedalus" in one.seats for one in met] == [False] * 18 + [True] * 4
    assert next_challenge(FIRST_GAME, progress, after).seats == ("you", "saver")


def test_games_for_one_have_a_next_challenge_too():
    tablet = Tablet("#solitaire:2x3")
    tablet.play_out(best)
    assert tablet.press("Next challenge").code == "solitaire:2x4"


def test_a_solved_puzzle_leaves_its_mark():
    tablet = Tablet("?puzzle=1-1").wait(60_000)
    tablet.tap(best(dothall.load(tablet.code))).go("?screen=map")
    assert "Puzzles, Grade 1: 1 solved" in tablet.press("Puzzles").buttons()


def test_the_puzzle_of_the_day_depends_on_the_date_alone_and_is_starred_on_the_menu():
    new, seasoned = Tablet("?screen=games"), Tablet("?screen=games")
    seasoned.app.saves.earn(dict.fromkeys(ROOMS, 3))
    for tablet in new, seasoned:
        tablet.press("Puzzle of the day").wait(60_000)
    assert (new.address, new.code) == (f"?puzzle=2-{new.clock.today()}", seasoned.code)
    new.tap(best(dothall.load(new.code))).go("?screen=games")
    assert new.find(data_look="daily")[0].select(".star")


def test_a_best_score_on_a_board_of_the_childs_own_size_is_shown():
    tablet = Tablet("#string:3x2")
    tablet.play_out(best)
    assert [one for one in tablet.go("?screen=map&game=string").buttons() if "step" in one] == [
        "2×3 3 steps"
    ]


def test_every_look_has_its_own_hue_and_backdrop_and_every_rival_a_face():
    looks = {wing.look for wing in WINGS}
    looks |= {one.attributes["data-look"] for one in Tablet("?screen=games").select(".game-tile")}
    palette, art = (STATIC / "css/palette.css").read_text(), (STATIC / "art.svg").read_text()
    hues = dict(re.findall(r'\[data-look="(\w+)"\] \{ --hue: (\d+)', palette))
    assert hues.keys() == looks
    assert len({*hues.values()}) == len(looks)
    # Red is kept for "no".
    assert all(30 <= int(hue) <= 330 for hue in hues.values())
    wanted = {f"tile-{look}" for look in looks} | {f"face-{name}" for name in RIVALS}
    wanted |= {f"{part}-{wing.look}" for wing in WINGS for part in ("walls", "floor", "scenery")}
    assert wanted | {room.face for room in ROOMS.values()} <= {*re.findall(r'id="([^"]+)"', art)}
