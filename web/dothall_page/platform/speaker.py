"""The speaker plays short sounds, and reads aloud with the device's own voices."""

from collections.abc import Sequence
from typing import NamedTuple


class Tone(NamedTuple):
    hertz: float
    #: It starts this many seconds from now.
    start: float
    seconds: float


class Speaker:
    def wake(self, tones: bool, voice: bool) -> None:
        """Allow sound. Call this during a tap or a key press, before which a browser is silent."""

    def play(self, tones: Sequence[Tone]) -> None:
        return

    def has_voice(self, language: str) -> bool:
        """Whether the device has its own voice. Any other would send the words to a server."""
        return False

    def read(self, words: str, language: str) -> None:
        """Read words aloud, in place of whatever is being read."""

    def stop_reading(self) -> None:
        return
