"""Plain hosts, no network, updates, and start-ups that fail."""

import contextlib
import shutil
import time

import pytest
from playwright.sync_api import expect

from dothall_host.builder.installable import service_worker
from dothall_host.static_site import SITE, copy_site
from e2e.launch import PlainHost, hosting


@pytest.fixture
def host(tmp_path):
    """A static host with the site under a sub-path, no compression, and a wrong type for .wasm."""
    copy_site(tmp_path / "maths/dots")

    class Host(PlainHost):
        asked = []  # noqa: RUF012
        folder = tmp_path / "maths/dots"
        down = False
        send_wasm = None

        def guess_type(self, path):
            return (
                "text/plain" if str(path).endswith((".wasm", ".mjs")) else super().guess_type(path)
            )

        def do_GET(self):
            self.asked.append(self.path)
            if not self.down:
                super().do_GET()

        def copyfile(self, source, output):
            with contextlib.suppress(OSError):
                special = "/python." in self.path and Host.send_wasm
                (special or shutil.copyfileobj)(source, output)

    with hosting(tmp_path, Host) as address:
        Host.address = address + "maths/dots/"
        yield Host


def install(child, host):
    child.site = host.address
    child.open("#ariadne:7x7:d4")
    expect(child.page.get_by_text("Ready offline")).to_be_visible(timeout=60_000)
    child.page.wait_for_function("() => navigator.serviceWorker.controller")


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
    child.do("back", "games", "map=ariadne", "lab", "lab-link").is_on("lab-link")
    child.do("back", "back", "practice").is_on("practice")
    child.do("back", "back", "who", "move-out").is_on("move-out")
    assert [path for path in host.asked if not path.endswith("/worker.js")] == []
    child.errors[:] = [error for error in child.errors if "fetching the script" not in error]


def test_an_update_leaves_a_game_alone_and_fetches_only_what_changed(new_child, host):
    child = new_child(service_workers="allow")
    install(child, host)
    old = next(host.folder.glob("static/search.*.wasm"))
    page = (host.folder / "index.html").read_text().replace(old.name, "search.new.wasm")
    old.rename(old.with_name("search.new.wasm"))
    (host.folder / "index.html").write_text(page.replace("<title>", "<title>New "))
    paths = (path for path in host.folder.rglob("*.*") if path.suffix not in (".br", ".gz"))
    files = {
        str(p.relative_to(host.folder)): p.read_bytes() for p in paths if p.name != "worker.js"
    }
    (host.folder / "worker.js").write_bytes(service_worker("New Dot Hall", files))
    time.sleep(1)  # the host dates its files to the second
    (host.folder / "worker.js").touch()
    (host.folder / "index.html").touch()
    host.asked.clear()
    child.page.evaluate("""async () => {
      const changed = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
      await (await navigator.serviceWorker.ready).update();
      await changed;
    }""")
    assert [path for path in host.asked if "/static/" in path] == [
        "/maths/dots/static/search.new.wasm"
    ]
    child.press("Hint")  # the open page still gets its own build's file, which the host has lost
    expect(child.line).to_contain_text("There is a win")
    assert child.page.title() == "Dot Hall"
    child.reload()
    assert (child.page.title(), child.code) == ("New Dot Hall", "ariadne:7x7:d4")


def cut_off(source, output):
    output.write(source.read(100_000))


def stall(source, output):
    cut_off(source, output)
    time.sleep(30)


@pytest.mark.parametrize(
    "fault",
    ["missing", "short", cut_off, stall, "no WebAssembly"],
    ids=["missing", "short", "cut-off", "stall", "no-wasm"],
)
def test_a_failed_start_says_why_and_offers_a_retry_and_a_sheet(child, host, fault):
    library = next(host.folder.glob("static/stdlib.*.wasm"))
    if fault == "missing":
        library.unlink()
    elif fault == "short":
        library.write_bytes(library.read_bytes()[:5000])
    elif callable(fault):
        host.send_wasm = fault
    else:
        child.page.add_init_script("if (!sessionStorage.mended) delete window.WebAssembly")
    child.page.goto(host.address)
    child.page.wait_for_selector("html[data-failed]", state="attached", timeout=60_000)
    expect(child.page.locator("#loading")).to_contain_text(
        "WebAssembly" if fault == "no WebAssembly" else "did not arrive"
    )
    sheet = child.page.get_by_role("link", name="blank sheet").evaluate("link => link.href")
    assert child.page.request.get(sheet).body().startswith(b"%PDF")

    host.send_wasm = None
    shutil.copy(SITE / "static" / library.name, library)
    child.page.evaluate("sessionStorage.mended = true")
    child.press("Try again")
    child.ready()
    child.errors.clear()


def test_a_slow_download_that_is_still_moving_is_left_to_finish(child, host):
    def trickle(source, output):
        for _ in range(12):
            output.write(source.read(5000))
            time.sleep(2)
        shutil.copyfileobj(source, output)

    host.send_wasm = trickle
    child.page.goto(host.address)
    child.page.wait_for_selector(
        "html[data-ready], html[data-failed]", state="attached", timeout=90_000
    )
    assert child.page.locator("html").get_attribute("data-failed") is None


def test_a_sandbox_on_a_host_with_no_cors_header_says_so(child, host, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" src="{host.address}"></iframe>'
    (tmp_path / "lesson.html").write_text(frame)
    child.page.goto(host.address + "../../lesson.html")
    expect(child.page.frames[1].locator("[data-failed] #loading")).to_contain_text("CORS")
    child.page.goto("about:blank")
    child.errors.clear()
