"""What a child sees during a game and at its end: ladders, rivals' faces, wins and records."""

import pytest

import dothall
from dothall.best_scores import record_for
from dothall.registry import RIVALS
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet

THESEUS_WINS = ("b3", "c1", "a4", "b5", "b2", "e2")


def best(position):
    return dothall.solve(position).best_moves[0]


def test_a_childs_own_sums_stay_listed_after_the_rival_has_moved():
    tablet = Tablet("?rival=saver#ariadne:7x7:a1,g6").tap("b2").wait().tap("c4").wait()
    (ladder,) = tablet.find(aria_label="Minotaur: squares so far")
    assert [rung.text for rung in ladder.children] == ["1² + 1² = 2 tiles", "1² + 2² = 5 tiles"]


def test_a_win_shows_the_circle_alone_and_each_reason_on_a_tap():
    tablet = Tablet("?rival=strider#ariadne:5x5")
    end = tablet.play_out(best)
    assert "celebration" in tablet.html
    assert "no-circle" in tablet.html
    assert "no-glow" not in tablet.html
    for point in end.grid.points():
        blocked = end.refusal_at(point).reason == "touch"
        tablet.tap(dothall.core.grid.name_of(point))
        assert tablet.line.startswith("You win!")
        assert ("a thread is in the way" in tablet.line) == blocked
        assert not any(letter.isdigit() for letter in tablet.line)
        assert "refused" not in tablet.html
        assert "celebration" in tablet.html


def test_losing_or_only_looking_is_not_celebrated():
    tablet = Tablet("?rival=daedalus#ariadne:6x6")
    tablet.play_out(lambda hall: hall.legal_moves()[0])
    assert "celebration" not in tablet.html
    assert tablet.find(data_mood="won")
    assert "celebration" not in Tablet("#ariadne:5x5:" + ",".join(THESEUS_WINS)).html


def test_in_a_room_only_the_winner_celebrates_and_either_can_ask_why():
    first = Tablet("?room=new#ariadne:5x5", server=RoomServer())
    second = Tablet(first.address, server=first.server)
    for number, move in enumerate(THESEUS_WINS):
        (first, second)[number % 2].settle().tap(move)
    assert ["celebration" in one.settle().html for one in (first, second)] == [False, True]
    assert all("in the way" in one.tap("e5").line for one in (first, second))


def test_tapping_your_own_spool_quotes_no_sum():
    tablet = Tablet("#ariadne:5x5:c3,a1").tap("c3")
    assert tablet.line == "You are here already. Tap another pillar."
    assert tablet.find(data_refusal="short")


def test_a_rival_reacts_in_a_face_and_a_line():
    tablet = Tablet("?rival=strider#ariadne:5x5")
    assert "Big steps are best!" in tablet.text
    tablet.play_out(best)
    assert tablet.find(data_mood="lost")
    assert "Too big, too soon!" in tablet.text
    assert all({"won", "lost"} <= {*rival.lines} for rival in RIVALS.values())


def test_sun_and_moon_wear_their_emblems_on_the_board_and_swap_them_at_a_rematch():
    def worn():
        return [use.attributes["href"] for use in tablet.find(**{"class": "emblem"})]

    tablet = Tablet("#ariadne:5x5").tap(*THESEUS_WINS)
    assert worn() == ["#sun", "#moon"]
    tablet.press("Rematch").tap("c3")
    assert worn() == ["#moon"]


def test_a_rematch_never_moves_a_child_to_the_side_that_cannot_beat_daedalus():
    tablet = Tablet("?rival=daedalus#ariadne:5x5")
    tablet.play_out(best)
    assert tablet.press("Rematch").game.seats == ("you", "daedalus")
    hopeless = Tablet("?rival=daedalus#ariadne:6x6")
    assert "cannot be beaten" in hopeless.line
    hopeless.play_out(best)
    assert hopeless.press("Rematch").game.seats == ("daedalus", "you")


def test_equalling_a_record_is_praised_and_its_example_is_nobodys_game():
    tablet = Tablet("#solitaire:3x2").press("Record")
    assert "2 snakes, proved" in tablet.line
    assert "This game makes 2 snakes." in tablet.press("Example").line
    assert "celebration" not in tablet.html
    moves = tablet.game.moves
    assert "equals the record" in tablet.press("New game").tap(*moves).line
    assert "Your best 2 snakes" in tablet.go("#solitaire:2x3").text
    assert "record" not in Tablet("#string:3x3").tap("a1", "c3").line


@pytest.mark.parametrize("board", ["solitaire:7x3", "solitaire-oneend:6x4"])
def test_a_board_on_its_side_has_the_same_record(board):
    start = dothall.load(board)
    turned, usual = record_for(start), record_for(start.start(start.grid.turned))
    assert (turned.example.board, turned.example.over) == (board, True)
    assert turned.example.score == turned.score == usual.score


def test_the_ending_says_who_got_stuck_and_why():
    tablet = Tablet("?rival=strider#ariadne:5x5:c3,a5,b2,e2").tap("d1")
    assert "Strider got stuck: no pillar is far enough away for a longer step." in tablet.line


def test_the_winner_in_a_room_is_told_so_and_has_nothing_left_to_beat():
    one = Tablet("?room=new#ariadne:5x5", server=RoomServer())
    two = Tablet(one.address, server=one.server)
    for tablet, pillar in zip((one, two) * 2, ("a1", "a5", "e5", "b5"), strict=True):
        tablet.settle().tap(pillar)
    assert "You win!" in two.settle().line
    assert "Winner: " in one.settle().line
    assert "to beat: √1" not in two.text


def test_a_game_that_is_played_on_again_after_its_end_does_not_count_in_the_score():
    def score():
        return [tablet.game.wins(seat) for seat in (0, 1)]

    tablet = Tablet("#ariadne:5x5").tap(*THESEUS_WINS)
    tablet.press("Where did it turn?").wait(60_000).press("Play on from here").play_out(best)
    assert (tablet.game.finished, score()) == (True, [0, 1])
    tablet = tablet.reloaded()
    assert score() == [0, 1]
    tablet.press("Rematch").tap(*THESEUS_WINS)
    assert score() == [1, 1]


def test_a_rivals_remark_never_hides_its_count():
    tablet = Tablet("?rival=gobbler#snakes:3x3")
    end = tablet.play_out(best)
    snakes, _ = end.count(1)
    (_, badge) = tablet.select(".badge")
    assert badge.select(".says")
    assert f"{snakes} snake" in badge.text


def test_in_snakes_a_rival_reacts_to_the_count_of_snakes():
    tablet = Tablet("?rival=nibbler#snakes:5x5:a1-a2,b1-b3,a2-a3,b3-a4,d1-d3")
    assert "I am behind" in tablet.text


def test_undoing_the_end_and_playing_on_does_not_take_the_point_from_the_winner():
    tablet = Tablet("#ariadne:5x5").tap("a1", "b1", "a2", "c1", "d1")
    assert [wins.text for wins in tablet.press("Undo").select(".wins")] == ["1 won", "0 won"]
    assert "Moon wins!" in tablet.tap("e5", "e4").line
    assert tablet.press("Rematch").game.tally == (1, 0)


def test_any_finished_game_for_one_offers_the_next_board():
    tablet = Tablet("#solitaire:2x3").tap("a1-a3", "a3-b3", "b3-b1")
    assert tablet.press("Next challenge").code == "solitaire:2x4"
