"""This module holds the page's session with a learning platform, in SCORM 1.2.

A commit that answers "true" proves nothing: Moodle says so even when its request is lost, and from
then on sends only the values that have changed. So to send a value again is to change it slightly.
"""

from collections.abc import Container, Mapping

from dothall_page.platform.clock import Clock
from dothall_page.platform.scorm import ScormRuntime

STATUS, SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"
SUSPENDED, LOCATION = "cmi.suspend_data", "cmi.core.lesson_location"
LANGUAGE = "cmi.student_preference.language"
_FINISHED = "completed", "passed", "failed"


class ScormSession:
    def __init__(self, course: ScormRuntime, clock: Clock) -> None:
        """Begin the session, if there is a runtime. The pupil's name is never asked for."""
        self._course, self._clock, self._began_at = course, clock, clock.now()
        #: Whether what is read here came from the platform's server, and so is known to be saved.
        self.from_server = not course.written_to()
        # After a reload of the frame, a runtime may refuse to begin what it has not ended.
        self._open = self._agrees("LMSInitialize", "") or bool(self._get(STATUS))
        suspended = self._get(SUSPENDED)
        #: This is False if the earlier work cannot be read, since carrying on would overwrite it.
        self.connected = self._open and (
            suspended is not None or self._get("cmi.core.entry") == "ab-initio"
        )
        self.suspended, self.pupil = suspended or "", self._get("cmi.core.student_id") or ""
        self.language, self.location = self._get(LANGUAGE) or "", self._get(LOCATION) or ""
        self.score = _number(self._get(SCORE) or "")
        mode = self._get("cmi.core.lesson_mode")
        #: This is False in a preview. A review records, since "Force completed" makes one of a
        #: lesson that is only begun, and Moodle saves what it is sent there.
        self.recording = self.connected and mode != "browse"
        # A score with a fraction is left by a retry that was cut off, and so is its status.
        cut_off = bool(self.score and self.score % 1) and self._get(STATUS) == "passed"
        self.finished_before = self._get(STATUS) in _FINISHED and not cut_off
        #: These are the values as the runtime last took them.
        self._given = {SUSPENDED: self.suspended}
        if self.recording and mode != "review":
            # Without these, a platform takes a pupil who leaves at once to have finished.
            self._set("cmi.core.exit", "suspend")
            if not self.finished_before:
                self._set(STATUS, "incomplete")

    @property
    def offline(self) -> bool:
        return self._course.offline()

    def send(self, values: Mapping[str, str], again: Container[str]) -> set[str]:
        """Commit values, and return the names of those that the platform refused.

        A value named in `again` is sent even if it was sent before, as `_altered` writes it.
        """
        refused = set()
        for name, value in values.items():
            repeated = name in again and self._given.get(name, value) == value
            if not self._set(name, _altered(name, value) if repeated else value):
                refused.add(name)
        self._set_time()
        return refused if self._agrees("LMSCommit", "") else {*values}

    def end(self) -> None:
        if self._open:
            if self.recording and self._given.keys() - {SUSPENDED}:
                self._set_time()
            self._open = False
            self._course.call("LMSFinish", "")

    def _set_time(self) -> None:
        minutes, seconds = divmod(int(self._clock.now() - self._began_at) // 1000, 60)
        self._set("cmi.core.session_time", f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}")

    def _set(self, name: str, value: str) -> bool:
        if self._given.get(name) != value:
            if not self._agrees("LMSSetValue", name, value):
                return False
            self._given[name] = value
        return True

    def _get(self, name: str) -> str | None:
        """Return a value, or None if the platform refuses."""
        value = self._course.call("LMSGetValue", name)
        return value if self._course.call("LMSGetLastError") == "0" else None

    def _agrees(self, function: str, *arguments: str) -> bool:
        return self._course.call(function, *arguments).lower() == "true"


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None


def _altered(name: str, value: str) -> str:
    """Return the nearest different value that SCORM allows, or the value if none will do.

    The commit that puts it back may be lost, so a score rounds to the same, and whatever was
    finished stays finished.
    """
    match name.rpartition(".")[2]:
        case "suspend_data" | "lesson_location" | "student_response":
            return f"{value} "
        case "id":
            return f"{value}."
        case "result" if value.isdecimal():
            return f"{value}.0"
        case "raw":
            return "99.999999" if value == "100" else f"{value}.000001"
        case "lesson_status" | "status":
            return {"completed": "passed", "incomplete": "browsed"}.get(value, value)
    return value
