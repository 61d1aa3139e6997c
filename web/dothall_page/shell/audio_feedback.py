"""This module plays sounds and reads aloud. Both follow the view, so every board has them."""

import re
from html import unescape
from typing import NamedTuple

from dothall.core.markup import Markup
from dothall.core.words import language_in_use, say
from dothall_page.platform.speaker import Speaker, Tone
from dothall_page.routing import Region, markup_of
from dothall_page.state.settings import Settings

_TUNES = {
    # This tune waits for the celebration, which starts once the loser's circle has been drawn.
    "won": [Tone(hertz, 1.1 + n / 8, 0.35) for n, hertz in enumerate((523, 659, 784, 1047))],
    "right": [Tone(659, 0, 0.15), Tone(880, 0.1, 0.3)],
    "refused": [Tone(196, 0, 0.22)],
    "missed": [Tone(294, 0, 0.2)],
}
# Each move is a note higher than the last, as each step is longer.
_SCALE = (262, 294, 330, 392, 440, 523, 587, 659, 784, 880)


class _Shown(NamedTuple):
    screen: object
    code: str = ""
    line: Region | None = None

    @property
    def moods(self) -> set[str]:
        return {*str(self.line.attributes["cls"]).split()} if self.line else set()


class AudioFeedback:
    def __init__(self, speaker: Speaker, settings: Settings) -> None:
        self._speaker, self._settings = speaker, settings
        self._shown, self._read = _Shown(None), ""

    def wake(self) -> None:
        self._speaker.wake(self._settings.sound, self._settings.reading)

    def toggle_sound(self) -> None:
        self._settings.toggle_sound()
        self.wake()
        if self._settings.sound:
            self._speaker.play(_TUNES["right"])

    def toggle_reading(self) -> bool:
        """Turn reading aloud on or off. Return False if there is no voice to turn on."""
        if not (self._settings.reading or self._speaker.has_voice(language_in_use())):
            return False
        self._settings.toggle_reading()
        self.wake()
        return True

    def follow(self, screen: object, main: Region) -> None:
        hall = _child(main, "hall")
        board = hall.contents[0] if hall else None
        code = board.attributes.get("data_code") if isinstance(board, Region) else None
        before, self._shown = self._shown, _Shown(screen, str(code or ""), _child(main, "line"))
        sounding = self._settings.sound and before.screen is screen
        if sounding and (tune := _tune(before, self._shown)):
            self._speaker.play(tune)
        line = self._shown.line if self._settings.reading else None
        if (words := _in_words(line) if line else "") != self._read:
            self._read = words
            if words:
                self._speaker.read(words, language_in_use())
            else:
                self._speaker.stop_reading()


def _child(parent: Region, key: str) -> Region | None:
    children = () if isinstance(parent.contents, Markup) else parent.contents
    return next((one for one in children if isinstance(one, Region) and one.key == key), None)


def _tune(before: _Shown, now: _Shown) -> list[Tone]:
    tones = []
    if before.code and now.code != before.code and now.code.startswith(before.code):
        tones.append(Tone(_SCALE[now.code.count(",") % len(_SCALE)], 0, 0.14))
    # A second refusal sounds again, but a win does not when only its words change.
    news = now.moods - ({"won"} & before.moods) if now.line != before.line else set()
    return tones + [tone for mood, tune in _TUNES.items() if mood in news for tone in tune]


def _in_words(line: Region) -> str:
    """Return the line's visible words, with the signs that voices get wrong written out."""
    words = unescape(re.sub(r'<span class="unseen">[^<]*|<[^<>]*>', "", markup_of(line)))
    signs = {
        "²": say("squared"),
        "×": say("times"),
        "√": say("the square root of"),
        "+ ?": say("plus what?"),
        "= ?": say("is what?"),
    }
    for sign, spoken in signs.items():
        words = words.replace(sign, f" {spoken} ")
    return " ".join(words.split())
