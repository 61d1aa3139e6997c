"""A learning platform's SCORM 1.2 runtime."""


class ScormRuntime:
    def call(self, function: str, *arguments: str) -> str:
        """What the runtime answers, as text. Empty if there is none, or if it throws."""
        return ""
