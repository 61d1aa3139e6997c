"""The backup's service and timer in deploy/, as they are."""

import configparser
import contextlib
import os
import shlex
import subprocess

from dothall_host.cli import main
from dothall_host.rooms.stores.backup_file import read_backup
from hosts.deployment import DEPLOY, INSTALLED, OURS
from tests.server.test_backup import EXAMPLE
from tests.support.sockets import Redis

SERVICE, TIMER = DEPLOY / "dothall-backup.service", DEPLOY / "dothall-backup.timer"


def test_systemd_accepts_the_service_and_its_timer():
    verify = ["systemd-analyze", "verify", SERVICE, TIMER]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert (done.returncode, "dothall-backup" in done.stderr) == (0, False)


def test_the_service_keeps_one_copy_for_each_day_of_the_week(tmp_path):
    unit, copies = configparser.ConfigParser(interpolation=None), tmp_path / "copies"
    unit.read(SERVICE)
    copies.mkdir()
    (copies / ".dothall-killed.part").touch()
    with contextlib.closing(Redis(tmp_path)) as redis:
        assert main(["restore", str(EXAMPLE), "--redis", redis.url]) == 0
        settings = os.environ | {"DOTHALL_REDIS": redis.url, "LC_ALL": "C"}
        for step in "ExecStartPre", "ExecStart":
            line = unit["Service"][step].replace("$$", "$").replace("%%", "%")
            command = shlex.split(line.replace(INSTALLED, OURS))
            subprocess.run(command, cwd=copies, env=settings, check=True)
    (copy,) = copies.iterdir()
    assert copy.name.endswith("day.jsonl.gz")
    assert list(read_backup(copy)) == list(read_backup(EXAMPLE))
