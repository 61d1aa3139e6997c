"""A page that cannot have a WebSocket loses nothing by it."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest
import uvicorn

from dothall_host.cli import main
from dothall_host.rooms.limits import LARGEST_PACKET

SEPARATOR = "\x1e"
PING = "2"
CADDYSALIVE_SECONDS = 120


class Poller:
    """Engine.IO's long polling, by hand, since the Python client has a limit of its own."""

    def __init__(self, server):
        self._address = server.address + "socket.io/?EIO=4&transport=polling"
        self._address += "&sid=" + json.loads(self.receive()[0][1:])["sid"]
        self.send(["40"])
        self.receive()

    def send(self, packets):
        urlopen(self._address, SEPARATOR.join(packets).encode()).close()

    def receive(self):
        with urlopen(self._address) as response:
            return response.read().decode().split(SEPARATOR)


def look(number):
    return f'42{number}["ask",{{"do":"look"}}]'


@pytest.mark.slow
@pytest.mark.parametrize("backlog", [17, LARGEST_PACKET // len(look(9999) + SEPARATOR)])
def test_every_command_in_a_backlog_is_answered(start, backlog):
    page, answered = Poller(start()), []
    page.send([look(number) for number in range(backlog)])
    page.send([look(backlog)])
    while backlog not in answered:
        answered += [int(one[2:].partition("[")[0]) for one in page.receive() if one != PING]
    assert sorted(answered) == list(range(backlog + 1))


@pytest.mark.slow
def test_a_page_that_hangs_up_is_left_with_no_request_open(start):
    """Otherwise its poll would end only when the server gave up on it, with an error."""
    page = Poller(start())
    with ThreadPoolExecutor() as pool:
        polling = pool.submit(page.receive)
        time.sleep(2)  # for the poll to be waiting
        page.send(["41", "1"])
        assert polling.result() == [""]


def test_the_proxy_closes_an_idle_connection_before_the_server_does(monkeypatch, tmp_path):
    """Otherwise it may send a POST down one that is closing, and it does not send a POST twice."""
    settings = []
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, _: settings.append(server.config))
    assert main(["serve", "--port", "0", "--data", str(tmp_path)]) == 0
    assert settings[0].timeout_keep_alive > CADDYSALIVE_SECONDS
