"""A picture in the Length Lab, as a link and its QR code."""

from dothall.core.markup import tag
from dothall.core.words import say
from dothall_page import routes
from dothall_page.routing.addresses import Addresses
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning, no_link
from dothall_page.widgets.qr import qr_svg


class LabLinkScreen(Screen):
    def __init__(self, code: str, settings: Settings, addresses: Addresses) -> None:
        chosen = {name: settings.current[name] for name in ("notation", "lang")}
        self._link = addresses.shared(routes.Lab(code), chosen)

    def view(self) -> Region:
        if not (link := self._link):
            return page("lab-link", say("Length Lab"), no_link())
        both = qr_svg(link, say("QR code")), copy_field(say("Link"), "link", link)
        about = tag("p", say("This opens the Lab with the same picture.")), local_warning(link)
        return page("lab-link", say("Length Lab"), about, tag("div", both, cls="preview-side"))
