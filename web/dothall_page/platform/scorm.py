"""This is the interface to a learning platform's SCORM 1.2 runtime."""


class ScormRuntime:
    def call(self, function: str, *arguments: str) -> str:
        """Return the runtime's answer as text, or "" if there is no runtime or it throws."""
        return ""

    def written_to(self) -> bool:
        """Whether any of our pages has given values to this runtime since the platform made it.

        A runtime outlasts a reload of our frame, and then gives those values back, saved or not.
        """
        return False

    def offline(self) -> bool:
        """Whether the browser knows that it has no network."""
        return False
