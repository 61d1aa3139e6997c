"""A first visit, true squares, the Lab, sound, and moving to another tablet."""

import io
import re
from itertools import permutations

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from dothall.core.pictures.shapes import DrawOptions
from dothall_page.routing.regions import markup_of
from dothall_page.widgets.board import board
from tests.page.features.play.test_squares import GUIDE, HALLS, after_a_step_each
from tests.support.soak import sized

# The machines that run the tests have no voices, so there are two stand-ins. Web Audio is real.
LISTEN = """
window.heard = {tones: 0, said: []};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.tones++; start.call(this, at); };
const voices = [
  {lang: "en-GB", localService: false, default: true}, {lang: "en-US", localService: true},
];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (words) => heard.said.push([words.voice.lang, words.text]);
"""

CLASHES = """(boards) => boards.flatMap((markup, number) => {
  const hall = document.querySelector(".hall");
  hall.innerHTML = markup;
  const view = hall.firstChild.viewBox.baseVal;
  const boxes = [...hall.querySelectorAll(".plate, .leg-count")].map((label) => label.getBBox());
  const meet = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const within = (a, b) =>
    a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
  const clear = boxes.every((box, n) =>
    within(box, view) && !boxes.slice(0, n).some((other) => meet(box, other)));
  const spills = [...hall.querySelectorAll(".plate")]
    .some((plate) => plate.nextSibling.getBBox().width > plate.getBBox().width);
  return clear && !spills ? [] : [number];
})"""


def test_a_newcomer_plays_the_tutorial_with_sound_and_a_voice_and_takes_the_star_away(new_child):
    child, asked = new_child(), []
    child.page.add_init_script(LISTEN)
    child.page.on("request", lambda request: asked.append(request.url))
    child.open().is_on("tutorial").press("Read aloud")
    child.tap("a1")
    for pillar in "b3", "b1", "d1", "e4":
        expect(child.line).to_contain_text(f"The hand is at {pillar}")
        child.point(pillar).press("Enter")
    expect(child.page.locator('[data-refusal="touch"]')).to_be_visible()
    child.tap("b4")
    expect(child.page.locator(".rim-of-gold")).to_be_visible()
    heard = child.page.evaluate("heard")
    assert heard["tones"] == 7 + 2 + 4
    assert {voice for voice, _ in heard["said"]} == {"en-US"}
    assert heard["said"][-1][1].startswith("You trapped the Minotaur!")
    assert not any(re.search("learning|moving|search", url) for url in asked)

    child.do("games", "who", "move-out")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(child.page.locator(".qr").screenshot())))
    other = new_child().open(code.text.removeprefix(child.site)).do("add-stars", "map")
    expect(other.page.locator(".wing .done")).to_have_count(1)


def test_squares_cover_their_tiles_and_the_labels_as_drawn_never_collide(child):
    child.open("?notation=squares#ariadne:5x5:c2,e5,a5")
    gap = child.centre("b1")[0] - child.centre("a1")[0]
    width = child.page.locator('[data-square="9"]').evaluate("e => e.getBoundingClientRect().width")
    assert width == pytest.approx(3 * gap, abs=1)
    child.tap("d3")
    child.sees("ariadne:5x5:c2,e5,a5,d3")
    grids = sized(quick=HALLS[:1], full=HALLS)
    steps = [(grid, step) for grid in grids for step in permutations(grid.points(), 2)]
    halls = [after_a_step_each(grid, step) for grid, step in steps]
    options = DrawOptions(notation="squares")
    boards = [markup_of(board(hall, GUIDE.shapes(hall, options)[-2:], None)) for hall in halls]
    assert [halls[number] for number in child.page.evaluate(CLASHES, boards)] == []


def test_the_lab_by_finger_and_practice_by_keyboard(child):
    child.open("?screen=lab")
    child.touches([child.centre("f3")], 50, [child.centre("g3")], 50, [child.centre("g2")], 50, [])
    child.press("B")
    expect(child.line).to_contain_text("A is longer: its square has 25 tiles")
    child.press("Why?", "B", "Grow")
    for _ in range(2):
        child.press("Slide a triangle")
    expect(child.page.locator('[data-square="9"]')).to_have_count(2)
    child.do("back").press("Practice", "Tiles: Work out the tiles (0/3)")
    expect(child.line).to_contain_text("= ?")
    across, _, up, _ = map(int, re.findall(r"\d", child.line.locator("b").inner_text()))
    child.page.keyboard.type(f"999\n{across**2}+{up**2}={across**2 + up**2}\n")
    expect(child.line).to_contain_text("Yes!")
    child.page.keyboard.press("Enter")
    expect(child.line).to_contain_text("= ?")
