"""The teacher's settings. One in the address wins over the same one in the save."""

from dothall.pictures.shapes import DrawOptions
from dothall.sums import NOTATIONS
from dothall.words import LANGUAGES, use_language
from dothall_page.address import Address
from dothall_page.platform.device import Device
from dothall_page.state.saves import Saves

#: Each setting's values, the usual one first.
CHOICES = {
    "help": ("off", "on"),
    "notation": tuple(reversed(NOTATIONS)),
    "sums": ("shown", "asked"),
    "view": ("tablet", "projector"),
    "lang": tuple(LANGUAGES),
}


class Settings:
    def __init__(self, device: Device, store: Saves) -> None:
        self._device, self._store = device, store
        self._asked: dict[str, str] = {}
        self._imposed: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        local = self._device.locale.partition("-")[0] if name == "lang" else None
        wishes = (
            self._imposed.get(name),
            self._asked.get(name),
            self._store.save.settings.get(name),
            local,
        )
        return next((wish for wish in wishes if wish in CHOICES[name]), None) or CHOICES[name][0]

    def follow_address(self) -> None:
        query = Address.read(self._device.address()).query
        self._asked = {name: query[name].strip().lower() for name in CHOICES if name in query}
        self.apply()

    def impose(self, settings: dict[str, str]) -> None:
        """A class's settings, which win over all others until it is left."""
        if settings != self._imposed:
            self._imposed = settings
            self.apply()

    def apply(self) -> None:
        use_language(self["lang"])
        self._device.present(self["lang"], self["view"])

    def choose(self, name: str, value: str) -> None:
        self._store.choose(name, value)
        if name in self._asked:
            address = Address.read(self._device.address())
            self._device.set_address(str(address._replace(query=address.query | {name: value})))
        self.follow_address()

    @property
    def view(self) -> DrawOptions:
        return DrawOptions(
            help=self["help"] == "on",
            notation=self["notation"],
            coordinates=self["view"] == "projector",
        )
