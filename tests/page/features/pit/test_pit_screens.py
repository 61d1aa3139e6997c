"""The Snakepit on one tablet."""

import json
import re

import pytest

from dothall.games.pit.arenas import arena
from dothall.games.pit.demos import DEMOS
from dothall.games.pit.maps import link_of
from dothall.games.pit.puzzles import PUZZLES
from tests.support.paths import SAVES
from tests.support.tablet import SITE, Tablet

SMALL = "2-7d12ce15-rooxoo-owoooo-ooxool"
VERSION_1 = json.loads((SAVES / "pits-1.json").read_text())
WORDS = {"J": "Jump", "B": "Bump"}


def queue_on(tablet):
    return re.search(r'data-queue="([JB]*)"', tablet.html)[1]


def podium_on(tablet):
    return [row.text for row in tablet.find(aria_label="Results")[0].children]


def picture_on(tablet):
    return str(tablet.find(**{"class": "board pit"})[0])


def menu_with(*choices):
    return Tablet("?pit=menu").press("Choose your game", *choices)


def game(name="duel", seed=1, snake=1, *choices):
    tablet = menu_with(*choices)
    return tablet.go(f"?pit=play&snake={snake}#{link_of(arena(name, seed))}")


def ticks(tablet, count):
    for _ in range(count):
        tablet.press("One tick").wait(500)
    return tablet


def test_the_front_page_has_a_living_pit_and_one_play_button_before_any_setting():
    tablet = Tablet("?pit=menu")
    assert tablet.buttons()[:3] == ["Back", "Rules", "Play"]
    assert [one.label for one in tablet.select(".main")] == ["Play"]
    assert len(tablet.buttons()) <= 10
    assert len({picture_on(tablet.wait(3000)) for _ in range(12)}) == 12


def test_play_teaches_a_newcomer_and_deals_a_pit_to_anyone_who_has_played():
    tablet = Tablet("?pit=menu")
    assert "First, learn" in tablet.text
    assert tablet.press("Play").address == "?pit=tutorial-1"
    assert "Against: Drifter" in tablet.press("Skip", "Jump", "Back").text
    assert "You are snake" in tablet.press("Play").line


def test_play_names_and_uses_the_last_choices_on_a_later_visit():
    tablet = menu_with("4 snakes", "Hermit").reloaded()
    assert ("Against: Hermit × 3" in tablet.text, "Hunter" in tablet.buttons()) == (True, False)
    assert rival_in(tablet.press("Play")) == "Hermit"


def test_the_front_pages_pit_keeps_still_where_motion_is_unwanted():
    tablet = Tablet("?screen=games")
    tablet.display.reduces_motion = lambda: True
    assert picture_on(tablet.press("Snakepit")) == picture_on(tablet.wait(9000))


def test_play_deals_the_chosen_pit_and_does_not_always_give_the_same_seat():
    tablet, seats = menu_with("4 snakes"), set()
    for _ in range(25):
        seats |= {re.search(r"You are snake (\d)", tablet.press("Play").line)[1]}
        assert len(tablet.find(data_do="find-snake")) == 4
        tablet.press("Back")
    assert len(seats) > 2


def test_a_shared_map_is_the_front_pages_picture_and_its_play_button_plays_it():
    tablet = Tablet(f"?pit=menu#{SMALL}")
    assert picture_on(tablet) == picture_on(tablet.wait(5000))
    assert [label for label in tablet.buttons() if "Play" in label] == ["Play"]
    assert tablet.press("Play").address == f"?pit=play#{SMALL}"


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        ("?pit=menu#1-roo-o?o", "Line 2, column 2"),
        ("?pit=map#1-roo-o?o", "Line 2, column 2"),
        (f"?pit=play&snake=3#{SMALL}", "no snake “3”"),
        (f"?pit=play#{SMALL.removesuffix('-ooxool')}", "damaged or cut short"),
        ("?pit=tutorial-4", "did not open"),
    ],
)
def test_a_mangled_link_says_so(address, complaint):
    assert complaint in Tablet(address).notice


def test_each_command_has_its_number_in_the_queue_and_on_its_obstacle():
    tablet = game().press("Bump", "Jump", "Bump")
    marks = re.findall(r'class="command (\w+)".*?<text[^>]*>(.)<', picture_on(tablet))
    assert marks[:3] == [("bump", "1"), ("jump", "2"), ("bump", "3")]
    assert queue_on(tablet.press("2. Jump", "1. Bump", "Rub out")) == "JB"


def test_a_command_that_the_snake_will_not_live_to_spend_is_shown_as_spare():
    tablet = Tablet("?pit=puzzle-1").press(*["Bump"] * 6)
    assert 0 < len(tablet.find(**{"class": "chip spare"})) < 6


def test_the_forecast_claims_no_ending_until_asked_and_says_what_could_change_it():
    tablet = game()
    assert "The dots show your way. Only you can change it." in tablet.line
    assert "On the dots" in tablet.press("See far").line
    assert "Any snake’s commands" in game("duel", 1, 1, "Hunter").line


def test_what_the_screen_foresees_against_a_drifter_is_what_happens():
    for seed in range(6):
        tablet = game("duel", seed, 1 + seed % 2).press("Jump", "See far")
        lasts = re.search(r"you last (\d+)", tablet.line)
        tablet.press("Go").wait(200_000)
        ending = f"You Lasted {lasts[1]} ticks." if lasts else "You The last one alive."
        assert any(ending in row for row in podium_on(tablet))


def test_a_stray_letter_is_named_and_hides_neither_the_clock_nor_the_result():
    tablet = game("duel", 1, 1, "5 s").press("Go", "Type").type("b, x j")
    assert "Tick 0. Next in 0:05. “x” is left out" in tablet.line
    assert queue_on(tablet.press("Type")) == "BJ"
    tablet.press("Type").type("?").wait(900_000)
    assert ("left out" in tablet.text, len(podium_on(tablet))) == (False, 2)


def test_a_queue_that_is_too_long_keeps_its_start_and_says_so():
    tablet = game().press("Type").type("B" * 1001)
    assert "at most 1000" in tablet.line
    assert queue_on(tablet.press("Type")) == "B" * 1000


def test_a_tie_says_how_it_was_decided():
    tablet = Tablet("?pit=play#1-rowol").press("Go").wait(9000)
    assert "Winner: Drifter 2. Your place: 2 of 2. In a tie, the lower number" in tablet.line
    assert all("Lasted 1 tick. A tie." in row for row in podium_on(tablet))


@pytest.mark.parametrize("kind", ["Drifter", "Hermit"])
def test_after_your_snake_dies_you_can_skip_to_the_end_and_it_is_the_same_end(kind):
    tablet = menu_with(kind).go("?pit=play#1-rwoooooood-wwoooxoooo-uooooooooo")
    assert "Your snake has died. Your place: 3 of 3." in ticks(tablet, 1).line
    slow = Tablet(tablet.address, dict(tablet.stored), past=(list(tablet.history.entries), 1))
    assert podium_on(tablet.press("Skip to the end").wait(500))[2].startswith("3. 1 You")
    assert podium_on(slow.press("Go").wait(90_000)) == podium_on(tablet)


def test_the_podium_can_be_put_away_and_a_new_pit_dealt():
    tablet = game().press("Go").wait(200_000)
    assert not tablet.press("See the pit").find(aria_label="Results")
    before = tablet.press("Results").wait().address
    assert tablet.press("New pit").address != before
    assert tablet.press("Back").screen == "pit-menu"


def test_a_game_survives_a_reload_with_its_queue_and_its_rivals():
    tablet = ticks(game("four", 2, 3, "Hermit").press("Jump"), 20).press("Bump", "Jump")
    tablet.app.saves.choose("pit-kind", "drifter")
    again = tablet.reloaded()
    assert (picture_on(again), again.line) == (picture_on(tablet), tablet.line)
    assert (queue_on(again), "Hermit" in again.text) == (queue_on(tablet), True)


def test_a_result_survives_a_reload_but_its_link_starts_again():
    tablet = game().press("Go").wait(200_000)
    assert podium_on(tablet.reloaded()) == podium_on(tablet)
    assert "Tap Go" in tablet.another_tab(tablet.address).line


def test_the_front_page_offers_the_unfinished_game_and_back_finds_it_as_it_is_now():
    tablet = ticks(menu_with("2 snakes", "Play"), 2).press("Back")
    assert "Tick 2." in tablet.another_tab("?pit=menu").press("Carry on").line
    ticks(tablet.another_tab("?pit=menu").press("Carry on"), 1)
    assert "Tick 3." in tablet.forward().line
    assert "Carry on" not in tablet.press("Restart", "Back").buttons()


def test_every_unfinished_game_is_kept_and_listed():
    tablet = menu_with("2 snakes")
    for _ in range(9):
        ticks(tablet.go("?pit=menu").press("Play"), 1)
    first, menu = tablet.history.entries[2][0], tablet.reloaded("?pit=menu").press("Show more")
    cards = menu.find(data_do="resume-pit", **{"class": "cover"})
    assert len(cards) == 9
    menu.act_on("resume-pit", cards[-1].attributes["data-with"])
    assert (menu.history.address(), "Tick 1." in menu.line) == (first, True)


@pytest.mark.parametrize("played", [0, 2])
def test_restart_can_be_undone_even_before_the_first_tick_and_after_a_second_tap(played):
    tablet = ticks(game(), played).press("Jump", "Bump", "Jump")
    before = picture_on(tablet), queue_on(tablet)
    assert queue_on(tablet.press("Restart", "Restart")) == ""
    again = tablet.press("Undo").reloaded()
    assert (picture_on(again), queue_on(again)) == before


def test_a_restarted_game_is_still_in_the_list_after_a_reload():
    tablet = ticks(game(), 2).press("Jump", "Restart", "Jump", "Restart", "Bump").reloaded()
    assert queue_on(tablet) == "B"
    *_, restarted = tablet.go("?pit=menu").find(data_do="resume-pit", **{"class": "cover"})
    assert "Tick 2." in tablet.act_on("resume-pit", restarted.attributes["data-with"]).line
    assert queue_on(tablet) == "J"


def test_version_1_games_open_whole():
    tablet = Tablet("?pit=menu", dict(VERSION_1)).press("Carry on")
    assert "Column 2, row 3, facing left" in tablet.line
    assert (queue_on(tablet), "1 Hunter" in tablet.buttons()) == ("B", True)
    assert "Ticks: 3 of 19" in tablet.go("?pit=puzzle-5").line
    assert queue_on(tablet) == "BJ"


@pytest.mark.parametrize("link", [SMALL, "1-rooxoo-owoooo-ooxool"])
def test_a_game_saved_under_an_old_link_carries_on_from_a_link_of_either_version(link):
    assert queue_on(Tablet(f"?pit=play&snake=2#{link}", dict(VERSION_1))) == "B"


def test_a_game_saved_under_an_old_link_is_carried_on_at_an_address_with_a_check():
    assert Tablet("?pit=menu", dict(VERSION_1)).press("Carry on").address.endswith(SMALL)


@pytest.mark.parametrize(
    "damage",
    [('"ticks":3', '"ticks":-1'), ("[1]", "[9]"), ("[1]", "7"), ('"BJ"', '"?"'), ("}}}", "")],
)
def test_a_damaged_game_is_set_aside_and_the_pit_starts_again(damage):
    text = VERSION_1["dothall.pit-games.1"].replace(*damage, 1)
    tablet = Tablet("?pit=puzzle-5", {"dothall.pit-games.1": text})
    assert ("Ticks: 0" in tablet.line, "set aside" in tablet.notice) == (True, True)
    assert len(tablet.set_aside) == 1


def test_a_pit_plays_where_nothing_can_be_stored():
    tablet = ticks(Tablet(f"?pit=play#{SMALL}", None).press("Jump"), 2)
    assert "Tick 2." in tablet.press("Rules", "Back").line


def test_a_puzzle_counts_its_ticks_is_marked_and_leads_to_the_next():
    tablet = Tablet("?pit=menu").press("All the puzzles", "5 ★")
    assert "Stuck!" in tablet.press("Go").wait(60_000).line
    tablet.press("Try again", *(WORDS[command] for command in PUZZLES[4].answer))
    assert "Ticks: 2 of 19." in ticks(tablet, 2).line
    assert (
        "You did it! No queue lasts longer. Ticks: 19 of 19." in tablet.press("Go").wait(9000).line
    )
    assert tablet.progress == {"jumping-snake/5": 1}
    assert tablet.reloaded().press("Next puzzle").address == "?pit=puzzle-6"
    assert "5 solved" in tablet.press("Next puzzle", "Back").buttons()


def test_the_last_puzzle_leads_to_one_that_is_left():
    tablet = Tablet("?pit=puzzle-12").press("Type").type(PUZZLES[11].answer)
    assert tablet.press("Go").wait(20_000).press("Next puzzle").address == "?pit=puzzle-1"


def test_the_tutorial_waits_for_each_command_forgives_a_slip_and_leads_to_the_puzzles():
    tablet = Tablet("?pit=menu").press("Play").wait(60_000)
    assert "Tap Bump" in tablet.line
    assert "Stuck!" in tablet.press("Jump").wait(9000).line
    assert "Tap Bump" in tablet.press("Try again").wait(9000).press("Rub out").wait(9000).line
    assert "reached the star" in tablet.press("Bump").wait(9000).line
    # A command that comes before the snake has got there counts too.
    assert "reached the star" in tablet.press("Next", "Jump").wait(9000).line
    tablet = tablet.press("Next").reloaded().wait(9000).press("Bump", "Jump", "Go").wait(9000)
    assert tablet.progress == {"pit-tutorial": 1}
    assert tablet.press("Jumping Snake").address == "?pit=puzzle-1"
    assert tablet.press("Back").screen == "pit-menu"


def test_the_demo_and_the_rules_run_by_themselves():
    tablet = Tablet("?pit=demo").wait(200_000)
    assert "Winner" in tablet.text
    tablet.press("Rules")
    for number, demo in enumerate(DEMOS, 1):
        tablet.press(f"{number}. {demo.title}")
        assert any(" dead" in tablet.wait(800).html for _ in range(25)), demo.title


def test_a_restart_can_be_undone():
    tablet = ticks(game(), 3).press("Jump")
    assert "Tap Go" in tablet.press("Restart").line
    tablet = tablet.press("Undo").reloaded()
    assert ("Tick 3." in tablet.line, queue_on(tablet)) == (True, "J")


def test_a_second_tap_on_skip_cannot_land_on_try_again():
    tablet = ticks(Tablet("?pit=play#1-rwoooooood-wwoooxoooo-uooooooooo"), 1)
    assert "Skipping" in tablet.press("Skip to the end").line
    assert not {"Skip to the end", "Go"} & {*tablet.buttons()}
    assert podium_on(tablet.wait(500))
    assert "Try again" not in tablet.buttons()
    assert "Try again" in tablet.wait(2000).buttons()


def test_trying_a_puzzle_again_keeps_the_commands_that_were_given():
    tablet = ticks(Tablet("?pit=puzzle-5"), 2).press("Jump", "Go").wait(60_000)
    assert queue_on(tablet.press("Try again")) == "BJ"
    assert queue_on(tablet.press("Restart")) == ""
    tablet.press(*["Bump"] * 12, "Go").wait(60_000)
    assert queue_on(tablet.reloaded().press("Try again")) == "B" * 12


def test_a_tap_in_a_stale_tab_goes_on_from_the_newer_game():
    stale = ticks(game(), 1)
    ticks(stale.another_tab(stale.address), 3)
    assert "Tick 4." in stale.press("Jump").reloaded().line


def test_the_window_finds_your_snake_again_when_the_tablet_is_turned():
    tablet = game("swarm").wait(10)
    tablet.display.revealed.clear(), tablet.app.resized()
    assert tablet.display.revealed == [".pit .found"]


def test_try_again_in_a_stale_tab_keeps_the_newer_commands():
    stale = Tablet("?pit=puzzle-9").press("Jump", "Go").wait(60_000)
    stale.reloaded().press("Try again", "Bump")
    assert queue_on(stale.press("Try again")) == "JB"


def test_a_win_on_the_tie_break_is_forecast_as_a_win():
    tablet = Tablet("?pit=play&snake=2#1-rowol")
    assert "On the dots, you win." in tablet.line
    assert (len(tablet.select(".no-line")), len(tablet.select(".command.open"))) == (0, 0)
    assert "You win!" in tablet.press("Go").wait(9000).line
    assert "you last 1 more tick" in Tablet("?pit=play#1-rowol").line


def rival_in(tablet):
    return tablet.find(data_do="find-snake")[1].label.split()[-1]


def test_a_shared_map_is_played_against_the_chosen_rival_though_a_game_on_it_is_unfinished():
    tablet = ticks(Tablet(f"?pit=menu#{SMALL}").press("Play"), 1).press("Back")
    assert rival_in(tablet.press("Hunter", "Play")) == "Hunter"
    tablet.press("Back", "Carry on")
    assert (rival_in(tablet), "Tick 1." in tablet.line) == ("Drifter", True)


@pytest.mark.parametrize(("sent", "usual"), [("Hunter", "Drifter"), ("Drifter", "Hermit")])
def test_the_link_to_a_map_names_its_rival_and_leaves_the_childs_usual_one_alone(sent, usual):
    link = Tablet(f"?pit=menu#{SMALL}").press(sent).find(id="map-link")[0].text
    child = menu_with(usual).go(link.removeprefix(SITE))
    assert rival_in(child.press("Play")) == sent
    assert rival_in(child.press("Restart").reloaded()) == sent
    assert rival_in(child.go(f"?pit=play#{link_of(arena('duel', 1))}")) == usual


def test_a_rival_that_a_link_names_can_be_changed_and_an_unknown_one_is_ignored():
    tablet = Tablet(f"?pit=menu&against=hunter#{SMALL}").press("Hermit").reloaded()
    assert rival_in(tablet.press("Play")) == "Hermit"
    assert rival_in(Tablet(f"?pit=play&against=nobody#{SMALL}")) == "Drifter"


def test_a_map_for_one_snake_offers_no_rival():
    assert "Hunter" not in Tablet("?pit=menu#1-rooo").buttons()


def test_a_restart_can_be_undone_by_someone_who_is_only_watching():
    tablet = Tablet("?pit=demo").wait(3000)
    before = picture_on(tablet)
    assert picture_on(tablet.press("Restart").wait(1000).press("Undo")) == before


def test_the_sharing_screens_link_names_the_chosen_rival_too():
    tablet = Tablet(f"?pit=menu#{SMALL}").press("Hunter", "Share or embed").reloaded()
    link = tablet.find(id="link")[0].text.removeprefix(SITE)
    assert rival_in(Tablet(link).press("Play")) == "Hunter"
