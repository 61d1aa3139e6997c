"""A sharing screen gives a link, its QR code and an embed, with the teacher's settings in it."""

from abc import abstractmethod
from typing import NamedTuple

from dothall.core.links import FOR_PUPILS
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall_page.actions import Action, Choose
from dothall_page.features.sharing.routes import FilesRoute
from dothall_page.features.sharing.share_links import share_links
from dothall_page.features.sharing.snippet import snippet
from dothall_page.routing import Region, Route, Screen, Visit
from dothall_page.state.settings import CHOICES
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import frame_warning, local_warning, no_link
from dothall_page.widgets.qr import qr_svg
from dothall_page.widgets.settings_fields import settings_fields

# No QR code holds more, and a long lesson of the teacher's own may.
_LONGEST_IN_A_QR_CODE = 2900


class Offer(NamedTuple):
    route: Route
    title: str
    picture: Markup
    #: This sentence says how it starts.
    about: str
    #: The link is pinned to this game, if it is not empty.
    only: str = ""
    #: This leads to a file that opens with the same thing, if one can be made.
    files: FilesRoute | None = None


class SharingScreen(Screen):
    _id = "share"
    #: These are the settings that make a difference to what is shared.
    _settings_offered: tuple[str, ...] = tuple(CHOICES)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._chosen = self._settings.offered_to_pupils

    @abstractmethod
    def _offer(self) -> Offer: ...

    def _fields(self) -> list[Markup]:
        """Return any fields that come before the settings."""
        return []

    def act(self, action: Action) -> None:
        if isinstance(action, Choose):
            self._chosen[action.name] = action.value
        else:
            super().act(action)

    def view(self) -> Region:
        title, offer = say("Share or embed"), self._offer()
        # Every setting goes in the link, or a tablet's own would win.
        settings = {name: self._chosen[name] for name in self._settings_offered}
        pinned = {"only": offer.only} if offer.only else {}
        link = self._addresses.shared(offer.route, settings | pinned | FOR_PUPILS)
        files = button(say("One file, or SCORM"), offer.files or FilesRoute(), picture="down")
        files = Markup() if self._settings.for_pupils else files
        if not link:
            return page(self._id, title, no_link(), files)
        fields = _preview(offer), self._fields(), settings_fields(settings)
        local = local_warning(link)
        blocked = None if local else frame_warning(link)
        results: Content = (
            qr_svg(link, say("QR code")) if len(link) < _LONGEST_IN_A_QR_CODE else None,
            copy_field(say("Link"), "link", link),
            share_links(link, offer.title),
            copy_field(say("Code to embed"), "snippet", str(snippet(link))),
            blocked,
            files if blocked or offer.files else None,
        )
        both = tag("div", fields, cls="form"), tag("div", results, cls="preview-side")
        return page(self._id, title, local, tag("div", both, cls="with-preview"))


def _preview(offer: Offer) -> Markup:
    words = tag("small", say("Pupils will see")), tag("h2", offer.title), tag("p", offer.about)
    return tag("section", offer.picture, tag("div", words), id="first-sight", cls="card")
