"""This screen shares a picture in the Length Lab."""

from dothall.core.words import say
from dothall.lab.lab import GRID, Lab
from dothall.lab.picture import draw_lab
from dothall_page.features.practice.routes import LabRoute
from dothall_page.features.sharing.routes import LabLinkRoute
from dothall_page.features.sharing.sharing_screen import Offer, SharingScreen
from dothall_page.routing import Visit, markup_of, screen_for
from dothall_page.widgets.board import floor


@screen_for(LabLinkRoute)
class LabLinkScreen(SharingScreen):
    _id, _settings_offered = "lab-link", ("notation", "lang")

    def __init__(self, visit: Visit, route: LabLinkRoute) -> None:
        super().__init__(visit)
        self._lab = Lab.read(route.code)

    def _offer(self) -> Offer:
        picture = markup_of(floor(GRID, draw_lab(self._lab, self._settings.draw_options), None))
        about = say("This opens the Lab with the same picture.")
        return Offer(LabRoute(self._lab.code), say("Length Lab"), picture, about)
