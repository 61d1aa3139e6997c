"""Both packages in Moodle's stand-in, on a tablet that shows only the top of their frame."""

import pytest
from playwright.sync_api import expect

from dothall.core.pausable import finish
from dothall_host.static_site import packed_file
from dothall_page.features.sharing.one_file import PARTS, edition_for, one_file
from dothall_page.features.sharing.small_package import small_page
from e2e.support.lesson_driver import BrowserHands
from e2e.support.moodle import moodle_site
from tests.page.features.lesson_player.test_scorm import SHORT
from tests.support.every_screen import EVERY_KIND, THE_REST
from tests.support.fake_moodle import SCORE, STATUS, SUSPENDED
from tests.support.paths import SAVES

WINDOW = {"width": 1024, "height": 660}
# This lists what a finger cannot reach. A page may scroll to its buttons, but a board may not.
OUT_OF_REACH = """() => [...document.querySelectorAll("main button, [data-point], main > .line")]
  .filter((element) => element.checkVisibility({visibilityProperty: true}))
  .filter((element) => {
    if (element.closest(".scroll")) element.scrollIntoView({block: "nearest"});
    const box = element.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const least = element.matches("button") ? 43.5 : 20;
    const cut = element.matches(".line") && element.scrollHeight > element.clientHeight + 2;
    const small = Math.min(box.width, box.height) < least;
    return cut || small || !element.contains(hit) || box.bottom > 400.5;
  })
  .map((element) => element.outerHTML.slice(0, 200))"""
# This lists the words that are too small for a child, or do not show at all.
HARD_TO_READ = """() => [...document.querySelectorAll(
    ".notice p, .line b, .line span, .who > *, .tools button span, .offers button span")]
  .filter((words) => words.checkVisibility({visibilityProperty: true}) && !words.matches(".unseen"))
  .filter((words) => {
    const style = getComputedStyle(words);
    const holder = words.closest("button, .badge") ?? words;
    const cut = holder.scrollWidth > holder.clientWidth + 1;
    return parseFloat(style.fontSize) < 13 || style.opacity === "0" || cut;
  })
  .map((words) => words.outerHTML)"""


def whole_page(lesson):
    packed = {name: packed_file(name) for name in PARTS}
    return finish(one_file(packed, edition_for(lesson, "en", "", scorm=True)))


def frame_box(child):
    return child.page.locator("iframe").bounding_box()


def test_lost_work_outlasts_a_login_and_a_reloaded_frame_and_then_is_in(new_child, tmp_path):
    child = new_child(viewport=WINDOW)
    with moodle_site(tmp_path, SHORT, whole_page(SHORT)) as moodle:
        moodle.open(child).ready().is_on("lesson")
        assert frame_box(child)["height"] == 400
        child.page.wait_for_function("() => 'cmi.core.lesson_location' in asSent")
        moodle.reachable = False
        child.press("Start")
        BrowserHands(child).do_lesson()
        expect(child.frame.get_by_text("Your work was sent.")).to_be_visible()
        child.frame.goto(moodle.address + "index.html")
        expect(child.ready().frame.get_by_text("Your work was sent.")).to_be_visible()
        assert (len(child.records("unsent")), SUSPENDED in moodle.kept()) == (1, False)

        moodle.reachable = True
        expect(moodle.open(child).ready().frame.get_by_text("did not reach")).to_be_visible()
        child.page.wait_for_function("() => asSent['cmi.core.lesson_status'] === 'completed'")
        assert (moodle.kept()[STATUS], moodle.kept()[SCORE]) == ("completed", "100")

        moodle.open(child).ready()
        expect(child.frame.get_by_text("Your teacher has your work.")).to_be_visible()


@pytest.mark.parametrize("lesson", [EVERY_KIND, THE_REST], ids=["first", "rest"])
def test_every_kind_of_task_and_question_is_within_reach(new_child, site, tmp_path, lesson):
    seen = set()

    class CheckingHands(BrowserHands):
        def buttons(self):
            labels = super().buttons()
            if (state := (self.screen, *labels)) not in seen:
                seen.add(state)
                assert "Full screen" in labels
                assert child.frame.evaluate(OUT_OF_REACH) == [], self.screen
                assert child.frame.evaluate(HARD_TO_READ) == [], self.screen
                if child.frame.locator(".stage").count():
                    assert {"Read aloud", "More"} & {*labels}, self.screen
            return labels

    page = small_page(edition_for(lesson, "en", site, scorm=True))
    with moodle_site(tmp_path, lesson, page) as moodle:
        moodle.attempts["Ana Lopez"] = [{"cmi.core.lesson_location": "seed:1"}]
        child = moodle.open(new_child(viewport=WINDOW)).ready().is_on("lesson")
        hands = CheckingHands(child, "added")
        assert "Start" in hands.buttons()
        hands.press("Start")
        hands.do_lesson()
        expect(child.frame.get_by_text("Your work was sent.")).to_be_visible()
        assert "Full screen" in hands.buttons()


def test_a_frame_is_cut_to_what_shows_and_fills_the_screen_or_window(new_child, site, tmp_path):
    # This is also the test that version 1 of the small package still starts.
    page = (SAVES / "scorm-small-1.html").read_text("utf-8")
    page = page.replace("https://example.org/dothall/", site).encode()
    with moodle_site(tmp_path, SHORT, page) as moodle:
        child = moodle.open(new_child()).ready()
        assert frame_box(child)["height"] == 666
        child.page.set_viewport_size({"width": 1024, "height": 768})
        child.frame.wait_for_function("() => innerHeight === 480")
        # Where even the shortest frame does not show, the platform's page is scrolled to it.
        child.page.set_viewport_size({"width": 1024, "height": 560})
        child.page.wait_for_function("() => scrollY === 100")
        assert frame_box(child) == {"x": 290, "y": 160, "width": 462, "height": 400}
        child.page.set_viewport_size(WINDOW)
        child.page.evaluate("scrollTo(0, 0)")
        child.press("Start", "Full screen")
        child.frame.wait_for_function("() => document.fullscreenElement && innerHeight > 600")
        child.double_tap(child.button("Full screen"))
        child.frame.wait_for_function("() => innerHeight === 400")

        moodle.open(child, allow="""allow="fullscreen 'none'" """).ready().press("Full screen")
        assert frame_box(child) == {"x": 0, "y": 0, **WINDOW}
        child.double_tap(child.button("Full screen"))
        assert frame_box(child) == {"x": 290, "y": 260, "width": 462, "height": 400}


def test_hand_in_is_beside_the_warning_that_names_it(new_child, site, tmp_path):
    page = small_page(edition_for(EVERY_KIND, "en", site, scorm=True))
    with moodle_site(tmp_path, EVERY_KIND, page) as moodle:
        child = moodle.open(new_child(viewport=WINDOW)).ready().is_on("lesson")
        child.page.evaluate("void (API.LMSCommit = () => 'false')")
        BrowserHands(child).press("Start")
        BrowserHands(child).do_task()
        expect(child.frame.get_by_role("alert")).to_contain_text("not saving")
        assert child.frame.evaluate(OUT_OF_REACH) == child.frame.evaluate(HARD_TO_READ) == []
        child.press("Lesson")
        hand_in = child.frame.locator("main").get_by_role("button", name="Hand in")
        expect(hand_in).to_be_in_viewport(ratio=1)


def test_a_small_package_asks_its_site_for_nothing_but_files(child, site, tmp_path):
    page = small_page(edition_for(SHORT, "en", site, scorm=True))
    asked = []
    child.page.on("request", lambda one: one.url.startswith(site) and asked.append(one))
    with moodle_site(tmp_path, SHORT, page) as moodle:
        child.page.route(f"{site}**", lambda route: route.abort(), times=1)
        moodle.open(child)
        expect(child.frame.get_by_role("alert")).to_contain_text(f"loads from {site}")
        child.forgive_errors("ERR_FAILED")
        child.press("Try again")
        child.ready().is_on("lesson").press("Start")
        BrowserHands(child).do_lesson()
        child.page.wait_for_function("() => asSent['cmi.core.score.raw'] === '100'")
        # The copy is on the platform's site, where the whole package would find it too.
        assert child.frame.url.startswith(moodle.address)
        assert len(child.records("unsent")) == 1
    for request in asked:
        assert (request.method, request.headers.get("referer") or None) == ("GET", None)
        assert request.url.removeprefix(site).startswith(("scorm-1.txt", "static/"))
        assert "?" not in request.url
