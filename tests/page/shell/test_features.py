"""The contract that every feature keeps, and a new screen that is one file."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from dothall_page import features
from dothall_page.archives import archive_of
from dothall_page.feature_list import FEATURES, HomeRoute
from dothall_page.routing.route import ROUTES, SCREEN_MODULES
from tests.support.paths import ROOT

NEW_SCREEN = """
from dothall.core.markup import tag
from dothall_page.routing import Route, Screen, screen_for
from dothall_page.widgets.controls import page


class GreetingRoute(Route):
    back_to = "games"
    times: int = 1
    word: str = "Hello! "


@screen_for(GreetingRoute)
class GreetingScreen(Screen):
    def __init__(self, visit, route):
        super().__init__(visit)
        self._words = route.word * route.times

    def view(self):
        return page("greeting", "Greeting", tag("p", self._words))
"""

OPEN_THE_NEW_SCREEN = """
from dothall_page.archives import Archive
from dothall_page.routing.feature import Feature
from tests.support.tablet import Tablet

Feature("toy.declaration", {"toy": Archive((".",))})
assert "did not arrive" in Tablet("?screen=greeting&times=2", wifi="down").text
tablet = Tablet("?screen=greeting&times=2&lang=en")
assert (tablet.screen, tablet.text.count("Hello!")) == ("greeting", 2)
none = "?lang=en&screen=greeting&times=0&word=Hi"
assert Tablet(none).reloaded().address == none
assert tablet.press("Back").address == "?lang=en&screen=games"
assert "did not open" in Tablet("?screen=greeting&times=many").notice
"""

RELOAD_A_CLASS_SCREEN = """
import sys
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet

teacher = Tablet("?screen=new-class", server=RoomServer()).press("Open the class")
room = teacher.app.router.route.room
assert "dothall_page.features.classes.screens.add_pupils" not in sys.modules
reloaded = teacher.reloaded(address := f"?screen=add-pupils&room={room}")
assert (reloaded.screen, reloaded.address, reloaded.notice) == ("roster", address, "")
"""


def in_a_fresh_python(script, *folders):
    """Run a script where no screen has been imported yet, as on a page that has just started."""
    start = f"import sys; sys.path += {[*map(str, folders)]}\n"
    done = subprocess.run([sys.executable, "-c", start + script], cwd=ROOT, capture_output=True)
    assert not done.returncode, done.stderr.decode()


@pytest.fixture(scope="module")
def every_route():
    for module in SCREEN_MODULES.values():
        import_module(module)
    return ROUTES


def test_every_folder_of_features_is_in_the_list():
    folders = {one.parent.name for one in Path(features.__file__).parent.glob("*/__init__.py")}
    assert {feature.package.rpartition(".")[2] for feature in FEATURES} == folders


def test_no_two_features_have_a_screen_of_one_name():
    files = Path(features.__file__).parent.glob("*/screens/[!_]*.py")
    assert sorted(file.stem.replace("_", "-") for file in files) == sorted(SCREEN_MODULES)


def test_every_file_of_screens_opens_a_route_of_its_own_feature(every_route):
    for name, module in SCREEN_MODULES.items():
        assert every_route[name].__module__.startswith(module.partition(".screens.")[0])
        assert "@screen_for(" in Path(sys.modules[module].__file__).read_text("utf-8")


def test_what_the_shell_needs_of_a_feature_is_in_the_first_download():
    for feature in FEATURES:
        assert archive_of(f"{feature.package}.routes") == "page"
        assert archive_of(f"{feature.package}.records") == "page"
        assert not feature.hooks or archive_of(feature.hooks.__module__) == "page"


def test_back_leads_home_from_every_route(every_route):
    values = {"code": "ariadne:5x5", "puzzle": "2-1", "lesson": "longer"}
    for kind in every_route.values():
        for room in "", "CDGHJM":
            given = values | {"room": room, "grade": 2, "seed": 1, "number": 1, "map": ""}
            route = kind(**{name: given[name] for name in given.keys() & kind.__match_args__})
            for _ in range(6):
                route = route.parent
            assert route == HomeRoute()


def test_a_new_screen_is_one_file(tmp_path):
    (tmp_path / "toy/screens").mkdir(parents=True)
    (tmp_path / "toy/screens/greeting.py").write_text(NEW_SCREEN)
    in_a_fresh_python(OPEN_THE_NEW_SCREEN, tmp_path)


def test_a_class_screen_whose_route_is_in_its_own_file_comes_back_after_a_reload():
    in_a_fresh_python(RELOAD_A_CLASS_SCREEN)
