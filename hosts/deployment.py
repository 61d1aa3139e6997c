"""A server set up from the files in deploy/: Caddy, two processes and Redis."""

import base64
import configparser
import hashlib
import ssl
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

from hosts.programs import free_port, running
from tests.support.paths import ROOT
from tests.support.sockets import eventually

DEPLOY = ROOT / "deploy"
UNIT = DEPLOY / "dothall@.service"
INSTALLED = "/opt/dothall/bin/dothall"
OURS = str(Path(sys.executable).with_name("dothall"))


class Deployment:
    def __init__(self, folder, stack):
        self.folder, self._stack, self._redis = folder, stack, free_port()
        redis = "--port", str(self._redis), "--bind", "127.0.0.1", "--dir", folder
        self._run(["redis-server", DEPLOY / "redis.conf", *redis], self._redis)
        self.processes = {}
        self.start(8001)
        self.start(8002)
        self.address = self.caddy(DEPLOY / "Caddyfile")
        self.authority = next(folder.glob("**/root.crt"))
        self.trust = ssl.create_default_context(cafile=self.authority)

    def _run(self, command, port, **settings):
        return self._stack.enter_context(running(command, port, self.folder / "log", **settings))

    def start(self, port):
        unit = configparser.ConfigParser(interpolation=None)
        unit.read(UNIT)
        line = unit["Service"]["ExecStart"].replace("%i", str(port))
        line = line.replace("${DOTHALL_REDIS}", f"redis://127.0.0.1:{self._redis}")
        self.processes[port] = self._run([OURS, *line.removeprefix(INSTALLED).split()], port)

    def kill(self, port):
        self.processes[port].kill()
        self.processes[port].wait()

    def caddy(self, caddyfile):
        port = free_port()
        self._run(
            ["caddy", "run", "--adapter", "caddyfile", "--config", caddyfile],
            port,
            DOTHALL_ADDRESS=f"localhost:{port}",
            DOTHALL_HTTP_PORT=free_port(),
            DOTHALL_BIND="127.0.0.1",
            CADDY_ADMIN=f"127.0.0.1:{free_port()}",
            XDG_DATA_HOME=self.folder,
            XDG_CONFIG_HOME=self.folder,
        )
        eventually(lambda: list(self.folder.glob("**/localhost.crt")))
        return f"https://localhost:{port}/"

    def get(self, path):
        with urlopen(self.address + path, context=self.trust) as response:
            return response.read().decode()

    @property
    def key_hash(self):
        """Of its certificate's key, which is how Chromium is told to trust just that."""
        key = next(self.folder.glob("**/localhost.key"))
        public = subprocess.check_output(
            ["openssl", "pkey", "-in", key, "-pubout", "-outform", "der"]
        )
        return base64.b64encode(hashlib.sha256(public).digest()).decode()
