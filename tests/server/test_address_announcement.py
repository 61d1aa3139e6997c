"""What the server says about who can reach it."""

import contextlib
import re
import socket
import subprocess
from ipaddress import ip_address

import ifaddr
import pytest

from dothall_host import announcement
from dothall_host.announcement import announce
from dothall_host.cli import main
from dothall_host.errors import CommandError
from dothall_host.server import listen


def adapter(name, *ips):
    return ifaddr.Adapter(
        name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name) for ip in ips]
    )


LOOPBACK = adapter("lo", "127.0.0.1", "10.255.255.254", "::1")
LAPTOP = [
    LOOPBACK,
    adapter("docker0", "172.17.0.1"),
    adapter("eth0", "169.254.3.3"),
    adapter("wlan0", "2001:db8::20", "fe80::1", "192.168.1.20"),
]


class Listening:
    """A listener that is not open to any network."""

    def __init__(self, host, v6_only=False):
        self.family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.getsockname, self.getsockopt = lambda: (host, 8000), lambda *_: v6_only


@pytest.fixture
def said(monkeypatch, capsys):
    def run(listener, adapters=LAPTOP):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        announce(listener)
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("listener", "hosts"),
    [
        (Listening("0.0.0.0"), ["192.168.1.20", "172.17.0.1"]),
        (Listening("::"), ["192.168.1.20", "[2001:db8::20]", "172.17.0.1"]),
        (Listening("::", v6_only=True), ["[2001:db8::20]"]),
        (Listening("172.17.0.1"), ["172.17.0.1"]),
    ],
)
def test_it_lists_each_address_that_it_serves_the_likeliest_first(said, listener, hosts):
    assert re.findall(r"http://(\S+):8000/", said(listener)) == hosts


def test_it_says_when_no_tablet_can_reach_it(said):
    assert "add: --host 0.0.0.0" in said(Listening("127.0.0.1"))
    assert "on no network" in said(Listening("0.0.0.0"), [LOOPBACK])


@pytest.mark.parametrize(("mode", "warned"), [(b"nat\n", True), (b"mirrored\n", False)])
def test_wsl_2_needs_mirrored_networking(said, monkeypatch, mode, warned):
    monkeypatch.setattr(announcement.platform, "release", lambda: "6.6.87-microsoft-standard-WSL2")
    monkeypatch.setattr(
        subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], 0, mode)
    )
    assert ("networkingMode=mirrored" in said(Listening("0.0.0.0"))) == warned


def test_on_every_ipv6_address_it_serves_what_it_announces_or_says_that_it_cannot(said):
    with contextlib.ExitStack() as stack:
        try:
            listener = stack.enter_context(listen("::", 0))
        except CommandError as error:
            assert (socket.has_dualstack_ipv6(), "Try another" in str(error)) == (False, True)  # noqa: PT017
        else:
            host, port = re.search(
                r"http://\[?(\S+?)\]?:(\d+)/", said(listener, [LOOPBACK])
            ).groups()
            assert ip_address(host).is_loopback
            socket.create_connection((host, int(port))).close()


@pytest.mark.parametrize(
    ("rooms", "warning"),
    [
        ("http://rooms.example.org/", "will block"),
        ("https://localhost:8443/", "only this"),
        ("https://rooms.example.org/", ""),
    ],
)
def test_a_build_warns_of_a_room_server_that_tablets_cannot_use(tmp_path, capsys, rooms, warning):
    assert main(["build", str(tmp_path), "--rooms", rooms]) == 0
    warned = capsys.readouterr().err
    assert (warning in warned, bool(warned)) == (True, bool(warning))
