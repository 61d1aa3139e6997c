"""What is given to pupils leads to nothing of the teacher's."""

import pytest

from dothall.lessons.built_in import LESSONS
from dothall_page.features.sharing.one_file import edition_for
from dothall_page.features.teachers.routes import TeachersRoute
from dothall_page.routing.route import NOT_FOR_PUPILS, ROUTES
from tests.page.features.reports.test_report import new_class
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet
from tests.support.walk import walk

SCHOOL = "https://school.example/maths/"
LINK = "?for=pupils&lesson=longer"
LESSON_SHEETS = {"Teacher’s notes", "Pupil’s sheet and key"}


def lesson_file(scorm=False):
    packaging = edition_for(LESSONS["longer"], "en", SCHOOL, scorm)
    return {"site": "file:///E:/lesson.html", "packaging": packaging}


WAYS = {
    "embed": lambda: (LINK, {"server": RoomServer(), "frame": "0"}),
    "link": lambda: ("?for=pupils&screen=games", {"server": RoomServer()}),
    "file": lambda: ("", lesson_file()),
    "package": lambda: ("", lesson_file(scorm=True)),
}


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
def test_no_button_and_no_link_on_any_screen_leads_to_the_teachers(way):
    address, how = WAYS[way]()
    reached = set()
    for tablet in walk(address, **how):
        reached.add(tablet.screen)
        session = tablet.app.shared.session
        assert tablet.app.settings.linked_for_pupils, tablet.address
        assert not (session and session.teaching), tablet.address
        assert not [route for route in tablet.routes() if route.for_teachers], tablet.address
        assert not LESSON_SHEETS & {*tablet.buttons()}, tablet.address
    lesson, games = {"lesson", "hand-in", "who"}, {"home", "share", "print", "pit-menu", "who"}
    assert {"embed": lesson, "link": games}.get(way, lesson | games) <= reached


@pytest.mark.parametrize(
    ("query", "how"), [("?for=pupils&", {}), ("?", lesson_file()), ("?", lesson_file(scorm=True))]
)
def test_nor_does_any_address(query, how):
    theirs = [name for name, route in ROUTES.items() if route.for_teachers and route.by_name]
    assert {"teachers", "files", "report", "backup", "lesson-notes"} <= {*theirs}
    for place in *(f"screen={name}" for name in theirs), "sheet=worksheet", "sheet=lesson":
        room = "&room=BCDFGH" if ROUTES.get(place.partition("=")[2], TeachersRoute).required else ""
        tablet = Tablet(f"{query}{place}&lesson=longer{room}", server=RoomServer(), **how)
        assert (tablet.screen, NOT_FOR_PUPILS in tablet.notice) == ("play", True), place


@pytest.mark.parametrize("address", ["#snake:4x4", "?screen=games", "?for=teachers&rival=saver"])
def test_a_lessons_file_is_for_pupils_at_any_address(address):
    assert not {"Teachers", "For teachers"} & {*Tablet(address, **lesson_file()).buttons()}


def test_in_her_own_browser_a_pupils_link_does_not_open_her_class():
    teacher = new_class(Tablet(server=RoomServer()), "Hedgehogs", ["Ana López", "Ben Ross"])
    code = teacher.app.shared.session.code
    pupil = teacher.reloaded(LINK).act_on("games").press("Join a room").type(code, enter=True)
    assert (pupil.app.shared.session, NOT_FOR_PUPILS in pupil.notice) == (None, True)
    assert pupil.reloaded(f"?room={code}").app.shared.session.teaching
