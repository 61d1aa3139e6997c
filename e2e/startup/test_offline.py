"""No network, updates, and what is fetched in the background."""

import itertools
import json
import re
import threading
import time

import pytest
from playwright.sync_api import expect

from dothall_host.builder.installable import service_worker
from dothall_host.builder.wasm import module_of_files
from dothall_page.archives import WHEN_A_FILE_IS_OPENED

# The next page to load does not reach its worker until `ask` is called.
SLOW_TO_ASK = """
  if (sessionStorage.slowToAsk) {
    delete sessionStorage.slowToAsk;
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (...message) {
      window.ask = () => {
        ServiceWorker.prototype.postMessage = post;
        navigator.serviceWorker.controller.postMessage(...message);
      };
    };
  }
"""
LOOK_FOR_A_WORKER = """async () => {
  window.ours = await navigator.serviceWorker.ready;
  await ours.update();
}"""


def install(child, host):
    child.be_patient()
    child.site = host.address
    child.open("#ariadne:7x7:d4").keep_offline()
    expect(child.page.get_by_text("Ready offline")).to_be_visible()


def test_after_one_visit_everything_works_with_no_network(new_child, host):
    child = new_child(service_workers="allow")
    install(child, host)
    session = child.page.context.new_cdp_session(child.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    session.send("Network.clearBrowserCache")
    host.down, host.asked[:] = True, []
    child.reload()
    child.press("Hint")
    expect(child.line).to_contain_text("There is a win")
    with child.page.expect_download():
        child.press("Print", "Download PDF")
    child.do("back", "games", "lab", "lab-link").is_on("lab-link")
    child.do("back", "back", "practice").is_on("practice")
    child.do("back", "who", "move-out").is_on("move-out")
    assert [path for path in host.asked if not path.endswith(("/worker.js", "/dots/"))] == []
    child.forgive_errors("fetching the script")


def as_build(page, name):
    old_name = re.search(r"<!-- dothall (\w+)", page)[1]
    return page.replace(old_name, name).replace("<title>", "<title>New ")


def publish_update(host, *archives):
    """A build with a new title, in which these archives have changed."""
    page = (host.folder / "index.html").read_text()
    for name in archives:
        old = next(host.folder.glob(f"static/{name}.*.wasm"))
        content = old.read_bytes() + module_of_files({f"{name}.note": b"new"})[8:]
        old.with_name(f"{name}.new.wasm").write_bytes(content)
        page = page.replace(
            f'{old.name}","size":{old.stat().st_size}', f'{name}.new.wasm","size":{len(content)}'
        )
        old.unlink()
    page = as_build(page, "new")
    paths = (path for path in host.folder.rglob("*.*") if path.suffix not in (".br", ".gz"))
    files = {
        str(p.relative_to(host.folder)): p.read_bytes() for p in paths if p.name != "worker.js"
    }
    optional = [
        path for path in files if re.sub(r".*/|\.\w+(?=\.)", "", path) in WHEN_A_FILE_IS_OPENED
    ]
    time.sleep(1)  # the host dates its files to the second
    (host.folder / "index.html").write_text(page)
    (host.folder / "worker.js").write_bytes(service_worker("new", files, optional))
    host.asked.clear()


def test_the_next_visit_gets_an_update_and_an_open_game_keeps_its_own_files(new_child, host):
    child = new_child(service_workers="allow")
    install(child, host)
    publish_update(host, "search", "page")
    later = type(child)(child.page.context.new_page(), host.address).open("#ariadne:7x7:d4")
    assert later.page.title() == "New Dot Hall"
    assert not later.page.evaluate("dothall.snapshots.resumed")
    later.press("Hint")
    expect(later.line).to_contain_text("There is a win")
    fetched = {path.rpartition("/")[2] for path in host.asked if "/static/" in path}
    assert (fetched, later.errors) == ({"search.new.wasm", "page.new.wasm"}, [])
    child.page.bring_to_front()
    child.press("Hint")  # the host has lost that build's file
    expect(child.line).to_contain_text("There is a win")
    assert child.page.title() == "Dot Hall"


@pytest.mark.parametrize("slow", ["/dots/", "page.new.wasm"], ids=["page", "archive"])
def test_an_update_that_is_slow_to_come_waits_for_the_visit_after(new_child, host, slow):
    child, released = new_child(service_workers="allow"), threading.Event()
    install(child, host)
    publish_update(host, "page")
    host.filter = lambda request: request.path.endswith(slow) and not released.wait(100)
    child.page.evaluate("sessionStorage.hurry = 1")
    child.reload()
    assert (child.page.title(), child.code) == ("Dot Hall", "ariadne:7x7:d4")
    child.page.evaluate("delete sessionStorage.hurry")
    released.set()
    child.reload()
    assert (child.page.title(), child.code) == ("New Dot Hall", "ariadne:7x7:d4")


def test_a_new_worker_takes_over_only_once_a_page_of_its_build_has_started(new_child, host):
    """A request can hang or fail if the worker is replaced while a page is loading."""
    child = new_child(service_workers="allow")
    install(child, host)
    child.reload()
    publish_update(host, "page")
    child.page.evaluate(LOOK_FOR_A_WORKER)
    child.page.wait_for_function("() => !ours.installing")
    child.page.wait_for_timeout(1000)
    assert child.page.evaluate("ours.waiting?.state") == "installed"
    child.page.add_init_script("""
      navigator.serviceWorker.addEventListener("controllerchange", () => {
        sessionStorage.replaced ??= document.querySelector("[data-ready]") ? "after" : "before";
      });
    """)
    child.reload()
    assert child.page.title() == "New Dot Hall"
    assert child.page.wait_for_function("() => sessionStorage.replaced").json_value() == "after"


def test_half_an_update_does_not_spoil_a_copy_that_is_ready_offline(new_child, host):
    child, gate = new_child(service_workers="allow"), threading.Event()
    install(child, host)
    publish_update(host, "page", "search")

    def hold(request):
        if request.path.endswith("page.new.wasm"):
            gate.wait(100)
        return request.path.endswith("search.new.wasm") and request.answer(503, b"")

    host.filter = hold
    child.page.evaluate("sessionStorage.hurry = 1")
    child.reload()
    expect(child.page.get_by_text("Ready offline")).to_be_visible()
    gate.set()
    child.page.wait_for_timeout(2000)
    host.down = True
    child.reload()
    child.press("Hint")
    expect(child.line).to_contain_text("There is a win")
    child.forgive_errors("fetching the script")


def test_an_old_page_is_replaced_though_the_update_came_before_it_asked(new_child, host):
    child = new_child(service_workers="allow")
    install(child, host)
    child.page.add_init_script(SLOW_TO_ASK)
    child.page.evaluate("sessionStorage.slowToAsk = 1")
    child.page.reload()
    publish_update(host, "page")
    other_tab = type(child)(child.page.context.new_page(), host.address).open()
    assert (other_tab.page.title(), child.page.title()) == ("New Dot Hall", "Dot Hall")
    other_tab.page.close()
    child.page.evaluate("ask()")
    expect(child.page).to_have_title("New Dot Hall")
    child.ready().sees("ariadne:7x7:d4")


def test_a_page_asks_again_when_its_worker_is_replaced_before_answering(new_child, host):
    child = new_child(service_workers="allow")
    install(child, host)
    child.page.add_init_script(SLOW_TO_ASK)
    child.page.evaluate("sessionStorage.slowToAsk = 1")
    child.page.reload()
    child.page.evaluate("window.ask = null")
    publish_update(host, "page")
    other_tab = type(child)(child.page.context.new_page(), host.address).open()
    other_tab.page.evaluate(LOOK_FOR_A_WORKER)
    child.page.wait_for_function("() => window.ask", timeout=20_000, polling=100)
    child.page.evaluate("ask()")
    expect(child.page).to_have_title("New Dot Hall")


def test_a_host_that_never_gives_the_same_build_twice_gets_one_reload(new_child, host):
    """Servers behind one address can disagree, half-way through an update."""
    child, builds = new_child(service_workers="allow"), itertools.count()
    install(child, host)
    page = (host.folder / "index.html").read_text()

    def another_build(request):
        other = as_build(page, f"other{next(builds)}").encode()
        return request.answer(200, other, Content_Type="text/html")

    host.filter = lambda request: request.path.endswith("/dots/") and another_build(request)
    child.page.reload(wait_until="commit")
    child.page.wait_for_selector("html[data-ready]", state="attached", timeout=30_000)
    assert (child.page.title(), next(builds)) == ("New Dot Hall", 1)


def test_a_tap_outlasts_the_update_and_ready_offline_waits_for_all_of_it(new_child, host):
    child = new_child(service_workers="allow")
    install(child, host)
    child.tap("a1")
    publish_update(host, "search", "page")
    gates = {"page.new.wasm": threading.Event(), "search.new.wasm": threading.Event()}

    def hold(request):
        if gate := gates.get(request.path.rpartition("/")[2]):
            gate.wait(100)

    host.filter = hold
    child.page.reload()
    child.tap("d5")
    gates["page.new.wasm"].set()
    expect(child.page).to_have_title("New Dot Hall")
    child.ready().sees("ariadne:7x7:d4,a1,d5")
    child.page.wait_for_timeout(1000)
    expect(child.page.get_by_text("Ready offline")).to_be_hidden()
    gates["search.new.wasm"].set()
    expect(child.page.get_by_text("Ready offline")).to_be_visible()


def test_a_build_that_is_withdrawn_does_not_come_back_offline(new_child, host):
    child = new_child(service_workers="allow")
    install(child, host)
    first = {name: (host.folder / name).read_bytes() for name in ("index.html", "worker.js")}
    # It is open throughout, so that nothing is tidied away.
    watcher = child.page.context.new_page()
    watcher.goto(host.address + "manifest.json")

    def replace_the_worker():
        child.reload()
        watcher.evaluate(LOOK_FOR_A_WORKER)
        watcher.wait_for_function(
            """() => {
          const { controller } = navigator.serviceWorker;
          return controller !== last && controller.state === "activated";
        }""",
            polling=100,
        )

    remember = "void (window.last = navigator.serviceWorker.controller)"
    watcher.evaluate(remember)
    publish_update(host)
    replace_the_worker()
    assert child.page.title() == "New Dot Hall"
    watcher.evaluate(remember)
    time.sleep(1)
    for name, content in first.items():
        (host.folder / name).write_bytes(content)
    replace_the_worker()
    host.down = True
    child.reload()
    assert child.page.title() == "Dot Hall"
    child.forgive_errors("fetching the script")


def test_a_sign_in_page_is_not_taken_for_an_update(new_child, host):
    child = new_child(service_workers="allow")
    install(child, host)
    host.filter = lambda request: request.answer(200, b"<h1>Sign in", Content_Type="text/html")
    for _ in range(2):
        child.reload()
        child.sees("ariadne:7x7:d4")
    child.forgive_errors("MIME type")


def test_after_a_slow_download_the_rest_waits_for_the_other_tablets(new_child, host):
    child = new_child(service_workers="allow")
    host.filter = lambda request: "/python." in request.path and time.sleep(1.1)
    child.page.add_init_script("""
      const real = setTimeout;
      window.setTimeout = (then, wait, ...rest) =>
        wait === 30_000 ? (window.skipTheWait = then) : real(then, wait, ...rest);
    """)
    child.site = host.address
    child.open().page.wait_for_timeout(2000)
    assert not [path for path in host.asked if re.search("worker|search", path)]
    child.page.evaluate("skipTheWait()")
    child.page.wait_for_selector("html[data-offline]", state="attached")


@pytest.mark.parametrize("granted", [True, False])
def test_it_asks_for_lasting_storage_and_otherwise_points_to_the_home_screen(child, granted):
    child.page.add_init_script(
        f"navigator.storage.persist = async () => (window.asked = true, {json.dumps(granted)})"
    )
    for screen in "more", "my-classes":
        child.open(f"?screen={screen}").is_on(screen)
        expect(child.page.get_by_text("Add to Home Screen")).to_be_visible(visible=not granted)
    assert child.page.evaluate("window.asked")
