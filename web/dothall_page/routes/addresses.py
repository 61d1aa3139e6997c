"""From a route to its address on this site."""

from dothall.links import Link
from dothall_page.routes import Room, Route
from dothall_page.routes.reading import ROUTE_WORDS
from dothall_page.state.settings import Settings

# Left in, these would be passed on in every copied link and printed QR code.
_TRACKING = ("authuser", "fbclid", "gclid", "usp", "utm_")


class Addresses:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lasting = Link("", {})

    def follow(self, link: Link) -> None:
        """Take up what a link asks for on every screen: settings, a pinned game, a host's words."""
        query = {
            name: value
            for name, value in link.query.items()
            if name not in (*ROUTE_WORDS, "teacher") and not name.startswith(_TRACKING)
        }
        self._lasting = Link(link.site, query)
        self._settings.ask_for(query)

    @property
    def site(self) -> Link:
        """With nothing asked for."""
        return Link(self._lasting.site, {})

    @property
    def home(self) -> Link:
        """With all that lasts from screen to screen."""
        return self._lasting.to(self._settings.asked)

    @property
    def public(self) -> Link | None:
        """Where other people can open the game, with nothing asked for."""
        return self.site if self.site.site.lower().startswith(("http:", "https:")) else None

    def of(self, route: Route) -> str:
        return str(self.home.to(*route.location))

    def invitation(self, room: str) -> str:
        return str(self.site.to(*Room(room).location))
