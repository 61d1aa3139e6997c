"""In a real browser, nothing that a child or a teacher has made is lost."""

import contextlib
import sqlite3

import pytest
from playwright.sync_api import Error, expect

from e2e.support.child import Child
from e2e.support.launch import Server
from tests.support.released_saves import MADE, SECOND, restore_rooms

CLASS, FISH = MADE["listed-class"], MADE["learners"]["fish"]

# A write then fails as it does on a full disk: the transaction is aborted.
FULL_DISK = """{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (window.full) this.transaction.abort();
    return request;
  };
  const commit = IDBTransaction.prototype.commit;
  IDBTransaction.prototype.commit = function () { if (!window.full) commit.call(this); };
}"""
# The transaction that would follow the tap never begins, so only the journals can have the move.
LAST_TAP = """() => {
  dothall.database.update = () => {};
  document.querySelector("[data-point=c3]").dispatchEvent(new MouseEvent("click", {bubbles: true}));
}"""


@pytest.fixture
def released_site(tmp_path):
    """A server with the rooms that were made on the second release."""
    with contextlib.closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database, database:
        restore_rooms(database)
    with contextlib.closing(Server(tmp_path)) as server:
        yield server.address


def another_tab(child):
    tab = Child(child.page.context.new_page(), child.site)
    tab.page.bring_to_front()  # a tab behind another draws one frame a second
    return tab


def test_a_class_made_on_the_release_moves_to_a_new_browser_whole(new_child, released_site):
    old, new = new_child(), new_child()
    old.site = new.site = released_site
    old.put_in_local_storage(SECOND["teacher"]).open("?screen=teachers")
    expect(old.page.locator(".prompt")).to_contain_text("2 classes, 2 lessons, 2 reports")
    copy = old.download("Save a copy")
    expect(old.page.locator(".prompt")).to_have_count(0)

    opened = new.open("?screen=teachers").do("backup").open_file(copy)
    expect(opened).to_contain_text("Added: 2 classes, 2 lessons, 2 reports.")
    new.page.evaluate("localStorage.clear()")  # as Moodle does at each login
    new.open("?screen=report&lesson=longer")
    handed_in = [name for name in CLASS["pupils"] if name in MADE["reports"][0]["rows"]]
    expect(new.page.locator("[data-pupil]:has(td button) th b")).to_have_text(handed_in)
    new.do("add-hand-ins")
    expect(new.page.locator(".pupils")).to_contain_text("Yusuf Çelik You removed it")
    new.open("?screen=lessons")
    expect(new.page.get_by_role("button", name="Teach: Half-term")).to_have_count(2)
    new.do("my-classes").press(f"Open {CLASS['room']}", "Pupils and cards")
    expect(new.page.locator(".tiles b")).to_have_text(CLASS["pupils"])
    new.press("Back", "Report")
    expect(new.page.locator("[data-pupil]").first).to_contain_text(CLASS["homework"]["progress"])


def test_a_childs_work_from_the_release_moves_to_a_new_tablet_whole(new_child):
    old = new_child().put_in_local_storage(SECOND["tablet"]).open()
    old.press("Fish, 2 stars")
    old.sees(FISH["on-the-board"])
    file, new = old.download("Settings", "Export"), new_child().open("?screen=more")
    added = "Added: 2 stars, 4 games, work on 1 lesson, 2 pit games, 1 map."
    expect(new.open_file(file)).to_contain_text(added)
    new.open().sees(FISH["on-the-board"])
    new.open("?screen=hand-in&lesson=longer")
    expect(new.page.locator(".intro")).to_contain_text(FISH["lesson"]["alias"])
    expect(new.page.locator(".intro")).to_contain_text(FISH["lesson"]["line"])
    expect(new.open("?pit=map").page.locator("textarea.map")).to_have_value(FISH["map"])


def test_what_an_old_tab_writes_arrives_while_the_page_is_open(child):
    child.open("?screen=who")
    another_tab(child).put_in_local_storage(SECOND["tablet"])
    expect(child.button("Bee, 1 star")).to_be_visible()


@pytest.mark.parametrize("end", ["closed", "killed", "killed, and localStorage cleared"])
def test_a_move_made_just_before_the_tab_ends_is_there_afterwards(child, end):
    doomed = another_tab(child).open("#ariadne:5x5")
    doomed.page.evaluate(LAST_TAP)
    if end == "closed":
        doomed.page.close()
    else:
        with doomed.page.expect_event("crash"), contextlib.suppress(Error):
            doomed.page.goto("chrome://kill")
    if "cleared" in end:
        child.put_in_local_storage({}).page.evaluate("localStorage.clear()")
    child.page.bring_to_front()
    child.open().sees("ariadne:5x5:c3")


def test_two_tabs_keep_each_others_work_and_a_full_disk_loses_none(child):
    child.page.add_init_script(FULL_DISK)
    # A tab that started later would store the first one's journal, and no file would be offered.
    other = another_tab(child).open("#solitaire:2x2")
    child.page.bring_to_front()
    child.open("#string:2x2").page.evaluate("window.full = true")
    child.tap("a1", "a2", "b1")
    expect(child.button("Save a file")).to_be_visible()
    other.page.bring_to_front()
    other.tap("a1-a2", "a2-b2", "b2-b1")
    child.page.bring_to_front()
    assert "best/string:2x2" in child.download("Save a file").read_text()
    child.page.evaluate("window.full = false")
    child.press("New game")
    assert child.records("/marks.1/") == [{"best/string:2x2": 2, "best/solitaire:2x2": 1}]
    expect(child.page.get_by_role("alert")).to_be_empty()


def test_with_local_storage_full_everything_is_still_stored(child):
    child.put_in_local_storage({}).page.evaluate("""() => {
      for (let size = 1 << 23, n = 0; size; n++) {
        try { localStorage["junk" + n] = "x".repeat(size); } catch { size >>= 1; }
      }
    }""")
    child.open("#ariadne:6x6").tap("c3")
    expect(child.page.get_by_role("alert")).to_be_empty()
    child.open().sees("ariadne:6x6:c3")
