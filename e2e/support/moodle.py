"""Moodle's stand-in on the web, with a package in a frame where Moodle has it on a tablet."""

import contextlib
import json
from pathlib import Path
from string import Template

from e2e.support.launch import PlainHost, hosting
from tests.support.fake_moodle import Moodle

_PLAYER = Template(Path(__file__).with_name("moodle.html").read_text("utf-8"))


class MoodleSite(Moodle):
    #: Only this launch's requests arrive, so whatever the last page sent as it closed is lost.
    launches = 0

    def open(self, child, allow="allowfullscreen"):
        """Log in, which clears `localStorage`, and open the activity. Python may not be ready."""
        self.launches += 1
        child.page.goto(self.address + "login.html")
        self.attempt, values = self.enter()
        player = _PLAYER.substitute(launch=self.launches, allow=allow, values=json.dumps(values))
        (self.folder / "player.html").write_text(player, "utf-8")
        child.page.goto(self.address + "player.html")
        child.frame = child.page.frames[1]
        return child


@contextlib.contextmanager
def moodle_site(folder, lesson, page):
    moodle = MoodleSite(lesson)

    class Host(PlainHost):
        def end_headers(self):
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def do_POST(self):
            changes = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path == f"/save?{moodle.launches}":
                moodle.save(moodle.attempt, changes)
            self.send_response(204)
            self.end_headers()

    login = '<link rel="icon" href="data:,"><script>localStorage.clear()</script>'
    (folder / "login.html").write_text(login)
    (folder / "index.html").write_bytes(page)
    with hosting(folder, Host) as moodle.address:
        moodle.folder = folder
        yield moodle
