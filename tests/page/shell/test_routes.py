"""Every screen has an address, and Back, Forward and reload do what they do elsewhere."""

import random

import pytest

from dothall.core.links import read_link
from dothall_page.features.classes.routes import ClassRecordsRoute, PairsRoute
from dothall_page.features.pit.routes import ContestEntryRoute, ContestPitRoute, ScheduleRoute
from dothall_page.features.play.routes import RulesRoute, WatchRoute
from dothall_page.features.play.screens.play import PlayScreen
from dothall_page.features.puzzles.routes import PuzzleRoute
from dothall_page.features.review.routes import TryOutRoute
from dothall_page.features.rooms.routes import InviteRoute, LeaveRoute, NewRoomRoute, RoomRoute
from dothall_page.routing.outcomes import PlayOn, RulesRead
from dothall_page.routing.reading import read_route
from tests.engine.core.test_links import ARRIVALS, CODE
from tests.support.fake_network import RoomServer
from tests.support.tablet import SITE, Tablet

OVER = "ariadne:5x5:b3,c1,a4,b5,b2,e2"

# These are public: every later release must open each of them.
ADDRESSES = {
    "?rival=saver#ariadne:6x6:c3,b2": "play",
    "?seats=peeker,you,you#snake-3p:4x4:a1-a2": "play",
    "?screen=games": "home",
    "?screen=map&game=snakes": "map",
    "?screen=set-up&game=snake-3p": "set-up",
    "?screen=records&game=string": "records",
    "?screen=open-question#solitaire-oneend:7x7": "open-question",
    "?screen=rules&game=solitaire": "rules",
    "?screen=saved-games": "saved",
    "?screen=practice&topic=longer&level=3&seed=7": "practice",
    "?screen=lab#lab:1:b2-f3,c4-f7:longer": "lab",
    "?screen=lab-link#lab:1:b2-f3,c4-f7": "lab-link",
    "?screen=book": "book",
    "?screen=book&number=26": "book",
    "?screen=book-slot&number=7": "book-slot",
    "?screen=who": "who",
    "?screen=move-out": "move-out",
    "?screen=move-in": "move-in",
    "?screen=more": "more",
    "?screen=privacy": "privacy",
    "?screen=share": "share",
    "?screen=share-puzzle&puzzle=2-1#ariadne:5x5:e3,d3,d4,b3,b4": "share",
    "?screen=share-pit-puzzle&number=3": "share",
    "?screen=paste": "paste",
    f"?screen=review#{OVER}": "review",
    "?screen=teachers": "teachers",
    "?screen=backup": "backup",
    "?screen=files": "files",
    "?screen=files&lesson=longer": "files",
    "?screen=lessons": "lessons",
    "?lesson=first-game": "lesson",
    "?lesson=longer&task=3": "questions",
    "?screen=hand-in&lesson=longer": "hand-in",
    "?screen=lesson-notes&lesson=snake-numbers": "lesson-notes",
    "?screen=share-lesson&lesson=longer": "share-lesson",
    "?screen=share-pit-map#1-rooxoo-owoooo-ooxool": "share",
    "?screen=try-lesson&lesson=longer&task=4&seed=7": "lab",
    "?screen=add-hand-ins&lesson=longer": "hand-ins",
    "?screen=report&lesson=longer": "report",
    "?screen=report": "report",
    "?screen=family-pages&lesson=longer": "family-pages",
    "?screen=from-paper&lesson=longer": "from-paper",
    "?screen=kept-report&record=CDGHJM.26848b17": "report",
    "?screen=new-listed-class": "roster",
    "?sheet=worksheet&paper=a4&lesson=first-game#ariadne:5x5": "print",
    "?screen=join": "join",
    "?screen=new-class": "new-class",
    "?screen=my-classes": "my-classes",
    "?screen=pit-rules": "rules",
    "?puzzle=2-1": "puzzle",
    "?sheet=steps&paper=letter#ariadne:7x7?title=Room+12": "print",
    "?pit=menu": "pit-menu",
    "?pit=menu#2-7d12ce15-rooxoo-owoooo-ooxool": "pit-menu",
    "?pit=play#1-rooxoo-owoooo-ooxool": "pit",
    "?pit=play&snake=2#1-rooxoo-owoooo-ooxool": "pit",
    "?pit=map": "pit-map",
    "?pit=map#1-rooxoo-owoooo-ooxool": "pit-map",
    "?pit=tutorial-2": "pit",
    "?pit=demo": "pit",
    "?pit=puzzle-3": "pit",
}
ROOM_ADDRESSES = {
    "?room=CDGHJM": RoomRoute("CDGHJM"),
    "?room=new#snake:4x4": NewRoomRoute("snake:4x4"),
    "?screen=invite&room=CDGHJM": InviteRoute("CDGHJM"),
    "?screen=class-records&room=CDGHJM": ClassRecordsRoute("CDGHJM"),
    "?screen=watch&room=CDGHJM&member=3": WatchRoute("CDGHJM", 3),
    "?screen=leave&room=CDGHJM": LeaveRoute("CDGHJM"),
    "?screen=pairs&room=CDGHJM": PairsRoute("CDGHJM"),
    "?screen=try-out&room=CDGHJM#snake:4x4": TryOutRoute("CDGHJM", "snake:4x4"),
    "?puzzle=2-1&room=CDGHJM": PuzzleRoute(2, 1, room="CDGHJM"),
    "?screen=schedule&room=CDGHJM": ScheduleRoute("CDGHJM"),
    "?screen=contest-entry&room=CDGHJM": ContestEntryRoute("CDGHJM"),
    "?screen=contest-pit&room=CDGHJM": ContestPitRoute("CDGHJM"),
    "?screen=rules&room=CDGHJM&game=snake": RulesRoute("CDGHJM", "snake"),
}


@pytest.mark.parametrize(("address", "screen"), ADDRESSES.items())
def test_each_screen_opens_from_its_address_and_back_stays_on_the_site(address, screen):
    tablet = Tablet(address, server=RoomServer())
    assert (tablet.screen, tablet.address, tablet.notice) == (screen, address, "")
    sent_to, passed = tablet.app.router.sent_to, []
    for _ in range(6):
        if ways := {"Back", "Close", "Lesson"} & {*tablet.buttons()}:
            passed.append(tablet.press(*ways).app.router.route)
    assert tablet.screen in ("play", "puzzle") or sent_to in passed
    assert len(tablet.history.entries) == 1


def test_the_first_releases_address_for_its_lesson_plan_leads_to_the_lessons():
    assert Tablet("?screen=lesson-plan").screen == "lessons"


@pytest.mark.parametrize(("address", "route"), ROOM_ADDRESSES.items())
def test_a_rooms_routes_read_and_write_their_addresses(address, route):
    assert read_route(read_link(SITE + address)) == route
    assert str(read_link(SITE).to(*route.location)) == SITE + address


@pytest.mark.parametrize(
    "address",
    [
        "?screen=nowhere", "?screen=map&game=chess", "?screen=review", "?screen=invite",
        "?screen=review#snake-3p:4x4", "?screen=watch&room=CDGHJM&member=" + "9" * 5000,
        "?pit=puzzle-13", "?pit=play", "?sheet=blank#chess:8x8", "?room=new#oops", "?only=chess",
        "?puzzle=2-1&game=snake", "?screen=practice&topic=chess", "?screen=practice&level=4",
        "?lesson=chess", "?lesson=own", "?lesson=own#lesson:1:abc", "?lesson=own#lesson:2:abc",
        "?lesson=longer&task=x", "?screen=lesson-notes", "?screen=class-pupils",
        "?screen=invite&room=%09", "?screen=watch&room=CDGHJM", "?screen=share-pit-puzzle",
    ],
    ids=lambda address: address[:30],
)  # fmt: skip
def test_an_address_that_leads_nowhere_says_so(address):
    assert "That link did not open" in Tablet(address, server=RoomServer()).notice


@pytest.mark.parametrize("arrival", ARRIVALS)
def test_the_address_bar_reads_links_as_they_arrive(arrival):
    tablet = Tablet(arrival)
    assert (tablet.code, tablet.game.seats, tablet.notice) == (CODE, ("you", "saver"), "")
    assert tablet.app.settings.draw_options.help


@pytest.mark.parametrize(
    ("address", "screen"),
    [
        ("?puzzle=2-1).", "puzzle"),
        ("?puzzle=2-1.?authuser=0", "puzzle"),
        ("?lang=en&amp;puzzle=2-1?authuser=0", "puzzle"),
        ("?pit=menu#1-rooxoo-owoooo-ooxool?authuser=0", "pit-menu"),
        ("?pit=play%231-rooxoo-owoooo-ooxool", "pit"),
        ("?pit=play%232-7d12ce15-rooxoo-owoooo-ooxool", "pit"),
        ("?PIT=Puzzle-3", "pit"),
        ("?Screen=Practice&Topic=Sum", "practice"),
        ("?Sheet=Blank&With=Rules", "print"),
        ("?paper=a4&amp;sheet=blank#snake:4x4&utm_source=x", "print"),
    ],
)
def test_other_screens_links_are_read_in_the_same_way(address, screen):
    tablet = Tablet(address)
    assert (tablet.screen, tablet.notice) == (screen, "")


def test_a_links_words_may_have_capitals_and_a_hosts_own_keep_theirs():
    tablet = Tablet(f"?Key-Id=aB3&Rival=Saver&HELP=On&For=Pupils#{CODE}")
    assert (tablet.game.seats, tablet.notice) == (("you", "saver"), "")
    assert tablet.app.settings.draw_options.help
    assert tablet.app.settings.for_pupils
    assert tablet.press("Rules").address.startswith("?Key-Id=aB3&")
    assert "rival" not in tablet.address.lower()


def test_a_link_cut_in_mid_move_opens_as_far_as_it_goes_and_says_so():
    tablet = Tablet("#ariadne:6x6:c3,b")
    assert (tablet.code, "cut short" in tablet.notice) == ("ariadne:6x6:c3", True)


def test_the_box_for_a_map_takes_its_link():
    tablet = Tablet("?pit=map").type(f"Try <{SITE}?pit=menu#1-rooxoo-owoooo-ooxool?authuser=0>")
    assert tablet.press("Play!").address == "?pit=play#2-7d12ce15-rooxoo-owoooo-ooxool"


@pytest.mark.parametrize(("label", "screen"), [("Rules", "rules"), ("Print", "print")])
def test_the_browsers_back_returns_to_the_game_and_forward_returns_from_it(label, screen):
    tablet = Tablet("#ariadne:6x6").tap("c3").press(label)
    assert tablet.back().code == "ariadne:6x6:c3"
    assert tablet.forward().screen == tablet.reloaded().screen == screen
    assert tablet.reloaded().press("Back").game.given == 0


def test_back_from_printing_a_puzzle_is_the_puzzle_as_it_was_left():
    tablet = Tablet("?puzzle=2-1").wait().tap("a5")
    assert "Yes!" in tablet.press("Print", "Back").text


def test_back_finds_a_form_and_a_pit_as_they_were_left():
    tablet = Tablet("?screen=paste").type(OVER, enter=True).back()
    assert tablet.boxes()[0].attributes["value"] == OVER
    tablet.go("?pit=menu").press("Choose your game", "2 snakes", "Play", "One tick").wait()
    assert "Tick 1." in tablet.press("Rules", "Back").text


def test_moves_add_nothing_to_the_history_and_each_game_in_it_is_found_again():
    tablet = Tablet("#ariadne:5x5").tap("c3", "b2").press("Games", "Snake", "Play together")
    tablet.press("4×4 Play together").tap("a1-a2")
    assert len(tablet.history.entries) == 4
    assert tablet.back().back().back().tap("c4").game.given == 0
    assert tablet.forward().forward().forward().tap("a2-a3").game.given == 0
    assert {game.code for game in tablet.app.games.saved()} == {
        "ariadne:5x5:c3,b2,c4",
        "snake:4x4:a1-a2,a2-a3",
    }


def test_with_no_storage_the_history_alone_brings_a_game_back():
    tablet = Tablet("#snake:4x4", None).tap("a1-a2").press("Rules")
    assert tablet.reloaded().press("Back").code == "snake:4x4:a1-a2"


def test_back_does_not_undo_a_setting_that_came_in_the_link():
    tablet = Tablet("?lang=fr#ariadne:5x5").press("Réglages", "English").back()
    assert (tablet.address, "Undo" in tablet.text) == ("?lang=en#ariadne:5x5", True)


def test_if_the_browser_ignores_back_the_parent_comes_up_instead():
    tablet = Tablet("?rival=strider").press("Settings", "Privacy")
    tablet.history.back = lambda: False
    assert tablet.press("Back", "Back").wait().screen == "more"


def test_in_a_frame_the_history_stays_inside():
    tablet = Tablet("#snake:4x4", frame="0").tap("a1-a2").press("Games", "Puzzle of", "Print")
    assert tablet.press("Back").screen == "puzzle"
    assert tablet.reloaded().screen == "puzzle"
    assert tablet.press("Print").reloaded().press("Back").screen == "puzzle"
    assert len(tablet.history.entries) == 1


@pytest.mark.parametrize("embedded", ["?only=ariadne&rival=saver#ariadne:6x6", "?rival=saver"])
def test_an_embed_shows_its_game_when_its_host_is_reloaded_or_opened_again(embedded):
    tablet = Tablet(embedded, frame="0").tap("c3").wait()
    for again in tablet.reloaded(embedded), tablet.reloaded(embedded, tab={}):
        assert (again.code, again.game.given) == (tablet.code, 0)
    rematch = tablet.play_out(lambda hall: hall.legal_moves()[0]) and tablet.press("Rematch").wait()
    assert tablet.reloaded(embedded).code == rematch.code
    assert tablet.reloaded(embedded, tab={}).game.cursor == 0


def test_two_embeds_on_one_page_each_come_back_to_their_own_game():
    one = Tablet("#snake:4x4", frame="0")
    two = one.reloaded("#snake:4x4", frame="1")
    one.tap("a1-a2"), two.tap("d1-d4")
    assert [tab.reloaded("#snake:4x4").code for tab in (one, two)] == [one.code, two.code]


def test_an_embedded_room_is_the_same_room_when_its_host_is_reloaded():
    tablet = Tablet("?room=new#snake:4x4", frame="0", server=RoomServer()).tap("a1-a2")
    assert tablet.reloaded("?room=new#snake:4x4").code == "snake:4x4:a1-a2"


def test_an_activity_tells_its_caller_that_it_has_finished(monkeypatch):
    told = []
    monkeypatch.setattr(PlayScreen, "returned", lambda _, outcome: told.append(type(outcome)))
    tablet = Tablet(f"#{OVER}").press("Rules").back()
    assert told == []
    tablet.forward()
    while "Next" in tablet.buttons():
        tablet.press("Next")
    tablet.press("Play!", "Where did it turn?").wait().press("Earlier", "Play on from here")
    assert told == [RulesRead, PlayOn]


def test_rules_stops_calling_for_attention_once_it_has_been_read():
    def calling(tablet):
        (rules,) = tablet.act_on("open-more").find(data_do="rules")
        return "main" in rules.attributes.get("class", "")

    tablet = Tablet("?rival=strider")
    assert calling(tablet.press("Rules", "Back"))
    assert not calling(tablet.press("Rules", "4. Losing", "Play!"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_wandering_never_breaks_the_page_and_a_reload_always_finds_the_same_screen(seed):
    wander(Tablet(server=RoomServer(), frame="0" if seed % 4 == 3 else None), random.Random(seed))


@pytest.mark.slow
@pytest.mark.parametrize("address", ["?lesson=snake-numbers", "?screen=edit-lesson&lesson=longer"])
def test_wandering_in_a_lesson_never_breaks_the_page(address):
    wander(Tablet(address), random.Random(1), steps=120)


def wander(tablet, chance, steps=250):
    for _ in range(steps):
        deed, history = chance.random(), tablet.history
        points = [target.attributes["data-point"] for target in tablet.find(role="button")]
        if deed < 0.06 and history.at:
            tablet.back()
        elif deed < 0.1 and history.at + 1 < len(history.entries):
            tablet.forward()
        elif deed < 0.13:
            screen, tablet = tablet.screen, tablet.reloaded()
            assert tablet.screen == screen
        elif deed < 0.2:
            tablet.wait(800)
        elif deed < 0.3 and (boxes := tablet.boxes()):
            tablet.type(chance.choice(["", "3", "<b>&", OVER]), chance.randrange(len(boxes)))
        elif deed < 0.5 and points:
            tablet.tap(chance.choice(points))
        else:
            tablet.press(chance.choice(tablet.buttons()))
    return tablet


def test_the_box_for_a_game_opens_a_link_cut_in_mid_move():
    tablet = Tablet("?screen=paste").type(f"{SITE}#ariadne:5x5:b3,c1,a4,b", enter=True)
    assert tablet.address == "?screen=review#ariadne:5x5:b3,c1,a4"
    assert "cut short" in tablet.notice


def test_a_pit_link_that_has_lost_its_map_says_that_it_was_cut():
    assert "cut short" in Tablet("?pit=play").notice


def test_a_page_for_one_game_reviews_no_other():
    assert "just for Snake" in Tablet(f"?only=snake&screen=review#{OVER}").notice
    assert "just for Snake" in Tablet("?only=snake&screen=paste").type(OVER, enter=True).problems[0]
