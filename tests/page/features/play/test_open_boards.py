"""Open boards, games that beat our best, and Snake's two challenges, on the page."""

import json

import pytest

import dothall
from dothall.best_scores import record_for
from dothall.core.grid import Grid, move_points, write_move
from dothall.core.search.book import table
from dothall.registry import GAMES
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall_page.features.learners.stars_code import MovedStars, read_code, write_code
from dothall_page.platform.packaging import Packaging
from dothall_page.state.own_records import own_record
from dothall_page.state.progress import stars_in
from tests.page.features.lesson_player.test_lesson_from_a_link import link_to
from tests.page.features.rooms.test_friendly_rooms import joining
from tests.support.fake_network import RoomServer
from tests.support.paths import SAVES
from tests.support.tablet import SITE, Tablet

GAME, BOARD = "solitaire-oneend", "solitaire-oneend:4x4"
BEST = record_for(dothall.load(BOARD)).example
POOR = dothall.load(f"{BOARD}:a1-d1,d1-d4,d4-a4,a4-a2,a2-c2,c2-c3,c3-b3")


@pytest.fixture
def opened(monkeypatch):
    """Nobody has a game that beats a real open record, so 4×4 is made to look like one."""

    def with_bound(bound):
        row = {"found": POOR.score, "at_most": bound, "moves": ",".join(POOR.moves)}
        monkeypatch.setitem(table("records"), BOARD, row)
        declared = GAMES[GAME]._replace(open_questions=((Grid(4, 4), POOR.score),))
        monkeypatch.setitem(GAMES, GAME, declared)

    with_bound(BEST.score)
    return with_bound


def kept(tablet):
    return tablet.find(id="link")[0].text


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.open_questions])
def test_each_open_board_is_posed_on_the_map_and_among_the_records(game):
    for grid, best in game.open_questions:
        tablet = Tablet(f"?screen=map&game={game.name}").press("Open questions")
        tablet.press(f"{grid.label} Beat {best} snakes!")
        assert f"Can you make {best + 1} snakes on {grid.label}?" in tablet.text
        assert tablet.press("Have a go").code == f"{game.name}:{grid}"
        assert "open question" in tablet.press("Record").line
        tablet = Tablet(f"?screen=records&game={game.name}").press(f"Open question {grid.label}")
        assert tablet.screen == "open-question"


def test_having_another_go_carries_on_with_the_unfinished_game(opened):
    tablet = Tablet(f"#{BOARD}").tap("a1-a2").go("#string:3x3").tap("a1")
    assert tablet.go(f"?screen=open-question#{BOARD}").press("Have a go").code == f"{BOARD}:a1-a2"


def test_a_game_that_beats_our_best_is_celebrated_and_its_link_opens_anywhere(opened):
    tablet = Tablet(f"#{BOARD}").tap(*BEST.moves[:-1])
    assert "Keep this record" not in tablet.buttons()
    assert "beats the best" in tablet.tap(BEST.moves[-1]).line
    assert "celebration" in tablet.html
    link = kept(tablet.reloaded().press("Keep this record"))
    elsewhere = Tablet(link.removeprefix(SITE))
    assert "A new record!" in elsewhere.text
    assert "6 snakes on 4×4" in elsewhere.text
    assert "answers the question" in elsewhere.text
    assert elsewhere.progress == {}
    assert dothall.load(link) == BEST


def test_a_record_below_the_bound_leaves_a_question(opened):
    opened(BEST.score + 1)
    text = Tablet(f"?screen=open-question#{BEST.code}").text
    assert "Can you make 7 snakes on 4×4?" in text
    assert "answers" not in text


def test_equalling_our_best_is_no_new_record(opened):
    tablet = Tablet(f"#{BOARD}").tap(*POOR.moves)
    assert "equals the best score" in tablet.line
    assert "Keep this record" not in tablet.buttons()


def test_a_kept_link_still_opens_once_the_question_is_settled():
    text = Tablet(f"?screen=open-question#{BEST.code}").text
    assert "6 snakes on 4×4" in text
    assert "The record: 6 snakes, proved." in text
    assert "new record" not in text


@pytest.mark.parametrize(
    ("code", "screen"),
    [(BOARD, "records"), ("solitaire:11x11", "map"), ("snake:3x3", "map")],
)
def test_a_board_with_no_question_leads_somewhere_useful(code, screen):
    assert Tablet(f"?screen=open-question#{code}").screen == screen


def test_a_link_whose_game_breaks_the_rules_claims_nothing(opened):
    tablet = Tablet(f"?screen=open-question#{BEST.code},a1-a2")
    assert tablet.screen != "open-question"
    assert "did not open" in tablet.text


def test_an_unfinished_game_claims_nothing(opened):
    unfinished = BEST.code.rpartition(",")[0]
    text = Tablet(f"?screen=open-question#{unfinished}").text
    assert "part may be missing" in text
    assert "Can you make 2 snakes" in text
    assert "new record" not in text


def own_record_on(tablet):
    tablet.go(f"?screen=map&game={GAME}").press("Open questions", "4×4 Your record: 6 snakes")
    return dothall.load(kept(tablet))


def test_a_record_outlasts_undo_and_goes_with_the_childs_stars(opened):
    tablet = Tablet(f"#{BOARD}").tap(*BEST.moves)
    while tablet.game.cursor:
        tablet.press("Undo")
    assert "equals" not in tablet.tap(*POOR.moves).line
    assert "The record is yours: 6 snakes!" in tablet.press("Record").line
    assert own_record_on(tablet.reloaded()) == BEST
    code = write_code(MovedStars("fish", tablet.progress, {}))
    assert own_record(read_code(code).progress, BOARD) == BEST
    assert stars_in(tablet.progress) == 1


def test_a_record_that_was_only_looked_at_or_is_damaged_is_nobodys(opened):
    assert Tablet(f"#{BEST.code}").progress == {}
    assert not own_record({f"record/{BEST.code},a1": 9, f"record/{POOR.code}": 9}, BOARD)


def test_version_1_of_a_kept_record_opens(opened):
    saved = json.loads((SAVES / "own-record-1.json").read_text())
    assert own_record(saved["progress"], BOARD).score == 6
    assert "6 snakes on 4×4" in Tablet(saved["link"]).text


def test_a_pasted_record_is_checked(opened):
    assert "A new record!" in Tablet("?screen=paste").type(BEST.code, enter=True).text


def test_a_printed_record_says_so_and_leaves_the_teachers_title_alone(opened):
    tablet = Tablet(f"?screen=open-question#{BEST.code}").press("Print").wait()
    assert "A new record! 6 snakes on 4×4" in tablet.html
    assert "new record" not in tablet.go("?sheet=blank#ariadne:5x5").wait().html


def test_a_file_gives_the_code_to_keep(opened):
    packaging = Packaging(one_file=True)
    tablet = Tablet(f"#{BEST.code}", site="file:///dothall.html", packaging=packaging)
    assert kept(tablet.press("Keep this record")) == BEST.code


def test_a_record_set_in_a_lesson_can_be_kept_without_losing_the_lesson(opened):
    tablet = Tablet(link_to(SolitaireTask(board=BOARD))).press("Start").tap(*BEST.moves)
    assert dothall.load(kept(tablet.press("Keep this record"))) == BEST
    assert tablet.press("Back").screen == "lesson-solitaire"
    assert own_record_on(tablet.press("Try again")) == BEST


def test_a_record_set_in_a_class_can_be_kept_without_leaving(opened):
    teacher = Tablet("?screen=new-class", server=RoomServer())
    teacher.press("One-end Solitaire", "4×4", "Open the class").press("Start")
    pupil = joining(teacher)
    assert "Our computer’s best is 1 snake" in pupil.press("Record").text
    pupil.press("Back")
    for move in BEST.moves:
        pupil.settle().tap(move)
    link = kept(pupil.settle().press("Keep this record"))
    assert "room" not in link
    assert "Have a go" not in pupil.buttons()
    pupil = pupil.reloaded().press("Back")
    assert pupil.screen == "room"
    assert own_record(pupil.press("Try again").progress, BOARD) == BEST
    assert "6 snakes A new record!" in teacher.settle().text
    assert teacher.progress == {}


def test_a_class_can_take_on_an_open_board_that_is_not_on_the_ladder():
    teacher = Tablet("?screen=new-class", server=RoomServer())
    teacher.press("Solitaire Snakes", "9×9", "Open the class").press("Start")
    assert joining(teacher).code == "solitaire:9x9"
    assert "Can anyone beat it?" in teacher.settle().text


def test_a_published_record_is_not_called_ours():
    example = record_for(dothall.load("string:10x10")).example
    tablet = Tablet("#string:10x10")
    assert "24 steps, published record" in tablet.press("Record").line
    assert "equals the published record" in tablet.tap(*example.moves).line


@pytest.mark.parametrize("teaser", GAMES["snake"].teasers)
def test_a_challenge_hides_its_answer_and_can_be_tried(teaser):
    tablet = Tablet("?screen=map&game=snake").press("Challenges")
    assert teaser.question in tablet.text
    assert teaser.answer not in tablet.text
    assert teaser.answer in tablet.press(f"Show the answer: {teaser.title}").text
    assert teaser.answer not in tablet.press(f"Hide the answer: {teaser.title}").text
    tablet.press(f"Have a go: {teaser.title}")
    assert (tablet.code, tablet.game.seats) == (teaser.board, ("you", "daedalus"))
    tablet.play_out(lambda position: dothall.solve(position).best_moves[0])
    tablet.go("?screen=map&game=snake").press("Challenges")
    assert f"Have a go: {teaser.title}: won" in tablet.buttons()


def test_a_page_pinned_to_snake_poses_only_snakes_own_challenge():
    text = Tablet("?only=snake&screen=map").press("Challenges").text
    assert "try 3×3" in text
    assert "last line wins" not in text


def test_the_answer_for_3x3_is_right():
    start, pictured = dothall.load("snake:3x3"), GAMES["snake"].teasers[0].pictures
    winners = dothall.solve(start).best_moves
    assert set(pictured) < set(winners)
    assert len(start.legal_moves()) - len(winners) == 20


def test_copying_wins_last_line_wins_against_every_defence():
    def copying_wins(position):
        for move in position.legal_moves():
            copy = write_move(*map(position.grid.opposite, move_points(move)))
            if not copying_wins(position.play(move).play(copy)):
                return False
        return not position.over or position.winners == (0,)

    assert copying_wins(dothall.load("snake-lastwins:4x4:a1-d4"))
