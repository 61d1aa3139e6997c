"""A vote, the wall and the projector's own window, for two pupils on one tablet, checked by axe."""

from playwright.sync_api import expect

from dothall.core.grid import name_of
from dothall.lessons.lesson import Lesson
from dothall.rooms.names import alias_of, spoken_name
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.square import SquareTask
from e2e.shell.test_accessibility import faults_on
from e2e.support.child import Child
from e2e.support.lesson_driver import BrowserHands
from tests.support.problem_answers import answer_from_the_screen

LESSON = Lesson("Talk", (LabTask(picture="lab:1:b2-f2,c5-f7"), SquareTask(), CheckTask()))
FIRST, SECOND = (spoken_name(alias_of(member)) for member in (1, 2))


def test_a_class_talks_with_a_projector_window(new_child):
    teacher, pair = (new_child(reduced_motion="reduce") for _ in range(2))
    teacher.open(f"?screen=lesson-notes&lesson=own#{LESSON.code}").press("Teach")
    code = teacher.is_on("class").page.locator(".invitation .room-code").inner_text()
    with teacher.page.expect_popup() as window:
        teacher.press("Projector window")
    projector = Child(window.value, teacher.site).ready().is_on("projector")
    pair.open(f"?room={code}").is_on("pupil-home").press("Add a partner", "I am new here")
    pair.is_on("pupil-home").press("Who is here?")
    faults = faults_on(pair.is_on("who-is-here"))
    pair.press("Both of us")
    pair.is_on("pupil-home")

    teacher.press("1. Length Lab", "Votes and work")
    faults += faults_on(pair.is_on("ballot"))
    # A second tap on the first pupil's answer must not be their partner's vote.
    pair.double_tap(pair.button("B"))
    expect(projector.page.locator("main")).to_contain_text("Voted: 1 of 2.")
    pair.press("My turn", "A")
    expect(teacher.page.locator("main")).to_contain_text("Voted: 2 of 2.")
    expect(pair.page.locator("main")).not_to_contain_text("is longer:")
    teacher.press("Reveal")
    for screen in pair, projector:
        expect(screen.page.locator("main")).to_contain_text("A is longer:")
    faults += faults_on(teacher) + faults_on(projector)

    teacher.press("2. Build a square", "Keep everyone here")
    # These are real taps, since the page ignores a bare click that comes just after a touch.
    hands = BrowserHands(pair.is_on("problem"))
    pair.tap(*map(name_of, answer_from_the_screen(hands.line, hands.html, "rhombus")))
    teacher.touch(teacher.page.get_by_role("button", name=f"Show: {FIRST} & {SECOND}"))
    expect(projector.page.locator(".side-by-side .tilted")).to_be_visible()
    expect(projector.page.locator("main")).not_to_contain_text(FIRST)
    faults += faults_on(teacher) + faults_on(projector)
    teacher.press(f"{FIRST} & {SECOND}")
    faults += faults_on(teacher.is_on("pupil-work"))
    teacher.page.goto(f"{teacher.site}?room={code}")
    expect(teacher.ready().page.locator(".wall .tilted")).to_have_count(2)
    faults += faults_on(teacher)
    teacher.press("3. Last check")
    assert faults + faults_on(pair.is_on("turns")) + projector.errors == []
