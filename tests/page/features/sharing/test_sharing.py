"""Links and snippets for a class: what they open, and whether a tablet can reach them."""

import html

import pytest

from dothall_host.cli import main
from dothall_page.platform.packaging import Packaging
from dothall_print.order import Order
from tests.page.features.sharing.test_bundles import OWN
from tests.support.dom import parse
from tests.support.fake_network import RoomServer
from tests.support.tablet import SITE, Tablet

OVER = "ariadne:5x5:b3,c1,a4,b5,b2,e2"
SCHOOL = "https://school.example/maths/"
LOCAL = "Only this computer can open"
WITH_LINKS = [
    "?screen=share",
    "?screen=share-puzzle&puzzle=1-3#ariadne:5x5:c3",
    "?screen=share-pit-puzzle&number=2",
    "?screen=share-lesson&lesson=longer",
    "?screen=lab-link#lab:1:b2-f3,c4-f7",
    "?screen=move-out",
    "?pit=menu#1-rooxoo-owoooo-ooxool",
    "?pit=map",
    "?sheet=blank#ariadne:5x5",
]


def link_of(tablet):
    return tablet.find(id="link")[0].text.removeprefix(tablet.site)


def test_after_her_own_game_she_shares_a_fresh_one_and_sees_it():
    teacher = Tablet("?rival=strider#ariadne:5x5")
    for finish in False, True:
        teacher.tap("c3").wait() if not finish else teacher.play_out(lambda p: p.legal_moves()[0])
        teacher.press("Settings", "Share or embed")
        assert "Pupils move first, against Strider." in teacher.find(id="first-sight")[0].text
        pupil = Tablet(link_of(teacher))
        assert (pupil.code, pupil.game.seats) == ("ariadne:5x5", ("you", "strider"))
        teacher.press("Back", "Back")


def test_a_finished_position_is_shared_only_on_purpose_and_says_what_it_is():
    teacher = Tablet(f"#{OVER}").press("Settings", "Share or embed")
    assert link_of(teacher).endswith("#ariadne:5x5")
    assert "This game is over" in teacher.press("This position").find(id="first-sight")[0].text
    assert link_of(teacher).endswith(OVER)


def test_a_finished_game_keeps_its_winner():
    teacher = Tablet(f"?rival=strider#{OVER}").press("Settings", "Share or embed", "This position")
    assert Tablet(link_of(teacher)).game.seats == ("you", "strider")
    teacher = Tablet(f"?seats=strider,you#{OVER}").press(
        "Settings", "Share or embed", "This position"
    )
    assert Tablet(link_of(teacher)).game.seats == ("strider", "you")


def test_the_one_file_is_not_offered_for_what_it_would_not_open():
    teacher = Tablet("?screen=share", site=SCHOOL)
    assert "One file, or SCORM" not in teacher.buttons()
    assert "One file, or SCORM" in teacher.press("All the games").buttons()


@pytest.mark.parametrize("command", ["print ariadne:5x5 -o a.pdf", "bundle -o a.html"])
def test_a_command_warns_of_links_that_no_tablet_can_open(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for site, warned in ("http://127.0.0.1:8000/", True), (SCHOOL, False):
        assert main([*command.split(), "--site", site]) == 0
        assert ("only this computer" in capsys.readouterr().err) == warned


@pytest.mark.parametrize("size", ["5×5", "6×6", "7×7"])
def test_against_daedalus_pupils_get_the_side_that_can_win(size):
    teacher = Tablet("?screen=share").press("Daedalus", size)
    assert not Tablet(link_of(teacher)).game.hopeless_seat


def test_her_settings_beat_a_tablets_own_even_at_their_usual_values():
    pupil = Tablet("?screen=more").press(
        "On", "You work out the tiles", "Projector", "3×3 + 2×2 = 13"
    )
    teacher = Tablet("?screen=share")
    assert pupil.reloaded(link_of(teacher)).app.settings.current == teacher.app.settings.current
    lab = link_of(Tablet("?screen=lab-link#lab:1:b2-f3,c4-f7"))
    assert pupil.reloaded(lab).app.settings.current["notation"] == "roots"


def test_a_link_survives_being_put_in_html_unescaped():
    link = link_of(Tablet("?screen=share"))
    assert html.unescape(link) == link


def test_a_puzzle_is_shared_with_her_settings():
    teacher = Tablet("?puzzle=2-17").wait()
    code = teacher.code
    teacher = teacher.press("Share").reloaded().press("On")
    pupil = Tablet(link_of(teacher)).wait()
    assert (pupil.screen, pupil.code, pupil.app.settings.current["help"]) == ("puzzle", code, "on")
    assert teacher.press("Back").wait().code == code


def test_a_jumping_snake_puzzle_is_shared_too():
    assert link_of(Tablet("?pit=puzzle-3").press("Share")) == "?lang=en&for=pupils&pit=puzzle-3"
    assert Tablet("?screen=share-pit-puzzle&number=99").screen == "pit-menu"


@pytest.mark.parametrize("address", WITH_LINKS)
def test_a_link_that_no_tablet_can_reach_says_so(address):
    assert LOCAL in Tablet(address, site="http://127.0.0.1:8000/").wait().text
    assert LOCAL not in Tablet(address, site=SCHOOL).wait().text


@pytest.mark.parametrize(
    ("site", "local"),
    [
        (SITE, True),
        ("http://[::1]:8000/", True),
        ("http://0.0.0.0:8000/", True),
        ("http://192.168.1.20:8000/", False),
        ("https://127.0.0.1.example.org/", False),
    ],
)
def test_so_does_a_classs_code(site, local):
    teacher = Tablet("?screen=new-class", site=site, server=RoomServer()).act_on("submit")
    assert (teacher.screen, "--host 0.0.0.0" in teacher.text) == ("class", local)


def test_a_snippet_that_an_https_page_would_block_says_so():
    assert "will block" in Tablet("?screen=share", site="http://192.168.1.20:8000/").text
    assert "will block" not in Tablet("?screen=share", site=SCHOOL).text


def test_a_room_server_that_the_browser_will_block_is_named_as_the_cause():
    tablet = Tablet("?screen=games", site=SCHOOL)
    tablet.connection.blocked = True
    assert "has no HTTPS" in tablet.press("Open a class").notice


@pytest.mark.parametrize("address", WITH_LINKS)
@pytest.mark.parametrize("site", ["file:///E:/dothall.html", "content://files/1", "about:srcdoc"])
def test_nothing_points_at_a_file(address, site):
    alone = Tablet(address, None, site=site, frame="0", packaging=Packaging(one_file=True))
    alone.display.tabs_forbidden = True
    alone.act_on("open-in-new-tab").wait()
    assert site not in alone.html
    assert not alone.find(**{"class": "qr"})
    assert "Join poster" not in alone.buttons()
    linked = Tablet(address, site=site, packaging=Packaging(one_file=True, site=SCHOOL)).wait()
    assert site not in linked.html
    assert SCHOOL in linked.html or "Join poster" in linked.buttons()


def test_a_hosted_file_that_holds_a_lesson_can_share_all_the_games():
    hosted = {"site": SCHOOL + "a.html", "packaging": Packaging(True, start="?lesson=longer")}
    link = Tablet("?screen=share", **hosted).press("All the games").find(id="link")[0].text
    assert Tablet(link.removeprefix(hosted["site"]), **hosted).screen == Tablet().screen


def test_with_no_site_stars_travel_as_a_code():
    one = Tablet("?screen=move-out", site="file:///a.html", packaging=Packaging(one_file=True))
    other = Tablet("?screen=move-in").type(one.find(id="link")[0].text, enter=True)
    assert not other.problems


@pytest.mark.parametrize("address", WITH_LINKS)
@pytest.mark.parametrize("asked", ["", "view=projector&login=ms-kim&"], ids=["saved", "asked for"])
def test_her_projector_and_her_hosts_words_travel_in_nothing(address, asked, monkeypatch):
    on_paper, make_link = [], Order.link
    monkeypatch.setattr(Order, "link", lambda *given: on_paper.append(make_link(*given)) or "")
    teacher = Tablet("?screen=more", site=SCHOOL).press("Projector")
    teacher = teacher.reloaded(f"?{asked}{address[1:]}").wait()
    boxes = [one.text for one in teacher.display.root.walk() if one.name == "textarea"]
    links = [text for text in (*boxes, *on_paper) if SCHOOL in text]
    assert links
    assert [link for link in links if "projector" in link or "ms-kim" in link] == []


@pytest.mark.parametrize(
    ("address", "button", "screen"),
    [
        ("?screen=more", "Share or embed", "play"),
        ("?puzzle=1-3", "Share", "puzzle"),
        ("?pit=puzzle-2", "Share", "pit"),
        ("?pit=map", "Share or embed", "pit-menu"),
        ("?screen=lab", "Link", "lab"),
        ("?screen=lesson-notes&lesson=longer", "Share or embed", "lesson"),
        (f"?screen=lesson-notes&lesson=own#{OWN.code}", "Share or embed", "lesson"),
    ],
    ids=["game", "puzzle", "pit puzzle", "map", "lab", "lesson", "her own lesson"],
)
def test_all_that_can_be_shared_can_be_embedded_for_pupils(address, button, screen):
    teacher = Tablet(address, site=SCHOOL).wait().press(button)
    (frame,) = parse(teacher.find(id="snippet")[0].text).children
    assert (frame.name, frame.attributes["src"]) == ("iframe", SCHOOL + link_of(teacher))
    pupil = Tablet(link_of(teacher), site=SCHOOL, frame="0").wait()
    assert (pupil.screen, pupil.app.settings.for_pupils) == (screen, True)


def test_she_can_still_ask_for_the_projector_view_in_a_link():
    assert "view=projector" in link_of(Tablet("?screen=share").press("Projector"))
