"""This is the interface to a learning platform's SCORM 1.2 runtime."""


class ScormRuntime:
    def call(self, function: str, *arguments: str) -> str:
        """Return the runtime's answer as text, or "" if there is no runtime or it throws."""
        return ""
