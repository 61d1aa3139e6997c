"""Later visits start from a snapshot of memory, and do without one that fails."""

import pytest
from playwright.sync_api import expect

from e2e.support.child import IN_SNAPSHOTS

SPOIL = f"""async (how) => {{
  const ask = {IN_SNAPSHOTS};
  const [kept] = await ask((store) => store.getAll());
  const bytes = new Uint8Array(await kept.blob.arrayBuffer());
  if (how === "flipped") bytes[5_000_000] ^= 1;
  kept.blob = new Blob([how === "cut" ? bytes.subarray(0, 1001) : bytes]);
  await ask((store) => store.put(how === "nonsense" ? "nonsense" : kept, "/"));
}}"""
FAIL_IF_RESUMED = """window.failIfResumed = () => {
  if (dothall.snapshots.resumed) throw new Error(localStorage.planted = "planted");
};"""
# As a browser would, in which a sound snapshot does not work.
FAULTS = {
    "in Pyodide": """const real = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...given) => (failIfResumed(), real(...given));""",
    "in the page": """const real = Element.prototype.setAttribute;
      Element.prototype.setAttribute = function (name, value) {
        if (name === "data-view") failIfResumed();
        real.call(this, name, value);
      };""",
}


def test_starts_from_one_snapshot_share_no_token_or_seed_and_can_do_everything(child):
    child.open().wait_for_snapshot()
    asked, seeds, tokens = [], set(), set()
    child.page.on("request", lambda request: asked.append(request.url))
    for _ in range(2):
        child.open("?screen=more").press("Reset", "Yes, remove them")
        child.open("?rival=strider#ariadne:6x6").tap("c3")
        assert child.resumed
        expect(child.board).not_to_have_attribute("data-code", "ariadne:6x6")
        child.open("?room=new#snake:4x4").sees("snake:4x4")
        seeds |= {game["seed"] for one in child.records("/game.1/") for _, game in one.values()}
        tokens |= {token for one in child.records("/seats.1/") for _, token in one.values()}
    assert (len(seeds), len(tokens)) == (2, 2)
    assert not [url for url in asked if "/stdlib." in url]
    with child.page.expect_download():
        child.open("?lang=fr&sheet=puzzles#ariadne:5x5").do("download")
    assert child.resumed


def test_a_damaged_snapshot_is_replaced(child):
    child.open("#ariadne:5x5:c3")
    for how in "flipped", "cut", "nonsense":
        child.wait_for_snapshot().page.evaluate(SPOIL, how)
        child.reload()
        assert (child.resumed, child.code) == (False, "ariadne:5x5:c3")
    child.wait_for_snapshot().reload()
    assert child.resumed


@pytest.mark.parametrize("fault", FAULTS)
def test_a_snapshot_that_fails_gives_way_to_a_plain_start_and_is_not_made_again(child, fault):
    child.open("#ariadne:5x5:c3").wait_for_snapshot()
    child.page.add_init_script(FAIL_IF_RESUMED + FAULTS[fault])
    child.reload()
    child.tap("b2")
    child.sees("ariadne:5x5:c3,b2")
    assert (child.resumed, child.page.evaluate("localStorage.planted")) == (False, "planted")
    child.page.wait_for_timeout(1500)
    child.errors.clear()
    child.page.evaluate("delete localStorage.planted")
    child.reload()
    assert (child.resumed, child.page.evaluate("localStorage.planted")) == (False, None)


def test_a_start_that_never_ended_is_not_tried_again(child):
    child.open().wait_for_snapshot()
    child.page.add_init_script("""const real = WebAssembly.instantiate;
      WebAssembly.instantiate = (...given) =>
        dothall.snapshots.resumed ? new Promise(() => localStorage.hung = 1) : real(...given);""")
    child.page.reload()
    child.page.wait_for_function("() => localStorage.hung")
    child.reload()
    assert not child.resumed


@pytest.mark.parametrize(
    "fault", ["{ throw new Error('denied'); }", "({})"], ids=["denied", "mute"]
)
def test_it_starts_where_indexeddb_does_not_work(child, fault):
    child.page.add_init_script(f"indexedDB.open = () => {fault}")
    child.open("#ariadne:5x5").tap("c3")
    child.sees("ariadne:5x5:c3")


def test_a_tablet_whose_local_storage_is_full_still_gets_a_snapshot(child):
    child.page.add_init_script("""for (let size = 1 << 23, n = 0; size; n++) {
      try { localStorage.setItem(`x${n}`, "x".repeat(size)); } catch { size >>= 1; }
    }""")
    child.open().wait_for_snapshot().reload()
    assert child.resumed
