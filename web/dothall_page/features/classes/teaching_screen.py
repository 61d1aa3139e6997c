"""What the teacher's screens in a class share."""

from collections.abc import Sequence

from dothall.core.words import phrase
from dothall.rooms.names import spoken_name
from dothall.rooms.views import Person, RollView
from dothall_page.routing.screen import RoomScreen
from dothall_page.state.room.class_commands import is_live, pupils_of

ERASING_A_PUPIL = phrase(
    "Erase this pupil, with their name and all their work? This cannot be undone."
)


class TeachingScreen(RoomScreen):
    @property
    def _roll(self) -> RollView:
        assert self._session.roll
        return self._session.roll

    @property
    def _names_shown(self) -> bool:
        return self._settings.shows_names(projected=is_live(self._session))

    @property
    def _pupils(self) -> Sequence[Person]:
        """With names hidden, the register's order would give them away."""
        pupils = pupils_of(self._session)
        return pupils if self._names_shown else sorted(pupils, key=self._label_of)

    def _name_of(self, pupil: Person) -> str:
        """Empty if it is hidden, or is not known here."""
        return self._session.credentials.names.name_of(pupil["member"]) if self._names_shown else ""

    def _label_of(self, pupil: Person) -> str:
        return self._name_of(pupil) or spoken_name(pupil["name"])
