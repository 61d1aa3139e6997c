"""Callers of the real server, and the servers that they call."""

import bisect
import json
import math
import secrets
import socket
import subprocess
import time
from urllib.error import HTTPError
from urllib.request import urlopen

import socketio


class Player:
    """It greets as the first release's page does, so it is pushed whole views."""

    def __init__(self, server, token=None):
        self.token, self.heard = token or secrets.token_hex(16), []
        self.socket = socketio.Client(reconnection=False, handle_sigint=False)
        self.socket.on("room", self._hear)
        self.socket.connect(server.address, transports=["websocket"], wait_timeout=20)

    def _hear(self, view):
        """The client gives each message a thread, so one can overtake another."""
        bisect.insort(self.heard, view, key=lambda one: one.get("revision", math.inf))

    def ask(self, do, timeout=20, **fields):
        return self.socket.call("ask", {"do": do, **fields}, timeout=timeout)

    def create(self, board, teacher=False):
        answer = self.ask("create", token=self.token, board=board, settings={}, teacher=teacher)
        return answer["room"]

    def join(self, room):
        return self.ask("join", token=self.token, room=room)

    @property
    def view(self):
        return self.ask("look")["view"]

    @property
    def table(self):
        return self.view["table"]

    def move(self, move):
        return self.ask("move", turn=self.table["turn"], move=move)

    def hears(self, holds):
        """Unasked."""
        eventually(lambda: self.heard and holds(self.heard[-1]))


def eventually(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def health(server):
    try:
        return json.load(urlopen(server.address + "health"))
    except HTTPError as error:
        with error:
            return error.code


class Redis:
    """It keeps its port and its data if it is killed and started again."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._folder, self._port = folder, probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self._port}"
        self.start()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self._port), "--dir", self._folder]
        self._process = subprocess.Popen(
            ["redis-server", *options, "--appendonly", "yes", "--appendfsync", "always"],
            stdout=subprocess.PIPE,
            text=True,
        )
        assert any("Ready to accept" in line for line in self._process.stdout)

    def close(self):
        with self._process:
            self._process.kill()
