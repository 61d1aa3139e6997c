"""Short sounds, and the device's own voices."""

from collections.abc import Sequence
from typing import NamedTuple


class Tone(NamedTuple):
    hertz: float
    #: In seconds from now.
    start: float
    seconds: float


class Speaker:
    def wake(self, tones: bool, voice: bool) -> None:
        """To be called during a tap or a key press, before which a browser stays silent."""

    def play(self, tones: Sequence[Tone]) -> None:
        return

    def has_voice(self, language: str) -> bool:
        """Only a voice on the device counts: any other would send the words to a server."""
        return False

    def read(self, words: str, language: str) -> None:
        """In place of whatever is being read."""

    def stop_reading(self) -> None:
        return
