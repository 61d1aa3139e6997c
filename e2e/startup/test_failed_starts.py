"""Filters, sign-in pages, broken downloads and old browsers."""

import contextlib
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from dothall_host.static_site import SITE
from e2e.support.launch import launch_chromium
from tests.print.test_sheets import Printed


def failure(child, address):
    child.page.goto(address)
    child.page.wait_for_selector("html[data-failed]", state="attached", timeout=60_000)
    return child.page.locator("#loading")


def forgive(child):
    child.page.goto("about:blank")
    child.errors.clear()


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
    expect(failure(child, host.address)).to_contain_text(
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
    forgive(child)


PAGE = b"<!doctype html><title>School</title>"
FILTERS = {
    "refusal": (lambda r: r.answer(403, PAGE, Content_Type="text/html"), "blocked", "HTTP 403"),
    "dropped": (lambda r: True, "blocked", "no answer"),
    "emptied": (lambda r: r.answer(200), "blocked", "HTTP 200, 0 /"),
    "sign-in": (lambda r: r.answer(200, PAGE, Content_Type="text/html"), "sign in", "text/html"),
    "mistyped": (
        lambda r: r.answer(200, PAGE, Content_Type="application/wasm"),
        "sign in",
        "<html>",
    ),
    "redirect": (
        lambda r: r.answer(302, Location=f"http://127.0.0.1:{r.server.server_port}/"),
        "sign in",
        "HTTP 3xx",
    ),
}


@pytest.mark.parametrize(
    ("kind", "file"),
    [*zip(FILTERS, ("page", "memory", "stdlib", "runtime", "python", "pyscript"), strict=True)],
)
def test_a_filter_is_named_with_a_line_for_the_it_staff(child, host, kind, file):
    answer, said, detail = FILTERS[kind]
    host.filter = lambda request: f"/static/{file}." in request.path and answer(request)
    expect(failure(child, host.address).get_by_role("status")).to_contain_text(said)
    line = child.page.get_by_label("IT staff").input_value()
    assert [part for part in (f"{host.address} ", f"/{file}.", detail) if part not in line] == []
    forgive(child)


@pytest.mark.parametrize(
    ("blocked", "address"), [("**/page.*.wasm", ""), ("**/socket.io/**", "&room=new#snake:4x4")]
)
def test_the_line_for_the_it_staff_is_all_in_their_language(child, blocked, address):
    child.page.route(blocked, lambda route: route.abort())
    child.page.goto(f"{child.site}?lang=es{address}")
    line = child.page.get_by_role("textbox", name="informática")
    expect(line).to_have_value(re.compile(r"^Por favor.* no respondió\.$"), timeout=90_000)
    forgive(child)


def test_with_the_wifi_down_no_filter_is_blamed(child, host):
    host.filter = lambda request: not request.path.endswith("/")
    expect(failure(child, host.address).get_by_role("status")).to_contain_text("Check the Wi-Fi")
    expect(child.page.get_by_label("IT staff")).to_be_hidden()
    forgive(child)


def test_what_is_blocked_later_is_named_too_and_comes_once_it_is_allowed(child, site):
    blocked = "**/{search.*,rooms.*,socket.io/**}"
    child.page.route(blocked, lambda route: route.fulfill(status=403))
    child.open("?rival=strider").press("Hint")
    expect(child.page.get_by_role("alert")).to_contain_text("This network blocked")
    assert "/search." in child.page.get_by_role("textbox").input_value()
    child.open("?room=new#snake:4x4")
    expect(child.page.locator("#calling textarea")).to_contain_text("/rooms.")
    child.page.unroute(blocked)
    child.page.route("**/socket.io/**", lambda route: route.fulfill(status=403))
    expect(child.page.locator("#calling textarea")).to_contain_text("socket.io gave: HTTP 403")
    child.page.route("**/socket.io/**", lambda route: route.fulfill(body=PAGE))
    expect(child.page.locator("#calling")).to_contain_text("sign in")
    child.page.unroute("**/socket.io/**")
    child.sees("snake:4x4")
    forgive(child)


def test_an_ipad_on_ios_15_is_told_the_version_before_anything_is_downloaded(new_child, host):
    child = new_child(user_agent="Mozilla/5.0 (iPad; CPU OS 15_8 like Mac OS X) Safari/604.1")
    child.page.add_init_script("""window.Function = new Proxy(Function, {
      construct(real, [source]) {
        if (/static\\s*{/.test(source)) throw new SyntaxError("Unexpected token '{'");
        return new real(source);
      },
    });""")
    expect(failure(child, host.address)).to_contain_text("iOS 16.4")
    assert [path for path in host.asked if path.endswith((".js", ".wasm"))] == []


@pytest.mark.parametrize(
    ("locale", "stored", "retry", "title", "width"),
    [
        ("en-US", {}, "Try again", "Ariadne", 612),
        ("es-MX", {"device/visitors.1": {"all": [1, {"paper": "a4"}]}}, "Otra vez", "Ariadna", 595),
        (
            "en-CA",
            {
                "device/visitors.1": {"all": [1, {"ids": ["", "0123abcd"], "last": "0123abcd"}]},
                "learner-0123abcd/first-screen.1": {"learner": [1, {"lang": "fr"}]},
            },
            "Réessayer",
            "Ariane",
            612,
        ),
    ],
)
def test_a_failure_and_its_sheet_follow_the_language_and_paper(
    new_child, site, tmp_path, locale, stored, retry, title, width
):
    child = new_child(locale=locale)
    child.page.add_init_script("delete window.WebAssembly")
    child.page.goto(site)
    child.page.evaluate(
        "all => all.forEach(([k, v]) => localStorage[`dothall.local/${k}/`] = JSON.stringify(v))",
        [[*pair] for pair in stored.items()],
    )
    expect(failure(child, site + "?").get_by_role("button")).to_have_text(retry)
    sheet = child.page.request.get(child.page.get_by_role("link").evaluate("a => a.href")).body()
    (tmp_path / "sheet.pdf").write_bytes(sheet)
    assert title in Printed(tmp_path / "sheet.pdf").texts[0]
    sides = re.search(rb"/MediaBox \[0 0 ([^]]+)", sheet)[1].split()
    assert round(min(map(float, sides))) == width


def test_it_starts_on_plain_http_where_shared_memory_is_allowed(new_child, playwright, site):
    flags = "--enable-features=SharedArrayBuffer", "--host-resolver-rules=MAP school.test 127.0.0.1"
    with contextlib.closing(launch_chromium(playwright, *flags, "--no-proxy-server")) as browser:
        child = new_child(browser)
        child.site = site.replace("127.0.0.1", "school.test")
        child.open("#ariadne:5x5").tap("c3")
        child.sees("ariadne:5x5:c3")
        assert child.page.evaluate("[isSecureContext, typeof SharedArrayBuffer]") == [
            False,
            "function",
        ]
