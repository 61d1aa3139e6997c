"""This module turns a route into an address, for this browser or for other people."""

from collections.abc import Mapping

from dothall.core.links import Link, read_link
from dothall_page.platform.packaging import Packaging
from dothall_page.routing.route import Route, route_words
from dothall_page.state.settings import Settings

# Left in, these would be passed on in every copied link and printed QR code.
_TRACKING = ("authuser", "fbclid", "gclid", "secret", "usp", "utm_")


class Addresses:
    def __init__(self, settings: Settings, packaging: Packaging) -> None:
        self._settings, self._edition = settings, packaging
        self._lasting = Link("", {})

    def follow(self, link: Link) -> None:
        """Keep what a link asks for on all screens: settings, a pinned game, a host's own words."""
        passed_on = (name for name in link.query if not name.startswith(_TRACKING))
        self._lasting = link._replace(query={name: link.query[name] for name in passed_on})
        self._settings.ask_for(self._lasting.query)

    @property
    def site(self) -> Link:
        """This is the page's own address, with no query or fragment."""
        return Link(self._lasting.site, {})

    @property
    def home(self) -> Link:
        """This is the page's address, with the words of the query that last between screens."""
        query, of_routes = self._lasting.query, route_words()
        lasting = {name: query[name] for name in query if name not in of_routes}
        return self._lasting._replace(query=lasting).to(self._settings.asked)

    @property
    def public(self) -> Link | None:
        """This is the bare address at which other people can open the game, if there is one."""
        if self._edition.site:
            return Link(read_link(self._edition.site).site, {})
        # A SCORM package's own address works only inside its learning platform.
        return self.site if self.site.on_the_web and not self._edition.scorm else None

    def of(self, route: Route) -> str:
        """Return a route's address for this browser alone, since the page may be a local file."""
        return str(self.home.to(*route.location))

    def shared(self, route: Route, settings: Mapping[str, str] | None = None) -> str:
        """Return a route's address for other people, or "". The settings default to ours."""
        if not (site := self.public):
            return ""
        asked = self.home.query if settings is None else settings
        query, fragment = route.location
        if self._edition.start and not (self._edition.site or query or fragment):
            # Asked for nothing, this file would open with its own lesson.
            query = {"screen": route.verb}
        return str(site.to(asked)._replace(as_written=self.home.as_written).to(query, fragment))

    def invitation(self, room: str) -> str:
        return str(self.site.to({"room": room}))
