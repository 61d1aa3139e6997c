"""A stand-in for one SCORM activity in Moodle 4.5, which does what Moodle's `mod/scorm` does.

`Moodle` is the server, and `Player` is the page that holds the runtime. e2e/support/moodle.html is
the same page for a browser.
"""

import re

from dothall_page.features.sharing.one_file import edition_for
from dothall_page.platform.scorm import ScormRuntime
from tests.support.tablet import Tablet

STATUS, SCORE, SUSPENDED = "cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"
_STATUSES = "passed|completed|failed|incomplete|browsed"
_SCORE = r"100|[0-9]{1,2}(\.[0-9]*)?"
#: Each value that can be set, with what it may be. Any other is refused.
FORMS = {
    "cmi.core.exit": "time-out|suspend|logout|",
    "cmi.core.lesson_location": ".{0,255}",
    STATUS: _STATUSES,
    "cmi.core.score.(raw|min|max)": _SCORE,
    "cmi.core.session_time": "[0-9]{2,4}:[0-9]{2}:[0-9]{2}",
    SUSPENDED: ".{0,4096}",
    "cmi.student_preference.language": ".{0,255}",
    "cmi.(objectives|interactions).[0-9]+.id": "[!-~]{0,255}",
    "cmi.objectives.[0-9]+.score.(raw|min|max)": _SCORE,
    "cmi.objectives.[0-9]+.status": f"{_STATUSES}|not attempted",
    "cmi.interactions.[0-9]+.type": "fill-in|choice|numeric|performance",
    "cmi.interactions.[0-9]+.student_response": ".{0,255}",
    "cmi.interactions.[0-9]+.result": r"correct|wrong|neutral|[0-9]{0,3}(\.[0-9]*)?",
}
_ITEM = re.compile(r"(cmi\.\w+)\.([0-9]+)\.")
_WHEN = "Monday, 4 January 2027, 9:05 AM"


class Moodle:
    def __init__(self, lesson, force_completed=False, context=41):
        self.lesson, self.force_completed = lesson, force_completed
        self.address = f"https://moodle.example/pluginfile.php/{context}/mod_scorm/content/1/"
        #: Each pupil's attempts, by their name. An attempt holds the values that were saved.
        self.attempts = {}
        #: While this is False, requests are lost, as with a 503 or Wi-Fi that leads nowhere.
        self.reachable = True
        #: Moodle saves what it is sent in a review. Other platforms need not.
        self.saves_reviews = True

    def kept(self, pupil="Ana Lopez"):
        """The pupil's latest attempt, less the spaces at the ends of its values."""
        return {name: value.strip() for name, value in self.attempts[pupil][-1].items()}

    def enter(self, pupil="Ana Lopez", new_attempt=False, preview=False):
        """Return the attempt that the pupil comes to, and the values that they start with."""
        attempts = self.attempts.setdefault(pupil, [{}])
        over = attempts[-1].get(STATUS) in ("completed", "passed", "failed")
        if over and new_attempt:
            attempts.append({})
        mode = "browse" if preview else "review" if over and not new_attempt else "normal"
        attempt = attempts[-1]
        resumed = "resume" if attempt.get("cmi.core.exit") == "suspend" else ""
        return attempt, attempt | {
            "cmi.core.student_id": pupil.lower().replace(" ", "."),
            "cmi.core.student_name": ", ".join(reversed(pupil.split())),
            "cmi.core.lesson_mode": mode,
            "cmi.core.entry": resumed if STATUS in attempt else "ab-initio",
        }

    def save(self, attempt, changes):
        if self.reachable:
            attempt.update(changes)
            if self.force_completed and SCORE in attempt and attempt.get(STATUS) == "incomplete":
                attempt[STATUS] = "completed"

    def launch(self, stored=None, pupil="Ana Lopez", **how):
        """Log in, which clears `localStorage`, and open the activity. Return the tablet."""
        stored = {} if stored is None else stored
        for key in [key for key in stored if key.startswith(("dothall.local/", "dothall.journal"))]:
            del stored[key]
        self.player = Player(self, *self.enter(pupil, **how))
        return self.load_frame(stored)

    def load_frame(self, stored):
        """Load the package in the player that is open, as a tap on its table of contents does."""
        packaging = edition_for(self.lesson, "", "", scorm=True)
        where = {"site": self.address, "frame": "0"}
        return Tablet("", stored, packaging=packaging, course=self.player, **where).wait()

    def export(self, fields=("student_response",)):
        """The interactions report's "Download in text format". It has no `suspend_data`."""
        attempts = [one for several in self.attempts.values() for one in several]
        ids = (re.fullmatch(r"cmi\.interactions\.(\d+)\.id", name) for a in attempts for name in a)
        count = max((int(found[1]) + 1 for found in ids if found), default=0)
        columns = [(n, field) for n in range(count) for field in fields]
        titles = {"id": "Question", "student_response": "Response", "result": "Result"}
        rows = [["Name", "Email address", "Attempt", "Started on", "Last accessed on", "Score"]]
        rows[0] += [self.lesson.heading, *(f"{titles[field]} {n}" for n, field in columns)]
        for pupil, several in self.attempts.items():
            who = pupil, f"{pupil.split()[0].lower()}@example.org"
            if not several:
                rows.append([*who, *"----", "Not attempted", *[""] * len(columns)])
            for number, one in enumerate(several, 1):
                scores = one.get(SCORE, "0"), one.get(SCORE) or one[STATUS].capitalize()
                answers = (one.get(f"cmi.interactions.{n}.{field}", "") for n, field in columns)
                rows.append([*who, str(number), _WHEN, _WHEN, *scores, *answers])
        # PHP quotes any cell with a space in it. There is no byte order mark.
        lines = ("\t".join(f'"{cell}"' if " " in cell else cell for cell in row) for row in rows)
        return "".join(f"{line}\n" for line in lines)


class Player(ScormRuntime):
    def __init__(self, moodle, attempt, values):
        self._moodle, self._attempt, self._values = moodle, attempt, dict(values)
        #: Only what differs from these is sent. They change whether or not it arrives.
        self._as_sent = {name: values[name] for name in values if not _ITEM.match(name)}
        self._open, self._error = False, "0"
        self.calls, self.requests = [], []
        #: Whether the browser knows that the network is down.
        self.unplugged = False
        #: Given a call, this says whether to answer it with an error.
        self.refusing = lambda *_: False

    def written_to(self):
        return any(call[0] == "LMSSetValue" for call in self.calls)

    def offline(self):
        return self.unplugged

    def call(self, function, *arguments):
        self.calls.append((function, *arguments))
        if function == "LMSGetLastError":
            return self._error
        refused = self.refusing(function, *arguments)
        refused |= self._open == (function == "LMSInitialize")
        if function == "LMSInitialize":
            self._values |= self._as_sent
            self._open = True
        elif function == "LMSSetValue" and not refused:
            assert self._allows(*arguments), arguments
            self._values[arguments[0]] = arguments[1]
        elif function in ("LMSCommit", "LMSFinish") and self._open:
            self._open = function == "LMSCommit"
            if not self._open:
                self._values.setdefault(STATUS, "completed")
            self._request(lost=refused)
        self._error = "101" if refused else "0"
        if function == "LMSGetValue":
            unset = "not attempted" if arguments[0] == STATUS else ""
            return "" if refused else self._values.get(arguments[0], unset)
        return str(not refused).lower()

    def _allows(self, name, value):
        item = _ITEM.match(name)
        if item and int(item[2]) and f"{item[1]}.{int(item[2]) - 1}.id" not in self._values:
            return False
        return any(re.fullmatch(n, name) and re.fullmatch(v, value) for n, v in FORMS.items())

    def _request(self, lost):
        def differs(name, value):
            before = self._as_sent.get(name)
            if before is not None and ".score." in name:
                return float(before) != float(value)
            return before != value and name != "cmi.core.session_time"

        changes = {name: value for name, value in self._values.items() if differs(name, value)}
        self._as_sent |= changes
        self.requests.append(changes)
        ignored = (
            self._values["cmi.core.lesson_mode"] == "review" and not self._moodle.saves_reviews
        )
        if not (lost or ignored or self.unplugged):
            self._moodle.save(self._attempt, changes)
