"""With the `plain` notation, no step has a number anywhere that a lesson leads."""

import re
from itertools import product

import pytest

import dothall
from dothall.core.grid import name_of
from dothall.core.pictures.shapes import DrawOptions
from dothall.lab.lab import Lab
from dothall.lab.picture import draw_lab
from dothall.lessons.lesson import SETTINGS, Lesson
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall.tasks.kinds.tutorial import TutorialTask
from dothall_page.actions import Drag
from tests.page.features.play.test_squares import flat
from tests.support.lesson_driver import TabletHands
from tests.support.tablet import Tablet

FORMULA = r"[²√=+]|\d×\d+ |tile|square|beat \d|than \d|\bsums?\b|\brule\b"
DRAWN_NUMBERS = r'class="(leg|leg-count|unit|rungs)[" ]|class="figure">\d'


class WatchedTablet(Tablet):
    """It looks for a formula after every change, in what is shown, labelled and read aloud."""

    def __init__(self, *arguments, **settings):
        self.screens, self.lines = set(), set()
        super().__init__(*arguments, **settings)

    def settle(self):
        super().settle()
        labels = (one.attributes.get("aria-label", "") for one in self.display.root.walk())
        # A board's size is no formula.
        words = re.sub(r"(String|Hall) 5×5", "", " ".join((self.text, *labels)))
        assert not re.findall(FORMULA, words), words
        assert not re.findall(DRAWN_NUMBERS, self.html), self.screen
        self.screens.add(self.screen)
        self.lines.update(line.text for line in self.find(role="status"))
        return self


def plain(*tasks, sums="shown", help="on"):
    return f"?lesson={Lesson('Day', tasks, 'plain', sums, help).code}"


def tap_every_refused_pillar(tablet):
    position = dothall.load(tablet.code)
    for pillar in map(name_of, position.grid.points()):
        if pillar not in position.legal_moves():
            tablet.tap(pillar)


def test_the_watch_does_catch_every_other_notation():
    for notation in "squares", "times", "roots":
        with pytest.raises(AssertionError):
            WatchedTablet(f"?notation={notation}#ariadne:5x5:a1,a5,d3")


@pytest.mark.slow
def test_a_whole_plain_lesson_shows_no_formula():
    tasks = TutorialTask(), LabTask(), GameTask(rival="saver"), PuzzleTask(amount=1, level=2)
    tablet = WatchedTablet(plain(*tasks)).wait().press("Start")
    hands = TabletHands(tablet)
    for _ in "tutorial", "lab":
        tablet.press(hands.do_task())
    tablet.press("Rules")
    for chapter in "1234":
        tablet.press(chapter)
        for _ in range(12):
            tablet.wait(1000)
    tablet.press("Play!")
    while not hands.position.over:
        tap_every_refused_pillar(tablet)
        hands.step()
        tablet.wait()
    tap_every_refused_pillar(tablet)
    tablet.press("Where did it turn?").wait().press("Earlier", "Play on from here")
    tap_every_refused_pillar(tablet)
    tablet.tap(hands.position.legal_moves()[0]).press("Back", "Next task").wait()
    wrong = {*hands.position.legal_moves()} - {*dothall.solve(hands.position).best_moves}
    for _ in range(3):
        tablet.tap(min(wrong)).wait().press("Try again")
    hands.do_lesson()
    screens = {"tutorial", "lab", "rules", "lesson-game", "review", "try-out", "lesson-puzzle"}
    assert screens <= tablet.screens
    for words in "The red circle shows how long", "only as long as", "got stuck", "Try the star":
        assert any(words in line for line in tablet.lines), words


def test_the_tutorial_keeps_helps_circle_when_there_are_no_numbers():
    tablet = Tablet(plain(TutorialTask())).wait().press("Start").tap("a1").wait()
    assert "help-circle" in tablet.html


def test_a_reload_on_a_screen_that_the_lesson_opened_brings_no_formula():
    tablet = Tablet(plain(GameTask())).wait().press("Start", "Rules")
    tablet = WatchedTablet(tablet.address).press("2")
    for _ in range(10):
        tablet.wait(1000)
    assert any("Too short" in line for line in tablet.lines)


@pytest.mark.parametrize(
    ("steps", "answer"), list(product(("b2-f3,c4-f7", "a1-f1,a2-e5"), ("A", "B", "The same")))
)
def test_a_near_tie_or_a_tie_is_too_close_to_call_whatever_was_predicted(steps, answer):
    tablet = WatchedTablet(plain(LabTask(picture=f"lab:1:{steps}"))).wait().press("Start")
    assert "Too close to call! Now drag the ends" in tablet.press(answer).wait().line
    assert not re.search("Yes|Surprise|lens", tablet.html)
    assert "Why?" not in tablet.buttons()
    assert "Done" in tablet.buttons()


def test_after_answering_a_child_makes_a_pair_for_a_partner():
    tablet = WatchedTablet(plain(LabTask(picture="lab:1:a1-e1,c4-e6"))).wait().press("Start")
    assert "Surprise! A reaches further." in tablet.press("B").wait().line
    assert "fools a partner" in tablet.press("Swing again").wait().line
    assert "Let your partner predict." in tablet.act(Drag((4, 5), (7, 7))).line
    assert "Yes! B reaches further." in tablet.press("B").wait().line


def test_a_small_gap_that_gets_a_verdict_can_be_seen_through_the_lens():
    lab = Lab.read("lab:1:a1-e1,c4-f7:longer")
    assert lab.caption("plain")[0] == "B reaches further."
    assert "lens" in {shape.style for shape in flat(draw_lab(lab, DrawOptions(notation="plain")))}


@pytest.mark.slow
@pytest.mark.parametrize("sums", SETTINGS["sums"])
def test_whatever_is_about_the_rule_still_has_its_numbers(sums):
    tasks = PracticeTask(amount=1), LabTask(picture=Lab(show="why").code), GameTask()
    tablet = Tablet(plain(*tasks, sums=sums, help="off")).wait().press("Start")
    hands = TabletHands(tablet)
    for numbered in True, True, sums != "shown":
        onward = hands.do_task()
        assert bool(re.search(r"\d×\d \+ \d×\d = \d+ tiles", tablet.wait().text)) == numbered
        tablet.press(onward)
