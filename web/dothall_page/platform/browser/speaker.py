"""This uses Web Audio and speech synthesis. A browser that lacks or forbids either is silent."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from dothall_page.platform.speaker import Speaker, Tone

_LOUDEST, _SILENT = 0.16, 0.0001
_UNAVAILABLE = JsException, AttributeError


class BrowserSpeaker(Speaker):
    def __init__(self) -> None:
        self._audio: Any = None
        self._has_spoken = False
        self._voices()  # Chrome starts to list them only when it is first asked.

    def wake(self, tones: bool, voice: bool) -> None:
        with suppress(*_UNAVAILABLE):
            if tones:
                self._audio = self._audio or window.AudioContext.new()
                # An iPad suspends it again whenever it sleeps.
                if self._audio.state != "running":
                    self._audio.resume().catch(lambda _: None)
        if voice and not self._has_spoken:
            # An iPad speaks later only if it has once been asked to during a tap.
            self.read("", window.document.documentElement.lang)

    def play(self, tones: Sequence[Tone]) -> None:
        if not (audio := self._audio):
            return
        with suppress(*_UNAVAILABLE):
            for hertz, start, seconds in tones:
                wave, level = audio.createOscillator(), audio.createGain()
                at = audio.currentTime + start
                wave.type, wave.frequency.value = "triangle", hertz
                level.gain.setValueAtTime(_SILENT, at)
                level.gain.exponentialRampToValueAtTime(_LOUDEST, at + 0.015)
                level.gain.exponentialRampToValueAtTime(_SILENT, at + seconds)
                wave.connect(level)
                level.connect(audio.destination)
                wave.start(at)
                wave.stop(at + seconds)

    def has_voice(self, language: str) -> bool:
        return self._voice_for(language) is not None

    def read(self, words: str, language: str) -> None:
        with suppress(*_UNAVAILABLE):
            if voice := self._voice_for(language):
                sentence = window.SpeechSynthesisUtterance.new(words)
                sentence.lang, sentence.rate, sentence.voice = voice.lang, 0.95, voice
                window.speechSynthesis.cancel()
                window.speechSynthesis.speak(sentence)
                self._has_spoken = True

    def stop_reading(self) -> None:
        with suppress(*_UNAVAILABLE):
            window.speechSynthesis.cancel()

    def _voices(self) -> list[Any]:
        with suppress(*_UNAVAILABLE):
            return list(window.speechSynthesis.getVoices())
        return []

    def _voice_for(self, language: str) -> Any:
        """Return the device's usual voice if that will do, or else one with the local accent."""
        accent = window.navigator.language
        own = (v for v in self._voices() if v.localService and v.lang.lower().startswith(language))
        return max(
            own, key=lambda v: (bool(getattr(v, "default", 0)), v.lang == accent), default=None
        )
