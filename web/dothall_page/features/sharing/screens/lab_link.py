from dothall.core.markup import tag
from dothall.core.words import say
from dothall_page.features.practice.routes import LabLinkRoute, LabRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.widgets.controls import page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning, no_link
from dothall_page.widgets.qr import qr_svg


@screen_for(LabLinkRoute)
class LabLinkScreen(Screen):
    def __init__(self, visit: Visit, route: LabLinkRoute) -> None:
        super().__init__(visit)
        chosen = {name: self._settings.current[name] for name in ("notation", "lang")}
        self._link = self._addresses.shared(LabRoute(route.code), chosen)

    def view(self) -> Region:
        if not (link := self._link):
            return page("lab-link", say("Length Lab"), no_link())
        both = qr_svg(link, say("QR code")), copy_field(say("Link"), "link", link)
        about = tag("p", say("This opens the Lab with the same picture.")), local_warning(link)
        return page("lab-link", say("Length Lab"), about, tag("div", both, cls="preview-side"))
