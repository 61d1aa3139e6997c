"""A download that ends late, or not at all."""

import pytest

from dothall_page.archives import ARCHIVES
from dothall_page.platform.downloads import FetchFailure
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet

THESEUS_WINS = ("b3", "c1", "a4", "b5", "b2", "e2")


def arrive(tablet, whole=True):
    tablet.downloads.arrive(whole)
    return tablet.wait()


def test_a_late_review_leaves_the_rematch_alone():
    tablet = Tablet("#ariadne:5x5", wifi="slow").tap(*THESEUS_WINS)
    assert tablet.press("Where did it turn?").find(aria_busy="true")
    arrive(tablet.press("Rematch"))
    assert (tablet.screen, tablet.code, tablet.game.hinted) == ("play", "ariadne:5x5", False)


@pytest.mark.parametrize("asked", ["Hint", "Record", "Print"])
@pytest.mark.parametrize("whole", [True, False])
@pytest.mark.parametrize(
    "next_deed",
    [lambda t: t.tap("b3"), lambda t: t.press("New game"), lambda t: t.press("Games")],
    ids=["move", "new", "leave"],
)
def test_nothing_comes_of_a_download_once_the_child_has_gone_on(asked, whole, next_deed):
    tablet = Tablet("#string:4x4", wifi="slow").tap("b2").press(asked)
    before = next_deed(tablet).html
    assert not tablet.find(aria_busy="true")
    assert (arrive(tablet, whole).html, tablet.game.hinted) == (before, False)


def test_a_download_that_is_waited_for_goes_on_when_it_arrives():
    assert arrive(Tablet("?rival=strider", wifi="slow").press("Print", "Print")).screen == "print"
    assert arrive(Tablet("?puzzle=2-1", wifi="slow")).screen == "puzzle"


def test_daedalus_says_that_he_did_not_arrive_and_can_be_tried_again():
    tablet = Tablet("?rival=daedalus#ariadne:5x5", wifi="down").tap("c3").wait()
    assert "thinking" not in tablet.text
    assert "did not arrive" in tablet.press("Try again").text
    tablet.downloads.wifi = "good"
    assert tablet.press("Try again").wait().game.cursor == 2


@pytest.mark.parametrize(("label", "then"), [("Hint", "There is a win"), ("Print", "Download PDF")])
def test_a_failed_download_offers_another_try(label, then):
    tablet = Tablet("?rival=strider", wifi="down").press(label)
    assert "did not arrive" in tablet.notice
    tablet.downloads.wifi = "good"
    assert (then in tablet.press("Try again").wait().text, tablet.notice) == (True, "")


def test_a_link_whose_screen_fails_to_arrive_keeps_its_address_and_can_be_tried_again():
    tablet = Tablet("?puzzle=2-1", wifi="down")
    assert (tablet.address, "did not arrive" in tablet.text) == ("?puzzle=2-1", True)
    tablet.downloads.wifi = "good"
    assert tablet.press("Try again").screen == "puzzle"


def test_a_room_for_two_and_a_shared_link_fetch_no_more_than_they_use():
    tablet = Tablet("?room=new#snake:4x4", server=RoomServer()).press("Invite")
    assert tablet.find(**{"class": "qr"})
    assert tablet.downloads.fetched == ["qr", "online"]
    assert Tablet("?screen=share").downloads.fetched == ["qr"]
    assert "pydyf" not in ARCHIVES["qr"].holds + ARCHIVES["online"].holds


@pytest.mark.parametrize(
    ("address", "deed"),
    [
        ("?rival=strider", lambda tablet: tablet.press("Hint")),
        ("?rival=daedalus", lambda tablet: tablet.tap("c3")),
        ("?puzzle=2-1", lambda tablet: tablet.press("Try again")),
    ],
    ids=["button", "rival", "link"],
)
def test_a_blocked_download_is_not_blamed_on_the_wifi(address, deed):
    tablet = Tablet(address, wifi="down")
    tablet.downloads.failure = FetchFailure(
        "blocked", "https://a.test/", "https://a.test/x", "HTTP 403"
    )
    text = deed(tablet).wait().text
    assert ("network blocked" in text, "Wi-Fi" in text) == (True, False)
    assert "https://a.test/x gave: HTTP 403" in text


@pytest.mark.parametrize(
    "trouble",
    [
        FetchFailure("sandbox"),
        FetchFailure("download", "https://a.test/", "https://a.test/x", "HTTP 500"),
    ],
    ids=["no answer", "an answer"],
)
def test_a_missing_rival_is_explained_once(trouble):
    tablet = Tablet("?rival=daedalus", wifi="down")
    tablet.downloads.failure = trouble
    assert tablet.tap("c3").wait().text.count("Check the Wi-Fi") == 1
