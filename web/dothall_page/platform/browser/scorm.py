"""The runtime is in another window, which the loader finds: see static/scorm.js."""

from pyscript import window

from dothall_page.platform.scorm import ScormRuntime


class BrowserScormRuntime(ScormRuntime):
    def call(self, function: str, *arguments: str) -> str:
        return str(window.dothall.scorm(function, *arguments))
