"""Pressing every kind of button on every screen that can be reached, as a curious child would."""

import re
from collections import deque

from dothall_page.actions import Choose
from dothall_page.features.print.routes import PrintRoute
from tests.support.tablet import Tablet

# These choices change which buttons there are. One value will do for any other.
_FORKS = "scope", "sheet"


def walk(address, stored=None, **how):
    """Yield a tablet after each press, and after following each link that a screen gives out.

    Each press is made in a page of its own, so that none hides what another leads to.
    """
    seen, queue = set(), deque([(how, address, stored or {}, ())])
    while queue:
        how, address, stored, presses = queue.popleft()
        tablet = Tablet(address, dict(stored), **how).wait(500)
        first = type(tablet.app.router.screen)
        for action in presses:
            tablet.act(action).wait(500)
        yield tablet
        screen = type(tablet.app.router.screen)
        if screen is not first and not tablet.app.shared.session:
            address, stored, presses = tablet.address, tablet.stored, ()
        for action in tablet.actions():
            if (kind := (screen, _kind_of(action))) not in seen:
                seen.add(kind)
                queue.append((how, address, stored, (*presses, action)))
        for site, link in _links(tablet):
            if (kind := (screen, re.sub(r"=[^&]*|#.*", "", link))) not in seen:
                seen.add(kind)
                elsewhere = {name: how[name] for name in how.keys() & {"server", "locale"}}
                queue.append(
                    (how if site == tablet.site else elsewhere | {"site": site}, link, {}, ())
                )


def _kind_of(action):
    forks = isinstance(action, PrintRoute) or (isinstance(action, Choose) and action.name in _FORKS)
    return action if forks else type(action)


def _links(tablet):
    texts = (one.text for one in tablet.display.root.walk() if one.name == "textarea")
    return [found.groups() for text in texts if (found := re.fullmatch(r"(http[^?#]+)(\S*)", text))]
