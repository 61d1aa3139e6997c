"""The labyrinth, and the next challenge."""

import dothall
from dothall.registry import GAMES
from dothall_page.features.play.challenges import _challenges, next_challenge
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.practice.routes import LabRoute, PracticeRoute, TutorialRoute
from dothall_page.features.puzzles.routes import PuzzleRoute
from tests.page.features.play.test_tutorial import up_to_the_trap
from tests.support.simulated_pupils import FIRST_TOPICS
from tests.support.tablet import Tablet


def best(position):
    return dothall.solve(position).best_moves[0]


def lit_rooms(tablet):
    rooms = (
        e for e in tablet.display.root.walk() if e.attributes.get("class", "").endswith(" lit")
    )
    return [next(e.text for e in room.walk() if e.name == "h2") for room in rooms]


def test_each_win_is_one_tap_from_the_next_challenge_and_lights_its_room():
    tablet = up_to_the_trap(Tablet()).tap("b4").press("Next challenge")
    assert (tablet.code, tablet.game.seats) == ("ariadne:5x5", ("strider", "you"))
    tablet.play_out(best)
    assert tablet.press("Next challenge").game.seats == ("you", "strider")
    assert "Back to my game" not in tablet.buttons()
    tablet.play_out(best)
    assert tablet.press("Next challenge").address.startswith("?screen=practice&topic=count&level=1")
    assert lit_rooms(tablet.go("?screen=map")) == ["Ariadne", "Strider"]


def test_nothing_is_locked_and_daedalus_is_at_the_centre():
    tablet = Tablet("?screen=map")
    assert (lit_rooms(tablet), "disabled" in tablet.html) == ([], False)
    assert tablet.find(**{"class": "chamber at-1-1"})[0].text.startswith("Daedalus")


def test_a_solved_puzzle_leaves_its_mark():
    tablet = Tablet("?puzzle=1-1").wait(60_000)
    tablet.tap(best(dothall.load(tablet.code))).go("?screen=map")
    assert "Puzzles, Grade 1: 1 solved" in tablet.buttons()
    assert lit_rooms(tablet) == ["Puzzles"]


def test_following_next_challenge_meets_everything_once_and_then_goes_on_with_puzzles():
    game, progress, after, met = GAMES["ariadne"], {}, "", []
    for challenge in _challenges(game, {}):
        met.append(route := next_challenge(game, progress, after))
        after = challenge.name
        progress[f"puzzle/{route.grade}/1" if isinstance(route, PuzzleRoute) else after] = 3
    assert len({route for route in met if isinstance(route, PlayRoute)}) == 3 * 6 + 4
    assert all(met.count(PracticeRoute(topic)) == 3 for topic in FIRST_TOPICS)
    assert (met[0], met[-1].seats, met.count(LabRoute())) == (
        TutorialRoute(),
        ("daedalus", "you"),
        1,
    )
    assert next_challenge(game, progress, after) == PuzzleRoute(3, 2)


def test_other_games_have_a_next_challenge_too():
    tablet = Tablet("#solitaire:2x3")
    tablet.play_out(best)
    assert tablet.press("Next challenge").code == "solitaire:2x4"
