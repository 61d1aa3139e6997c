"""The files in deploy/, as they are."""

import json
import re
import subprocess
from collections import Counter
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from dothall_host.cli import main
from e2e.classes.test_rooms import forgive_lost_connections, invite_of
from hosts.deployment import INSTALLED, OURS, UNIT


class Traffic:
    """Which process a child is talking to, and whether by WebSocket."""

    def __init__(self, child):
        self.port, self.frames = None, 0
        child.page.on("request", lambda request: self._note(request.url))
        child.page.on("websocket", lambda socket: socket.on("framereceived", self._count))

    def _note(self, url):
        if found := re.search(r"sid=(\d+)\.", url):
            self.port = int(found[1])

    def _count(self, _):
        self.frames += 1


def test_systemd_accepts_the_unit(tmp_path):
    (tmp_path / UNIT.name).write_text(UNIT.read_text().replace(INSTALLED, OURS))
    verify = ["systemd-analyze", "verify", tmp_path / "dothall@8001.service"]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert (done.returncode, "dothall@" in done.stderr) == (0, False)


def test_with_nothing_set_caddy_listens_once_on_every_address():
    """The other tests keep it to loopback. It cannot start with two wildcards on one port."""
    adapt = ["caddy", "adapt", "--config", UNIT.with_name("Caddyfile")]
    servers = json.loads(subprocess.check_output(adapt))["apps"]["http"]["servers"]
    assert [server["listen"] for server in servers.values()] == [[":443"]]


def test_one_schools_address_is_spread_over_both_processes(deployed):
    opened = (deployed.get("socket.io/?EIO=4&transport=polling") for _ in range(60))
    ports = Counter(json.loads(answer[1:])["sid"][:4] for answer in opened)
    assert min(ports["8001"], ports["8002"]) > 10
    assert f'href="{deployed.address}oembed?' in deployed.get("")


def test_a_game_crosses_processes_and_outlives_one_and_no_log_has_its_code(
    deployed, trusting, new_child
):
    one, two = new_child(trusting), new_child(trusting)
    by_socket, by_polling = Traffic(one), Traffic(two)
    two.page.add_init_script("delete window.WebSocket")
    one.site, two.site = deployed.address, ""
    link = invite_of(one.open("?room=new#ariadne:5x5"))
    expect(two.open(link).line).to_contain_text("turn")
    while by_polling.port == by_socket.port:
        two.reload()
        expect(two.line).to_contain_text("turn")
    one.tap("b3")
    two.sees("ariadne:5x5:b3")
    two.tap("c1")
    one.sees("ariadne:5x5:b3,c1")
    assert (by_socket.frames > 2, by_polling.frames) == (True, 0)
    assert one.page.context.cookies() == []

    deployed.kill(by_polling.port)
    one.tap("a4")
    two.sees("ariadne:5x5:b3,c1,a4")
    assert by_polling.port == by_socket.port

    deployed.kill(by_socket.port)
    with pytest.raises(HTTPError, match=r"50[23]"):
        deployed.get(link.removeprefix(deployed.address))
    log = (deployed.folder / "log").read_text()
    assert ('"level":"error"' in log, link[-6:] in log, "sid=" in log) == (True, False, False)
    forgive_lost_connections(one, two)


def test_after_one_visit_it_plays_with_the_server_gone(deployed, trusting, new_child, tmp_path):
    child = new_child(trusting, service_workers="allow")
    child.site = deployed.address
    child.open("#ariadne:5x5")
    expect(child.page.get_by_text("Ready offline")).to_be_visible(timeout=60_000)
    child.page.wait_for_function("() => navigator.serviceWorker.controller")
    child.page.context.new_cdp_session(child.page).send("Network.clearBrowserCache")
    deployed.kill(8001)
    deployed.kill(8002)
    child.reload()
    child.tap("c3")
    child.sees("ariadne:5x5:c3")
    # The one file holds the readers of files, which the offline copy fetches only on first use.
    child.do("teachers", "files", "make-file")
    expect(child.page.get_by_text("Part of the game did not arrive")).to_be_visible()
    deployed.start(8001)
    deployed.start(8002)
    with child.page.expect_download(timeout=90_000) as file:
        child.press("Try again")
    child.forgive_errors("status of 502", "status of 503")
    file.value.save_as(tmp_path / "dothall.html")
    from_disk = new_child()
    from_disk.site = (tmp_path / "dothall.html").as_uri()
    from_disk.open("#ariadne:5x5").tap("b2")
    from_disk.sees("ariadne:5x5:b2")


def static_site(deployed, rooms):
    folder = deployed.folder
    assert main(["build", str(folder / "public"), "--rooms", rooms]) == 0
    (folder / "static.caddy").write_text(
        "{\n http_port {$DOTHALL_HTTP_PORT}\n default_bind 127.0.0.1\n skip_install_trust\n}\n"
        f"{{$DOTHALL_ADDRESS}} {{\n root * {folder}\n file_server\n}}\n"
    )
    return deployed.caddy(folder / "static.caddy") + "public/"


def test_a_static_site_plays_through_a_room_server_elsewhere(deployed, trusting, new_child):
    one, two = new_child(trusting), new_child(trusting)
    by_socket = Traffic(one)
    two.page.add_init_script("delete window.WebSocket")
    one.site, two.site = static_site(deployed, deployed.address), ""
    link = invite_of(one.open("?room=new#ariadne:5x5"))
    assert link.startswith(one.site)
    expect(two.open(link).line).to_contain_text("turn")
    one.tap("b3")
    two.sees("ariadne:5x5:b3")
    two.tap("c1")
    one.sees("ariadne:5x5:b3,c1")
    assert by_socket.frames > 2


def test_a_room_server_with_no_https_is_named_and_never_called(deployed, trusting, new_child):
    child, asked = new_child(trusting), []
    child.page.on("request", lambda request: asked.append(request.url))
    child.site = static_site(deployed, "http://rooms.invalid/")
    child.open("?screen=games").press("Open a class")
    expect(child.page.get_by_role("alert")).to_contain_text("has no HTTPS")
    assert not [url for url in asked if "rooms.invalid" in url]
