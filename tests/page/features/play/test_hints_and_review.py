"""Hints, the review and the records, on the page."""

import pytest

import dothall
from tests.page.features.play.test_game_pages import best
from tests.support.tablet import Tablet


def ask(tablet, label):
    tablet.press(label)
    tablet.wait(60_000)
    return tablet.text


def test_hints_come_in_three_stages_and_mark_the_win():
    tablet = Tablet("?rival=daedalus#ariadne:5x5")
    assert "There is a win" in ask(tablet, "Hint")
    assert "somewhere" not in tablet.html
    assert "shaded part" in ask(tablet, "Hint")
    assert "Try the star: c3" in ask(tablet, "Hint")
    tablet.play_out(lambda hall: dothall.solve(hall).best_moves[0])
    assert "You win, with hints" in tablet.text
    assert tablet.progress == {"pack/ariadne:5x5/daedalus/0": 1}


def test_a_hint_never_guesses():
    assert "no sure win" in ask(Tablet("#ariadne:6x6"), "Hint")
    assert "too many moves" in ask(Tablet("#snakes:7x7"), "Hint")


def test_daedalus_is_not_called_perfect_on_a_big_board():
    assert "Never slips" in Tablet("?rival=daedalus#snake:4x4").text
    assert "can slip" in Tablet("?rival=daedalus#snake:5x5").text


def test_undo_calls_off_a_search():
    tablet = Tablet("?rival=daedalus#ariadne:9x9")
    tablet.tap("c3")
    tablet.wait(60)
    tablet.press("Undo")
    tablet.wait(100)
    # A search would have its next slice due at once.
    soon = [due for due, *_ in tablet.clock.timers if due < tablet.clock.time + 1000]
    assert (tablet.code, soon) == ("ariadne:9x9", [])


def test_a_pasted_game_shows_its_last_slip_and_can_be_played_on():
    moves = ["b3", "c1", "a4", "b5", "b2", "e2"]
    halls = [dothall.load("ariadne:5x5:" + ",".join(moves[:n])) for n in range(6)]
    slip = max(n for n, hall in enumerate(halls) if moves[n] not in dothall.solve(hall).best_moves)
    tablet = Tablet()
    tablet.press("Games")
    tablet.press("Review a game")
    tablet.type("ariadne:5x5:b3,b3")
    assert "Move 2" in ask(tablet, "Review it")
    tablet.type("Ariadne: 5×5: " + " ".join(moves))
    text = ask(tablet, "Review it")
    assert f"Move {slip + 1} gave it away" in text
    assert any(f"the star, {move}." in text for move in dothall.solve(halls[slip]).best_moves)
    tablet.press("Play on from here")
    assert tablet.code == halls[slip].code


def test_a_record_is_labelled_and_its_example_earns_nothing():
    tablet = Tablet("#solitaire:4x4")
    assert "4 snakes, proved" in ask(tablet, "Record")
    tablet.press("Example")
    assert dothall.load(tablet.code).score == 4
    assert tablet.progress == {}
    assert "best known" in ask(Tablet("#solitaire-oneend:7x7"), "Record")


THESEUS_WINS = ("b3", "c1", "a4", "b5", "b2", "e2")


@pytest.mark.parametrize("reloading", [False, True])
def test_playing_on_keeps_the_score_and_each_childs_thread(reloading):
    tablet = Tablet("#ariadne:5x5")
    for again in "New game", "New game", "Rematch":
        tablet.tap(*THESEUS_WINS).press(again)
    badges = "Moon Minotaur 3 won Sun Theseus 1 won"
    tablet.tap(*THESEUS_WINS).press("Where did it turn?")
    tablet = tablet.reloaded() if reloading else tablet
    tablet.wait().press(tablet.find(data_do="look-at")[0].label, "Play on from here")
    assert badges in tablet.text
    assert badges in tablet.reloaded().text


def test_a_win_after_playing_on_earns_the_mark_with_hints():
    tablet = Tablet("?rival=daedalus#ariadne:5x5").tap("c3").wait(60_000)
    slip = next(m for m in tablet.game.position.legal_moves() if not keeps_the_win(tablet, m))
    assert tablet.tap(slip).play_out(lambda hall: hall.legal_moves()[0]).winners == (1,)
    ask(tablet, "Where did it turn?")
    tablet.press("Play on from here").play_out(lambda hall: dothall.solve(hall).best_moves[0])
    assert "You win, with hints" in tablet.text
    assert tablet.progress == {"pack/ariadne:5x5/daedalus/0": 1}


def keeps_the_win(tablet, move):
    return move in dothall.solve(tablet.game.position).best_moves


def test_a_hint_that_finds_no_win_does_not_cost_the_star():
    tablet = Tablet("?rival=strider#ariadne:6x6")
    assert "no sure win" in ask(tablet, "Hint")
    assert not tablet.game.hinted


def test_the_review_plays_out_the_line_that_punishes_a_slip():
    tablet = Tablet("?screen=review#ariadne:5x5:c3,a1,e5,b1").wait(60_000)
    assert "Move 3 gave it away" in tablet.line
    assert tablet.press("Why?").wait(500).line.startswith("After e5…")
    assert "Moon can answer" in tablet.wait(1800).line
    assert "After e5… Winner: Moon." in tablet.wait(60_000).line
    assert "no-circle" in tablet.html
    assert "gave it away" in tablet.press("Later", "Earlier").line


def test_the_better_move_is_still_starred_after_playing_on_and_after_undo():
    tablet = Tablet("#ariadne:5x5").tap(*THESEUS_WINS)
    ask(tablet, "Where did it turn?")
    (star,) = tablet.find(**{"class": "suggestion"})[1:]
    assert str(star) in tablet.press("Play on from here").html
    assert "suggestion" not in tablet.tap(tablet.game.position.legal_moves()[0]).html
    assert str(star) in tablet.press("Undo").html
    tablet = tablet.reloaded()
    assert str(star) in tablet.html
    assert "suggestion" not in tablet.press("New game").html


def test_a_puzzle_has_hints_and_points_out_the_reply_to_a_wrong_try():
    tablet = Tablet("?puzzle=2-1").wait(60_000)
    position = dothall.load(tablet.code)
    (answer,) = dothall.solve(position).best_moves
    wrong = next(move for move in position.legal_moves() if move != answer)
    assert "The ringed reply" in tablet.tap(wrong).wait(60_000).line
    assert tablet.find(**{"class": "coordinates"})
    assert "somewhere" in tablet.press("Try again", "Hint").html
    assert f"Try the star: {answer}" in tablet.press("Hint").line
    assert "celebration" in tablet.tap(answer).html


def test_there_is_only_one_puzzle_of_the_day():
    tablet = Tablet("?screen=games").press("Puzzle of the day")
    assert "Puzzle of the day" in tablet.text
    assert tablet.press("Grade 1").address == "?puzzle=1-1"
    assert "of the day" not in Tablet("?puzzle=1-20000101").text


def test_a_rivals_better_move_is_not_offered_to_the_child():
    tablet = Tablet("?rival=strider#ariadne:6x6")
    tablet.play_out(best)
    assert "Strider played" in ask(tablet, "Where did it turn?")
    assert "better move" not in tablet.press("Play on from here").line


def test_a_records_example_is_not_the_childs():
    tablet = Tablet("?screen=records&game=solitaire").press("Show 4×6")
    assert "You " not in tablet.text
    assert "Have a go" in tablet.buttons()


def test_a_puzzles_badges_stand_in_the_order_of_its_ladders():
    text = Tablet("?puzzle=1-1").wait(60_000).text
    assert text.rindex("Puzzle 1") < text.index("You")
