"""From a route to its address on this site."""

from collections.abc import Mapping

from dothall.core.links import Link, read_link
from dothall_page.platform.edition import Edition
from dothall_page.routing.route import Route, route_words
from dothall_page.state.settings import Settings

# Left in, these would be passed on in every copied link and printed QR code.
_TRACKING = ("authuser", "fbclid", "gclid", "secret", "usp", "utm_")


class Addresses:
    def __init__(self, settings: Settings, edition: Edition) -> None:
        self._settings, self._edition = settings, edition
        self._lasting = Link("", {})

    def follow(self, link: Link) -> None:
        """Take up what a link asks for on every screen: settings, a pinned game, a host's words."""
        passed_on = (name for name in link.query if not name.startswith(_TRACKING))
        self._lasting = Link(link.site, {name: link.query[name] for name in passed_on})
        self._settings.ask_for(self._lasting.query)

    @property
    def site(self) -> Link:
        """With nothing asked for."""
        return Link(self._lasting.site, {})

    @property
    def home(self) -> Link:
        """With all that lasts from screen to screen."""
        (site, query, _), of_routes = self._lasting, route_words()
        lasting = {name: query[name] for name in query if name not in of_routes}
        return Link(site, lasting).to(self._settings.asked)

    @property
    def public(self) -> Link | None:
        """Where other people can open the game, if anywhere. It asks for nothing."""
        if self._edition.site:
            return Link(read_link(self._edition.site).site, {})
        # A package's own address works only inside its course.
        return self.site if self.site.on_the_web and not self._edition.scorm else None

    def of(self, route: Route) -> str:
        """For this browser alone, since it may be a file's."""
        return str(self.home.to(*route.location))

    def shared(self, route: Route, settings: Mapping[str, str] | None = None) -> str:
        """For other people; empty if there is none. By default it has this visit's settings."""
        if not (site := self.public):
            return ""
        asked = self.home.query if settings is None else settings
        query, fragment = route.location
        if self._edition.start and not (self._edition.site or query or fragment):
            # Asked for nothing, this file would open with its own lesson.
            query = {"screen": route.verb}
        return str(site.to(asked).to(query, fragment))

    def invitation(self, room: str) -> str:
        return str(self.site.to({"room": room}))
