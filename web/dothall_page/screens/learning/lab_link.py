"""A picture in the Length Lab, as a link and its QR code."""

from dothall.markup import tag
from dothall.words import say
from dothall_page import routes
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.screen import Screen
from dothall_page.widgets.controls import page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.qr import qr_svg
from dothall_page.widgets.regions import Region


class LabLinkScreen(Screen):
    def __init__(self, code: str, addresses: Addresses) -> None:
        self._link = addresses.of(routes.Lab(code))

    def view(self) -> Region:
        both = qr_svg(self._link, say("QR code")), copy_field(say("Link"), "link", self._link)
        about = tag("p", say("This opens the Lab with the same picture."))
        return page("lab-link", say("Length Lab"), about, tag("div", both, cls="preview-side"))
