"""A sandbox may forbid printing, new tabs and downloads, and says nothing when it does."""

import pytest

from dothall_page.actions import Printing, ShowNames
from dothall_page.features.classes.screens.class_cards import ClassCardsRoute
from dothall_page.features.reports.routes import ReportRoute
from tests.page.features.reports.test_report import new_class, taught
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet


@pytest.fixture
def teacher():
    return new_class(Tablet(server=RoomServer(), frame="0"), "Hedgehogs", ["Ana López", "Ben Ross"])


@pytest.fixture(params=[ReportRoute, ClassCardsRoute])
def printing(teacher, request):
    route = request.param(taught(teacher, tasks=1).app.shared.session.code)
    return teacher.act(route).act(ShowNames(True)).wait().press("Print")


def test_the_new_tab_gets_what_is_on_the_screen_and_no_address(printing):
    (printed,) = printing.press("Print from a new tab").display.printed_from_tabs
    assert ("Ana López" in printed, printing.display.tabs, printing.notice) == (True, [], "")


def test_with_no_tabs_either_it_is_offered_as_text(printing):
    printing.display.tabs_forbidden = True
    assert "no printing and no new tabs" in printing.press("Print from a new tab").notice
    box = printing.find(aria_label="Copy this into a spreadsheet, and print that:")[-1]
    assert ("Ana López" in box.text, "Ben Ross" in box.text) == (True, True)


def test_a_frame_that_does_print_is_not_doubted(printing):
    assert not printing.act(Printing(True)).act(Printing(False)).notice


def test_a_classs_file_that_may_not_have_come_is_offered_as_text_and_still_urged(teacher):
    text = teacher.press("Pupils and cards", "Save the class’s file").find(id="export")[0].text
    assert "Added" in Tablet("?screen=backup").open_file(text.encode()).text
    assert "Save the class’s file or its private link" in teacher.press("Back").text
