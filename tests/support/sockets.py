"""Callers of the real server, and the servers that they call."""

import bisect
import json
import math
import secrets
import socket
import subprocess
import threading
import time
from urllib.error import HTTPError
from urllib.request import urlopen

import socketio

from dothall.rooms.patches import patched
from dothall.rooms.protocol import VERSION


class Player:
    """It follows pushes as a page does, so `heard` has whole views."""

    def __init__(self, server, token=None):
        self.token, self.heard = token or secrets.token_hex(16), []
        self._views, self._patches, self._lock = {}, [], threading.Lock()
        self.socket = socketio.Client(reconnection=False, handle_sigint=False)
        self.socket.on("room", self._hear)
        self.socket.connect(server.address, transports=["websocket"], wait_timeout=20)

    def _hear(self, push, asked=False):
        """The client gives each message a thread, so a patch can overtake its view."""
        with self._lock:
            if "patch" in push:
                self._patches.append(push)
            else:
                self._note(push, asked)
            while ready := [one for one in self._patches if one["base"] in self._views]:
                self._patches.remove(ready[0])
                self._note(patched(self._views[ready[0]["base"]], ready[0]["patch"]), False)

    def _note(self, view, asked):
        self._views[view.get("revision")] = view
        if not asked:
            bisect.insort(self.heard, view, key=lambda one: one.get("revision", math.inf))

    def ask(self, do, timeout=20, **fields):
        reply = self.socket.call("ask", {"do": do, **fields}, timeout=timeout)
        if "view" in reply:
            self._hear(reply["view"], asked=True)
        return reply

    def greet(self, do, **fields):
        return self.ask(do, token=self.token, version=VERSION, **fields)

    def create(self, board, teacher=False):
        """A class that plays games has started."""
        answer = self.greet("create", board=board, teacher=teacher)
        if answer["view"]["kind"] == "teacher":
            self.ask("start")
        return answer["room"]

    def join(self, room, **fields):
        return self.greet("join", room=room, **fields)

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
