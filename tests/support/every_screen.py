"""Every screen of the page as markup, so that a browser can lay them all out in a few seconds.

Each route in `ROUTES` is opened, so a new one is included at once. If it cannot be opened with its
defaults, give its fields values in `_FIELDS`.
"""

import re
from collections import defaultdict
from dataclasses import fields
from functools import partial
from importlib import import_module
from unittest.mock import patch

from dothall.lessons.lesson import MOST_TASKS, Lesson
from dothall.questions.topics import TOPICS
from dothall.tasks.registry import TASK_KINDS
from dothall_page.actions import OpenMore
from dothall_page.routing import Screen, markup_of
from dothall_page.routing.route import ROUTES, SCREEN_MODULES
from dothall_page.routing.screen import _OPENERS
from tests.page.features.classes.test_class_lists import scanning, set_lesson
from tests.page.features.classes.test_class_talk import TALKING
from tests.support.fake_network import RoomServer
from tests.support.lesson_driver import TabletHands
from tests.support.tablet import Tablet

OVER = "ariadne:5x5:b3,c1,a4,b5,b2,e2"
_SHORTEST = {
    "practice": {"amount": 1},
    "puzzle": {"amount": 1},
    "game": {"board": "ariadne:5x5", "rival": ""},
    "solitaire": {"board": "solitaire:3x3"},
    "table": {"amount": 1},
    "square": {"amount": 1},
    "area": {"amount": 1},
    "gaps": {"amount": 1},
    "mistake": {"amount": 1},
    "claim": {"amount": 1},
    "talk": {"question": "convince"},
}
_TASKS = (
    *(kind(**_SHORTEST.get(name, {})) for name, kind in TASK_KINDS.items()),
    *(TASK_KINDS["practice"](topic=topic, amount=1) for topic in TOPICS),
)
EVERY_KIND, THE_REST = (
    Lesson("Every kind", tasks, sums="asked")
    for tasks in (_TASKS[:MOST_TASKS], _TASKS[MOST_TASKS:])
)
_FIELDS = {
    "lesson": {"lesson": "longer"},
    "hand-in": {"lesson": "longer"},
    "show-of-hands": {"lesson": "longer", "first": "3-12-7", "second": "1-18-3"},
    "pit-game": {"map": "1-rooxoo-owoooo-ooxool"},
    "pit-puzzle": {"number": 3},
    "puzzle": {"grade": 2, "seed": 1},
    "open-question": {"code": "solitaire-oneend:7x7"},
    "records": {"game": "string"},
    "files": {"room": ""},
    "review": {"code": OVER},
    "try-out": {"code": "ariadne:5x5:b3,c1"},
    "print": {"code": "ariadne:5x5"},
    "share-puzzle": {"puzzle": "2-1", "code": "ariadne:5x5:e3,d3,d4,b3,b4"},
    "share-pit-puzzle": {"number": 3},
    "share-pit-map": {"code": "1-rooxoo-owoooo-ooxool"},
    "lab-link": {"code": "lab:1:b2-f3,c4-f7"},
    "lab-example": {"code": "lab:1:b2-f3,c4-f7", "answer": "A"},
    "working-example": {"kind": "area", "question": "b1-d2 box", "answer": "9"},
    "attempts": {"lesson": "", "skill": "compare"},
}
# These have no screen of their own, and lead straight on to another route.
_LEADING_ON = {"new-room", "open-class"}


class Gallery:
    def __init__(self):
        #: This holds the markup of each different screen, by a name that says how it was reached.
        self.screens = {}
        self.routes = set()
        self._kinds, self._opened_by = set(), defaultdict(set)

    def open_with(self, opener, visit, route, *more):
        """Call a screen's opener, and note which route has made which screen."""
        made = opener(visit, route, *more)
        if isinstance(made, Screen):
            self._opened_by[made].add(type(route))
        return made

    def keep(self, tablet, name=""):
        """Keep what a tablet shows, unless a screen with the same parts has been kept."""
        router = tablet.settle().app.router
        self.routes |= self._opened_by[router.screen]
        markup = "".join(map(markup_of, tablet.app.view()))
        parts = tuple(re.findall(r'<main[^>]*>|data-do="[^"]*"', markup))
        kind = parts, type(router.screen), name, tablet.app.settings.current["lang"]
        if kind not in self._kinds:
            self._kinds.add(kind)
            how = name or tablet.address[:50]
            self.screens[f"{len(self.screens)} {tablet.screen} {how}"] = markup
        return tablet


def every_screen():
    """Return the screens' markup by name, and the names of any routes that never opened."""
    for module in SCREEN_MODULES.values():
        import_module(module)
    gallery = Gallery()
    watched = {name: partial(gallery.open_with, opener) for name, opener in _OPENERS.items()}
    with patch.dict(_OPENERS, watched):
        for visit in _games, _tasks, _friendly_room, _contest, _class_games:
            visit(gallery.keep)
        _every_route(gallery)
    missed = {name for name, route in ROUTES.items() if route not in gallery.routes}
    return gallery.screens, missed - _LEADING_ON


def _games(keep):
    for language in "en", "fr":
        keep(keep(Tablet(f"?lang={language}&rival=strider#{OVER}")).act(OpenMore()))
        keep(Tablet(f"?lang={language}#string:3x3:b2,b1,a2,c3"))
        keep(Tablet(f"?lang={language}&screen=practice&topic=sum&seed=4"))
    keep(Tablet("?lang=es#snake-4p:4x4:a1-a2"))
    keep(Tablet("#ariadne:5x5:b2,d4"), "with a notice")
    keying = keep(Tablet("?sums=asked#ariadne:5x5:a1,e4").tap("b3"))
    keep(keying.act(OpenMore()))
    keep(Tablet("?pit=play#1-rwlwl").press("One tick").wait(), "the podium")


def _tasks(keep):
    class KeepingHands(TabletHands):
        def buttons(self):
            return keep(self.tablet).buttons()

    for lesson in EVERY_KIND, THE_REST:
        tablet = Tablet(f"?lesson=own#{lesson.code}").press("Start")
        KeepingHands(tablet).do_lesson()
        keep(tablet)


def _friendly_room(keep):
    host = keep(Tablet("?room=new#ariadne:5x5", server=RoomServer()))

    host.server.store.full = True
    guest = keep(Tablet(host.address, server=host.server))
    host.server.store.full = False
    keep(guest.wait(8500))
    keep(host.settle().tap("b3").press("Resign"))
    keep(guest.press("Invite"))


def _contest(keep):
    teacher = keep(Tablet("?pit=menu", server=RoomServer()).press("Open a class for contests"))
    keep(keep(teacher.press("New contest")).press("Puzzle to qualify: more", "OK"))
    pupil = keep(Tablet(teacher.address, server=teacher.server))
    keep(pupil.press("Jump", "Enter the contest"))
    teacher.press("Start now").server.run_for(9999)
    keep(pupil)


def _class_games(keep):
    teacher = keep(Tablet("?screen=new-class", server=RoomServer()).press("Open the class"))
    pupil, _ = (keep(Tablet(teacher.address, server=teacher.server)) for _ in range(2))
    keep(teacher.act(ROUTES["pairs"](teacher.app.router.route.room)))
    keep(teacher.press("Back", "Start"))
    keep(pupil)
    keep(teacher.act(next(one for one in teacher.routes() if one.verb == "watch")))
    keep(teacher.press("Back", "Pause"))
    keep(pupil)
    keep(teacher.press("Pupils and cards", "End the class", "Yes"))


def _every_route(gallery):
    """Open each route that is left: inside a class that has a live lesson, if it can be."""
    keep, server = gallery.keep, RoomServer()
    teacher = Tablet("?screen=my-classes", server=server).press("New class from a list")
    keep(teacher.type("Hedgehogs").type("Anastasia López\nBenedikt Ross", box=1))
    room = teacher.press("Use these names").app.router.route.room
    pupil = keep(scanning(teacher, 1))
    home = keep(set_lesson(teacher, TALKING).press("1. ")).app.router.route
    keep(keep(pupil).press("A"))
    keep(Tablet("?screen=join", server=server).type(room, enter=True))
    for name, route in ROUTES.items():
        if route in gallery.routes or name in _LEADING_ON:
            continue
        inside = {"room": room, "number": 1, "member": 1} if route.for_teachers else {}
        inside |= {"room": room} if "room" in route.required or not route.by_name else {}
        known = {"lesson": "longer"} | inside | _FIELDS.get(name, {})
        values = {one.name: known[one.name] for one in fields(route) if one.name in known}
        if not values.get("room"):
            tablet = Tablet("?rival=strider", server=server)
        else:
            tablet = teacher.act(home) if route.for_teachers else pupil
        keep(tablet.act(route(**values)).wait(500))
