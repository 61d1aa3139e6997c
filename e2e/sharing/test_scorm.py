"""A package against the scorm-again runtime, in a frame within a frame as platforms have it."""

import json
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from dothall_host.builder.toolchain import NPM
from dothall_host.cli import main
from e2e.support.launch import PlainHost, hosting
from e2e.support.lesson_driver import BrowserHands
from tests.page.features.lesson_player.test_scorm import SHORT

# `stored` is what the platform's server would have: the record at the last commit.
PLATFORM = """<link rel="icon" href="data:,"><script src="scorm12.js"></script><script>
const API = window.API = new Scorm12API({logLevel: 5});
API.loadFromJSON(RECORD);
window.refused = [];
window.refusing = "";
for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
  const real = API[name].bind(API);
  API[name] = (...values) => {
    if (refusing === name) return "false";
    const answer = real(...values);
    if (API.LMSGetLastError() !== "0") refused.push([name, ...values]);
    else if (name === "LMSCommit") window.stored = API.renderCMIToJSONObject().cmi;
    else if (name === "LMSFinish") window.finished = true;
    return answer;
  };
}
</script><iframe width="740" height="900" src="player.html"></iframe>"""
PLAYER = '<iframe width="700" height="860" src="index.html"></iframe>'


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    folder = tmp_path_factory.mktemp("platform")
    assert main(["bundle", "-o", str(folder / "a.zip"), "--scorm", "--lesson", SHORT.code]) == 0
    zipfile.ZipFile(folder / "a.zip").extractall(folder)
    shutil.copy(NPM / "scorm-again/dist/scorm12.js", folder)
    (folder / "player.html").write_text(PLAYER)
    with hosting(folder, PlainHost) as address:
        yield folder, address


def launch(child, platform, record=None):
    folder, address = platform
    record = record or {"core": {"student_id": "17", "entry": "ab-initio"}}
    (folder / "course.html").write_text(PLATFORM.replace("RECORD", json.dumps({"cmi": record})))
    child.page.goto(f"{address}course.html?{len(str(record))}")
    child.frame = child.page.frames[2]
    return child.ready().is_on("lesson")


def stored(child, score):
    child.page.wait_for_function("(score) => window.stored?.core.score.raw === score", arg=score)
    return child.page.evaluate("stored")


def test_a_pupil_leaves_resumes_on_another_tablet_and_finishes(new_child, platform):
    child = launch(new_child(), platform)
    child.press("Start")
    BrowserHands(child).step()
    child.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    child.page.wait_for_function("() => window.finished")
    record = stored(child, "25")
    assert (record["core"]["lesson_status"], record["core"]["exit"]) == ("incomplete", "suspend")
    # A page that is closed at once leaves its last journal for the next visit to finish.
    keys = "Object.keys(localStorage).filter((key) => !key.includes('journal'))"
    assert child.page.evaluate(f"[refused, {keys}]") == [[], []]

    record["core"]["entry"] = "resume"
    child = launch(new_child(), platform, record)
    child.press("Carry on")
    BrowserHands(child, "added").do_lesson()
    expect(child.frame.get_by_text("Your work was sent.")).to_be_visible()
    record = stored(child, "75")
    assert record["core"]["lesson_status"] == "completed"
    tasks = [(o["id"], o["status"], o["score"]["raw"]) for o in record["objectives"].values()]
    assert tasks == [
        ("task-01-practice-sum", "completed", "50"),
        ("task-02-guess", "completed", "100"),
    ]
    responses = [one["student_response"].strip() for one in record["interactions"].values()]
    assert responses == ["1/2", "1/1", record["suspend_data"].strip()]
    assert child.page.evaluate("refused") == []


def test_a_refused_commit_is_announced_and_nothing_is_lost(child, platform):
    launch(child, platform)
    record = stored(child, "")
    child.page.evaluate("refusing = 'LMSCommit'")
    child.press("Start")
    BrowserHands(child).do_lesson()
    expect(child.frame.locator("main .prompt")).to_contain_text("not saving your work")
    child.touch(child.frame.locator("main [data-do=hand-in]"))
    expect(child.frame.locator("[data-hand-in]")).to_be_visible()
    launch(child, platform, record)
    assert stored(child, "100")["core"]["lesson_status"] == "completed"


def test_with_no_runtime_it_is_a_lesson_with_a_code_to_hand_in(child, embed, platform):
    embed(child, platform[1] + "index.html", 'width="700" height="860"').ready()
    expect(child.frame.locator("main .prompt")).to_contain_text("use Hand in")
    child.press("Start")
    BrowserHands(child).do_lesson()
    child.press("Hand in")
    expect(child.frame.locator("[data-hand-in]")).to_be_visible()


def test_it_finds_the_runtime_from_a_window_of_its_own(child, platform):
    folder, address = platform
    opener = PLATFORM.replace("RECORD", "{}").partition("<iframe")[0]
    (folder / "opener.html").write_text(opener)
    child.page.goto(address + "opener.html")
    child.page.evaluate("void open('index.html')")
    assert stored(child, "")["core"]["lesson_status"] == "incomplete"
