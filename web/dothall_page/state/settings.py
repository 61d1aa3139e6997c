"""These are the settings. One in the address wins over the same one in the save.

Sound and reading aloud are the child's own, and are in no address and no class's settings.
"""

from collections.abc import Mapping

from dothall.core.links import FOR_PUPILS
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.sums import NOTATIONS, with_numbers
from dothall.core.words import LANGUAGES, use_language
from dothall_page.platform.display import Display
from dothall_page.state.records.device import NAMES_HIDDEN
from dothall_page.state.roles import is_a_pupils
from dothall_page.state.saves import Saves

#: These are each setting's values, the usual one first.
CHOICES = {
    "help": ("off", "on"),
    "notation": tuple(reversed(NOTATIONS)),
    "sums": ("shown", "asked", "counted"),
    "view": ("tablet", "projector"),
    "lang": tuple(LANGUAGES),
}
# Only these pass from a teacher to her pupils unasked. Any other setting suits her own device.
_PASSED_ON = "help", "notation", "sums", "lang"


class Settings:
    def __init__(self, display: Display, saves: Saves) -> None:
        self._display, self._saves = display, saves
        #: The address carries these settings.
        self.asked: dict[str, str] = {}
        #: Whether the address or the file was made for pupils. It then opens no teacher's screen.
        self.linked_for_pupils = False
        self._imposed: Mapping[str, str] = {}
        #: These are a lesson's settings, which no pupil can change.
        self.locked: Mapping[str, str] = {}
        #: A teacher gave this pupil this language and reading, until they choose otherwise.
        self._suggested: dict[str, str] = {}
        #: Whether a teacher's screens show her pupils' names. It is None until she has said.
        self._names_shown: bool | None = False if saves.store.read(NAMES_HIDDEN) else None
        #: Whether sound is on in a class, which always starts quiet. It is None outside a class.
        self._sound_in_class: bool | None = None
        #: These are the values that are in force, by name.
        self.current: dict[str, str] = {}
        self.draw_options = DrawOptions()

    def ask_for(self, query: Mapping[str, str]) -> None:
        self.asked = {name: query[name].strip() for name in CHOICES if name in query}
        self.linked_for_pupils = FOR_PUPILS.items() <= query.items()
        self.apply()

    @property
    def for_pupils(self) -> bool:
        """Whether no screen may lead to the teacher's pages."""
        return self.linked_for_pupils or is_a_pupils(self._saves.store)

    @property
    def asked_of_others(self) -> dict[str, str]:
        """These are the address's settings that go into a link or a sheet for other people."""
        return {name: value for name, value in self.asked.items() if name in _PASSED_ON}

    @property
    def offered_to_pupils(self) -> dict[str, str]:
        """A form for a link or a class starts with these values."""
        usual = {name: values[0] for name, values in CHOICES.items()}
        return usual | {name: self.current[name] for name in _PASSED_ON}

    @property
    def saved(self) -> dict[str, str]:
        """These settings are in the save, which a tab that is opened from a frame may not share."""
        return {name: self.current[name] for name in CHOICES if name in self._saves.settings}

    @property
    def sound(self) -> bool:
        if self._sound_in_class is not None:
            return self._sound_in_class
        return self._saves.settings.get("sound", "off" if self._display.confined else "on") == "on"

    @property
    def reading(self) -> bool:
        return self._suggested.get("reading", self._saves.settings.get("reading")) == "on"

    def toggle_sound(self) -> None:
        if self._sound_in_class is None:
            self._saves.choose("sound", "off" if self.sound else "on")
        else:
            self._sound_in_class = not self._sound_in_class

    def toggle_reading(self) -> None:
        self.choose("reading", "off" if self.reading else "on")

    def lock(self, settings: Mapping[str, str]) -> None:
        self.locked = settings
        self.apply()

    def suggest(self, language: str, reading: bool) -> None:
        """Use a teacher's choices for a pupil. They are not saved, so the next child gets none."""
        self._suggested = ({"lang": language} if language else {}) | (
            {"reading": "on"} if reading else {}
        )
        self.apply()

    def shows_names(self, projected: bool) -> bool:
        if self._names_shown is None:
            return not projected and self.current["view"] != "projector"
        return self._names_shown

    def show_names(self, shown: bool) -> None:
        """Show or hide names. Only hiding outlasts a reload, which must never project them."""
        self._names_shown = shown
        if shown:
            self._saves.store.forget(NAMES_HIDDEN)
        else:
            self._saves.store.put(NAMES_HIDDEN, "hidden", True)

    def impose(self, settings: Mapping[str, str], in_class: bool = False) -> None:
        """Use a room's settings, in place of the address's and the save's, until it is left."""
        self._imposed = settings
        self._sound_in_class = bool(self._sound_in_class) if in_class else None
        self.apply()

    def choose(self, name: str, value: str) -> None:
        self._saves.choose(name, value)
        self._suggested.pop(name, None)
        if name in self.asked:
            self.asked[name] = value
        self.apply()

    def toggle_help(self) -> None:
        self.choose("help", "off" if self.draw_options.help else "on")

    def apply(self) -> None:
        """Work out what is in force. Call this whenever the save's settings may have changed."""
        current = {name: self._in_force(name) for name in CHOICES}
        if current != self.current:
            self.current = current
            notation = current["notation"]
            self.draw_options = DrawOptions(
                help=current["help"] == "on",
                # A child who works out each step's tiles needs to see what they must beat.
                notation=notation if current["sums"] == "shown" else with_numbers(notation),
                coordinates=current["view"] == "projector",
            )
            self._display.present(current["lang"], current["view"])
            use_language(current["lang"])

    def _in_force(self, name: str) -> str:
        wishes = (
            self.locked.get(name),
            self._suggested.get(name),
            self._imposed.get(name),
            self.asked.get(name),
            self._saves.settings.get(name),
            self._display.locale.partition("-")[0] if name == "lang" else None,
        )
        return next((wish for wish in wishes if wish in CHOICES[name]), None) or CHOICES[name][0]
