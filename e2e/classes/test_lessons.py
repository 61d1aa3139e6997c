"""A whole live lesson and a whole homework, with every new screen checked by axe on the way."""

import csv
import io
import re
import subprocess
from urllib.parse import unquote

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from dothall.rooms.names import alias_of, spoken_name
from dothall_host.static_site import copy_site
from e2e.shell.test_accessibility import faults_on
from e2e.support.launch import hosting
from e2e.support.lesson_driver import BrowserHands
from tests.engine.lessons.test_lessons import LONGER
from tests.support.simulated_pupils import Simulated

NAMES = "Anastasia López", "=Benedikt Ross", "王芳 Cleopatra"
# With no new start, which would take five seconds.
OPEN_THE_LESSONS = """history.pushState(null, "", "?screen=lessons");
  dispatchEvent(new PopStateEvent("popstate"))"""


def overhear(child):
    """Everything that a page sends: addresses, headers, bodies and WebSocket frames."""
    sent = []
    child.page.on("request", lambda r: sent.append(f"{unquote(r.url)} {r.headers} {r.post_data}"))
    child.page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))
    return sent


def scan(element):
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(element.screenshot())))
    return found.text


def printed(child, folder):
    child.page.pdf(path=folder / "page.pdf")
    return subprocess.check_output(["pdftotext", folder / "page.pdf", "-"], text=True)


def test_a_whole_live_lesson_sends_no_name_anywhere(new_child, tmp_path):
    teacher, pupil = (new_child(reduced_motion="reduce") for _ in range(2))
    sent, page, faults = [overhear(teacher), overhear(pupil)], teacher.page, []
    teacher.open("?screen=my-classes").press("New class from a list")
    page.get_by_label("Type or paste the names").fill("\n".join(NAMES))
    faults += faults_on(teacher)
    teacher.press("Use these names", "Pupils and cards", "Private link")
    private = page.locator("#private").input_value()
    faults += faults_on(teacher)
    teacher.press("Print the cards")
    card = scan(page.locator(".pupil-card .qr").first)
    assert "Anastasia López" in printed(teacher, tmp_path)
    faults += faults_on(teacher)
    page.goto(private)
    teacher.ready().is_on("class")

    pupil.site = ""
    pupil.open(card).press("Not me")
    faults += faults_on(pupil.is_on("pick-card"))
    pupil.press(spoken_name(alias_of(1)), "Yes")
    faults += faults_on(pupil.is_on("at-the-door"))
    expect(teacher.button("Let them in")).to_be_visible()
    faults += faults_on(teacher)
    teacher.press("Let them in")
    faults += faults_on(pupil.is_on("pupil-home"))
    teacher.do("lessons", "lesson-notes=longer", "set-lesson=live")
    teacher.touch(page.get_by_label(re.compile(r"^2\. ")))
    hands = BrowserHands(pupil.is_on("questions"), "added")
    hands.press(hands.do_task())
    expect(pupil.is_on("lesson").button("3. Work out the tiles 6 questions")).to_be_disabled()
    expect(page.locator(".tiles")).to_contain_text("has done task 2")
    assert "Anastasia" not in page.content()
    faults += faults_on(teacher)
    teacher.touch(page.get_by_label(re.compile(r"^1\. ")))
    teacher.press("Pupils go on")
    expect(page.get_by_text("Tap a number")).to_be_visible()
    pupil.is_on("ballot")
    hands.do_lesson()
    expect(pupil.page.get_by_text("Your teacher has your work.")).to_be_visible()

    teacher.press("Report")
    teacher.is_on("report").press("Names")
    expect(page.locator("[data-habit=added]")).to_contain_text("Anastasia López")
    teacher.touch(page.locator(".needs-help button").first)
    expect(page.locator("[data-mistake=added]").first).to_be_visible()
    faults += faults_on(teacher)
    teacher.do("back", "working-example")
    expect(page.locator("main")).to_contain_text("Someone said that this step’s square has")
    assert "Anastasia" not in page.content()

    everything = " ".join(map(str, sent[0] + sent[1]))
    assert '"do":"work"' in everything
    assert not re.search(r"(?i)anastasia|benedikt|cleopatra|names:1", everything)
    assert faults == []


def test_from_the_first_screen_to_a_lesson_then_a_list_a_typed_card_and_an_end(new_child):
    teacher, pupil = (new_child(reduced_motion="reduce") for _ in range(2))
    page = teacher.page
    teacher.open().press("Teachers", f"Teach: {LONGER.heading}")
    teacher.is_on("class")
    code = page.locator(".invitation .room-code").inner_text()
    pupil.open(f"?room={code}").is_on("pupil-home")
    expect(page.locator(".tiles")).to_contain_text(spoken_name(alias_of(1)))

    teacher.open().is_on("class").press("Pupils and cards", "Add a list of names")
    page.get_by_label("Type or paste the names").fill("Ana Paz\nBen Wu")
    teacher.press("Use these names")
    faults = faults_on(teacher.is_on("matching"))
    teacher.press("Ben Wu")
    teacher.is_on("class-pupils").press("Print the cards")
    typed = page.locator(".pupil-card small b").last.inner_text()
    pupil.press("Not me")
    pupil.is_on("pick-card")
    pupil.page.get_by_label("The code on your card").press_sequentially(typed.lower() + "\n")
    expect(pupil.page.get_by_text(f"You are {spoken_name(alias_of(2))}.")).to_be_visible()

    teacher.press("Back")
    teacher.is_on("class-pupils").press("End the class", "Yes")
    faults += faults_on(teacher.is_on("ended"))
    teacher.press("Bring the class back")
    teacher.is_on("class")
    assert faults == []


def test_a_whole_homework_on_a_static_site(child, tmp_path):
    copy_site(tmp_path / "site")
    with hosting(tmp_path / "site") as site:
        child.site, page, faults = site, child.page, []
        page.emulate_media(reduced_motion="reduce", color_scheme="dark")
        sent = overhear(child)
        child.open("?screen=lesson-notes&lesson=first-game")
        faults += faults_on(child)
        child.do("edit-lesson", "drop-task=0", "move-task=0", "add-task=guess")
        page.get_by_label("Title").fill("Half-term")
        faults += faults_on(child)
        child.press("Done", "Share or embed")
        link = scan(page.locator(".qr"))
        faults += faults_on(child)

        page.goto(link)
        child.ready().press("Start")
        hands = BrowserHands(child, "doubled")
        hands.press(hands.do_task())
        hands.step()
        asked = hands.line
        child.reload()
        assert hands.line == asked
        hands.do_lesson()
        child.press("Hand in")
        code = page.locator("#hand-in-code").input_value()
        assert scan(page.locator(".qr")) == code
        faults += faults_on(child)

        child.press("Back")
        faults += faults_on(child.is_on("lesson"))
        page.evaluate(OPEN_THE_LESSONS)
        child.touch(page.get_by_role("button", name="Half-term"))
        child.press("Report", "Add or mend codes")
        rows = zip(NAMES, (code, code[:90], Simulated(1).code(LONGER)), strict=True)
        sheet = "Timestamp,Your name,Code\n" + "\n".join(f"1/2/26,{a},{b}" for a, b in rows)
        (tmp_path / "form.csv").write_text(sheet, "utf-8")
        page.locator("[type=file]").set_input_files(tmp_path / "form.csv")
        for box, name in zip(range(3), NAMES, strict=True):
            expect(page.locator(".name-grid input").nth(box)).to_have_value(name)
        faults += faults_on(child)
        child.press("Mark them")
        expect(page.locator("[data-habit=doubled]")).to_contain_text("Anastasia López")
        expect(page.locator("[data-pupil]")).to_contain_text("Tasks: 8/8")
        expect(page.locator("[data-trouble]")).to_contain_text(["damaged", "another lesson"])
        faults += faults_on(child)
        assert re.search(r"(?s)Anastasia López.*\d+/\d+", printed(child, tmp_path))
        with page.expect_download() as download:
            child.press("CSV")
    with download.value.path().open(encoding="utf-8-sig") as file:
        names = [row["name"] for row in csv.DictReader(file)]
    assert names == [NAMES[0], "'" + NAMES[1], NAMES[2]]
    assert not re.search(r"(?i)anastasia|half-term|lesson:1|DOT1", " ".join(sent))
    assert faults == []
