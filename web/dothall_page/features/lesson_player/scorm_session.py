"""This module holds the page's session with a learning platform, in SCORM 1.2."""

from dothall_page.platform.clock import Clock
from dothall_page.platform.scorm import ScormRuntime

STATUS = "cmi.core.lesson_status"
LANGUAGE = "cmi.student_preference.language"


class ScormSession:
    def __init__(self, course: ScormRuntime, clock: Clock) -> None:
        """Begin the session, if there is a runtime. The pupil's name is never asked for."""
        self._course, self._clock, self._began_at = course, clock, clock.now()
        self._sent: dict[str, str] = {}
        # After a reload of the frame, a runtime may refuse to begin what it has not ended.
        self._open = self._agrees("LMSInitialize", "") or bool(self._get(STATUS))
        suspended = self._get("cmi.suspend_data")
        #: This is False if the earlier work cannot be read, since carrying on would overwrite it.
        self.connected = self._open and (
            suspended is not None or self._get("cmi.core.entry") == "ab-initio"
        )
        self.suspended, self.pupil = suspended or "", self._get("cmi.core.student_id") or ""
        self.language = self._get(LANGUAGE) or ""
        #: This is False in a preview, or in a review of a closed attempt.
        self.recording = self.connected and self._get("cmi.core.lesson_mode") not in (
            "browse",
            "review",
        )
        self.finished_before = self._get(STATUS) in ("completed", "passed", "failed")
        if self.recording:
            # Without these, a platform takes a pupil who leaves at once to have finished.
            self.set("cmi.core.exit", "suspend")
            if not self.finished_before:
                self.set(STATUS, "incomplete")

    def set(self, name: str, value: str) -> bool:
        if self._sent.get(name) != value:
            if not self._agrees("LMSSetValue", name, value):
                return False
            self._sent[name] = value
        return True

    def commit(self) -> bool:
        minutes, seconds = divmod(int(self._clock.now() - self._began_at) // 1000, 60)
        self.set("cmi.core.session_time", f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}")
        return self._agrees("LMSCommit", "")

    def end(self) -> None:
        if self._open:
            self._open = self.recording = False
            self._course.call("LMSFinish", "")

    def _get(self, name: str) -> str | None:
        """Return a value, or None if the platform refuses."""
        value = self._course.call("LMSGetValue", name)
        return value if self._course.call("LMSGetLastError") == "0" else None

    def _agrees(self, function: str, *arguments: str) -> bool:
        return self._course.call(function, *arguments).lower() == "true"
