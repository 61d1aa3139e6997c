"""This module turns a route into an address, for this browser or for other people."""

from collections.abc import Mapping

from dothall.core.links import FOR_PUPILS, Link, read_link
from dothall_page.platform.packaging import Packaging
from dothall_page.routing.route import Route, route_words
from dothall_page.state.settings import Settings

# Left in, these would be passed on in every copied link and printed QR code.
_TRACKING = ("authuser", "fbclid", "gclid", "secret", "usp", "utm_")


class Addresses:
    def __init__(self, settings: Settings, packaging: Packaging) -> None:
        self._settings, self._edition = settings, packaging
        self._lasting = Link("", {})
        #: A file that was made for pupils stays so, whatever address it is opened at.
        self._built_in = dict(FOR_PUPILS.items() & read_link(packaging.start).query.items())

    def follow(self, link: Link) -> None:
        """Keep what a link asks for on all screens: settings, a pinned game, a host's own words."""
        passed_on = (name for name in link.query if not name.startswith(_TRACKING))
        query = {name: link.query[name] for name in passed_on}
        self._lasting = link._replace(query=query | self._built_in)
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
        # A screen that was opened from a lesson must still have its settings after a reload.
        kept = self._settings.locked if route.keeps_lesson_settings else {}
        return str(self.home.to(kept).to(*route.location))

    def shared(self, route: Route, settings: Mapping[str, str] | None = None) -> str:
        """Return a route's address for other people, or "".

        Unless `settings` are given, it has only those of this page's address that suit others.
        """
        if not (site := self.public):
            return ""
        asked = self._settings.asked_of_others if settings is None else settings
        query, fragment = route.location
        if self._edition.start and not (self._edition.site or query or fragment):
            # Asked for nothing, this file would open with its own lesson.
            query = {"screen": route.verb}
        link = site.to(asked)._replace(as_written=self.home.as_written)
        return str(link.to(self._audience).to(query, fragment))

    @property
    def for_paper(self) -> str:
        """A sheet's QR codes add their own words to this address. It is "" if there is no site."""
        site = self.public
        return str(site.to(self._settings.asked_of_others).to(self._audience)) if site else ""

    def for_a_new_tab(self, route: Route) -> str:
        """Return the address that shows a route as it is here, with none of this page's storage."""
        return str(self.home.to(self._settings.saved).to(*route.location))

    def to_copy(self, route: Route) -> str:
        """Return that address for someone to paste into a tab themselves, or "" if they cannot."""
        return self.shared(route, self.home.to(self._settings.saved).query)

    def invitation(self, room: str) -> str:
        return str(self.site.to({**self._audience, "room": room}))

    @property
    def _audience(self) -> Mapping[str, str]:
        """A page that is for pupils gives out only addresses that are too."""
        return FOR_PUPILS if self._settings.linked_for_pupils else {}
