"""The journey through the labyrinth, and the one Play that goes on with it."""

import pytest

import dothall
from dothall.registry import FIRST_GAME
from dothall_page.features.play.hooks import EnterRoom
from dothall_page.state.journey import ROOMS, WINGS, next_room
from tests.page.features.play.test_tutorial import up_to_the_trap
from tests.support.sensible_child import play
from tests.support.tablet import Tablet

DUELS = {duel.name: duel for duel in FIRST_GAME.duels}


def with_marks(address, marks):
    tablet = Tablet("?screen=games")
    tablet.app.saves.earn(marks)
    return tablet.go(address)


def glowing(tablet):
    return [door.label for door in tablet.find(aria_current="step")]


def finish_duel(tablet, win):
    """Play the duel on the board as the simulated child did in a game that they won, or lost."""
    duel = tablet.game.duel
    seed = next(seed for seed in range(99) if play(duel, seed)[1] == win)
    games = tablet.app.games
    games.change(games.timeline.changed(games.now._replace(seed=seed)))
    moves = play(duel, seed)[0].moves
    tablet.play_out(lambda hall: moves[len(hall.moves)])
    return tablet


def test_there_are_three_wings_of_eight_rooms_and_each_ends_with_a_new_rival():
    assert [len(wing.rooms) for wing in WINGS] == [8, 8, 8]
    assert [room.holds for room in ROOMS.values() if room.holds in DUELS.values()] == [
        *DUELS.values()
    ]
    rivals = [duel.rival for duel in DUELS.values()]
    assert [rivals.index(wing.rooms[-1].holds.rival) for wing in WINGS] == [3, 7, 11]


def test_the_tutorial_leads_to_the_map_and_play_to_the_first_game():
    tablet = up_to_the_trap(Tablet()).tap("b4").press("Next challenge")
    assert (tablet.screen, glowing(tablet)) == ("map", ["2. Lawn: Hopper"])
    assert "1. Learn to play: won" in tablet.buttons()
    assert tablet.find(href="#me-fish")
    assert tablet.press("Play").game.duel is DUELS["lawn"]


def test_skipping_the_tutorial_opens_the_first_game_too():
    assert Tablet().press("Skip").game.duel is DUELS["lawn"]


def test_a_win_earns_its_rooms_star_and_the_child_walks_on():
    tablet = finish_duel(Tablet("?screen=games").press("My journey", "2. Lawn"), win=True)
    assert "A star for your map" in tablet.line
    assert tablet.progress == {"journey/lawn": 2}
    tablet.press("Next challenge")
    assert glowing(tablet) == ["3. Count"]
    assert tablet.press("Back").screen == "home"
    assert tablet.press("Play").address.startswith("?screen=practice&topic=count&level=1")


@pytest.mark.parametrize("wing", WINGS, ids=lambda wing: wing.look)
def test_nothing_is_locked_and_every_room_opens(wing):
    tablet = Tablet("?screen=map").press(wing.title)
    assert "disabled" not in tablet.html
    assert len(tablet.find(data_do="enter-room")) == 8
    for room in wing.rooms:
        assert tablet.act(EnterRoom(room.mark)).screen not in ("map", "home")
        assert tablet.find(id=tablet.screen)[0].attributes["data-look"] == wing.look
        tablet.go("?screen=map")


def test_stars_from_before_the_journey_all_carry_over():
    pack = {f"pack/ariadne:5x5/strider/{seat}": 2 for seat in (0, 1)}
    marks = {"tutorial": 2, "practice/count/1": 3, "puzzle/1/1": 1, "lab": 1, **pack}
    tablet = with_marks("?screen=map", marks)
    assert {"3. Count: won", "7. Puzzle: won", "Strider 2/6"} <= {*tablet.buttons()}
    assert tablet.find(aria_label="6 stars")
    assert "5×5 go first, Strider: won" in tablet.press("Strider").buttons()


def test_a_child_who_skips_ahead_goes_on_from_there_and_is_brought_back_at_the_end():
    tablet = finish_duel(Tablet("?screen=map").press("4. Long Path"), win=True)
    assert glowing(tablet.press("Next challenge")) == ["5. Tiles"]
    all_but_one = {mark: 3 for mark in ROOMS if mark != "journey/lawn"}
    assert next_room(all_but_one, "journey/minotaur").mark == "journey/lawn"


def test_a_child_who_skipped_ahead_keeps_their_place_on_the_next_visit():
    tablet = finish_duel(Tablet("?screen=map").press("Sea Caves", "9. Waterfall"), win=True)
    assert glowing(tablet.reloaded("?screen=map")) == ["10. Longer"]
    finish_duel(tablet.go("?screen=map").press("11. Rock Pool"), win=False)
    assert glowing(tablet.reloaded("?screen=map")) == ["10. Longer"]


def test_after_the_last_room_play_goes_on_to_the_other_rivals():
    tablet = with_marks("?screen=map", dict.fromkeys(ROOMS, 3))
    assert "whole labyrinth" in tablet.text
    assert (glowing(tablet), tablet.press("Play").game.seats) == ([], ("you", "strider"))


def test_play_goes_back_to_a_room_that_was_left_in_the_middle_even_after_another_game():
    tablet = Tablet().press("Skip").tap("e5").wait()
    code = tablet.code
    tablet.go("#snake:4x4").tap("a1-a2")
    assert tablet.reloaded("?screen=games").press("Play").code == code


def test_undo_and_new_game_leave_the_laid_threads_where_they_are():
    tablet = Tablet("?screen=map").press("Star Tower", "17.")
    tablet.tap(tablet.game.position.legal_moves()[0]).wait()
    start = DUELS["cobwebs"].code
    assert tablet.code != start
    assert tablet.press("Undo").code == start
    assert "Undo" not in tablet.buttons()
    assert tablet.press("Redo", "New game").game.duel is DUELS["cobwebs"]


def test_a_link_to_the_middle_of_a_duel_earns_nothing():
    duel = DUELS["lawn"]
    end = next(end for end, won, _ in (play(duel, seed) for seed in range(9)) if won)
    tablet = Tablet(f"?seats=hopper,you#{end.code.rpartition(',')[0]}")
    assert not tablet.tap(end.moves[-1]).game.duel
    assert ("You win!" in tablet.line, tablet.progress) == (True, {})


def test_a_loss_leads_in_one_tap_to_the_childs_slip_and_a_second_try_finishes_the_room():
    tablet = finish_duel(Tablet("?screen=map").press("8. Flit"), win=False)
    assert [one.label for one in tablet.select(".main")] == ["Where did it turn?"]
    tablet.press("Where did it turn?").wait(60_000)
    assert "gave it away. You played" in tablet.line
    assert not tablet.find(href="#head-0")
    tablet.press("Play on from here").play_out(lambda hall: dothall.solve(hall).best_moves[0])
    assert tablet.progress == {"journey/flit": 1}
    assert "8. Flit: won with hints" in tablet.go("?screen=map").press("Hedge Garden").buttons()


def test_trying_again_keeps_the_opening_and_the_side():
    tablet = finish_duel(Tablet("?screen=map").press("8. Flit"), win=False).press("Try again")
    assert (tablet.code, tablet.game.duel) == (DUELS["flit"].code, DUELS["flit"])


def test_a_rival_makes_an_entrance_and_its_face_leads_its_thread():
    tablet = Tablet("?screen=map").press("2. Lawn")
    assert [use.attributes["href"] for use in tablet.select(".entering")] == ["#face-hopper"]
    assert "Come and play!" in tablet.text
    assert "gets carried away" in tablet.line
    tablet.tap("e5").wait()
    assert not tablet.select(".entering")
    assert [use.attributes["href"] for use in tablet.select(".rival")] == ["#face-hopper"]


def test_a_page_that_is_pinned_to_the_game_has_the_whole_journey():
    tablet = Tablet("?only=ariadne").press("Skip", "Games")
    assert glowing(tablet) == ["2. Lawn: Hopper"]
    assert tablet.press("7. Puzzle").screen == "puzzle"


def test_a_teacher_who_has_only_seen_the_first_duel_prints_and_shares_the_standard_hall():
    tablet = Tablet().press("Skip", "Settings", "Share or embed")
    assert "Pupils move first, against Strider." in tablet.text
    assert "rival=strider#ariadne:5x5" in tablet.html
    assert tablet.go("?sheet=blank").wait().address.endswith("#ariadne:5x5")


def test_undo_never_leads_out_of_a_room_but_takes_back_a_new_try():
    tablet = finish_duel(Tablet("?screen=map").press("2. Lawn"), win=True)
    assert "Undo" not in tablet.press("Next challenge", "4. Long Path").buttons()
    code = tablet.tap(tablet.game.position.legal_moves()[0]).wait().code
    assert tablet.press("New game", "Undo").code == code


def test_play_follows_the_room_that_the_child_was_last_in():
    tablet = Tablet("?screen=map").press("7. Puzzle").wait(60_000)
    tablet.tap(dothall.solve(dothall.load(tablet.code)).best_moves[0]).press("Next challenge")
    finish_duel(tablet.press("2. Lawn"), win=True)
    assert glowing(tablet.go("?screen=map")) == ["3. Count"]
    tablet.press("6. Orchard").tap(tablet.game.position.legal_moves()[0]).wait()
    assert tablet.reloaded("?screen=games").press("Play").code == tablet.code


def test_beating_a_wings_keeper_says_so():
    tablet = finish_duel(Tablet("?screen=map").press("8. Flit"), win=True)
    assert "Hedge Garden: you are its champion!" in tablet.line


@pytest.mark.parametrize("notation", ["plain", "roots"])
def test_the_labs_room_opens_at_the_triangles_and_ends_with_the_way_on(notation):
    tablet = Tablet(f"?screen=map&notation={notation}").press("Sea Caves", "12.", "The same")
    while "Next challenge" not in tablet.wait().buttons():
        tablet.press("Slide a triangle")
    assert glowing(tablet.press("Next challenge")) == ["13. Puzzle"]
