"""A class made from a list: cards, live lessons, homework and games, against the real server."""

import json
import re

import pytest

import dothall
from dothall.best_scores import record_for
from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import Lesson
from dothall.rooms import protocol
from dothall.rooms.names import NAMES, alias_of, spoken_name
from dothall.rooms.room import DAY
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.ticket import TicketTask
from tests.engine.lessons.test_lessons import SAVED
from tests.page.features.lesson_player.test_lesson_from_a_link import rows_of
from tests.support.fake_network import RoomServer
from tests.support.lesson_driver import TabletHands
from tests.support.tablet import SITE, Tablet

PUPILS = "Anastasia López", "Benedikt Ross", "Cleopatra Wu"
SHORT = Lesson("Short", (PracticeTask(), TicketTask(), GameTask()))


class Overheard(RoomServer):
    def __init__(self):
        self.heard = []
        super().__init__()

    def answer(self, line, message):
        self.heard.append(message)
        return super().answer(line, message)


@pytest.fixture
def teacher():
    """Whatever a test does, no name may reach the server or an address that is sent to one."""
    server = Overheard()
    teacher = Tablet("?screen=my-classes", server=server).press("New class from a list")
    teacher.type("Hedgehogs").type("\n".join(PUPILS), box=1).press("Use these names")
    yield teacher
    sent = json.dumps([server.heard, server.store.rooms, server.store.stored_parts])
    assert not re.search("(?i)anastasia|benedikt|cleopatra|hedgehogs|names:", sent)
    assert not re.search("(?i)anastasia|names:", str(teacher.history.entries))


def code_of(teacher):
    return teacher.app.router.route.room


def alias(member):
    return spoken_name(alias_of(member))


def at_the_door(teacher, **settings):
    return Tablet("?screen=join", server=teacher.server, **settings).type(
        code_of(teacher), enter=True
    )


def tapping(teacher, member, **settings):
    """The pupil taps their picture, and the teacher lets them in from whichever screen."""
    return let_in(teacher, at_the_door(teacher, **settings).press(alias(member), "Yes"))


def let_in(teacher, pupil):
    knocks = [knock.number for knock in teacher.server.room(code_of(teacher)).queue]
    teacher.server.answer(teacher.connection.line, protocol.AnswerTheDoor(knocks, True).written())
    teacher.app.page_shown()
    teacher.settle()
    return pupil.settle()


def card_of(teacher, member):
    secret = teacher.server.view_of(code_of(teacher), 0)["roll"]["cards"][str(member)]["secret"]
    return f"?room={code_of(teacher)}#card={member}-{secret}"


def scanning(teacher, member, stored=None):
    return Tablet(card_of(teacher, member), {} if stored is None else stored, server=teacher.server)


def set_lesson(teacher, lesson=SHORT, how="Teach"):
    return teacher.press("Choose a lesson").type(lesson.code, enter=True).press(how)


def tile(teacher, member):
    return next(label for label in teacher.settle().buttons() if label.startswith(alias(member)))


def test_every_alias_is_different_and_neighbours_differ_in_colour_and_animal():
    aliases = [*map(alias_of, range(NAMES))]
    assert sorted(aliases) == [*range(NAMES)]
    assert len({one // 10 for one in aliases[:10]}) == len({one % 10 for one in aliases[:10]}) == 10


def test_names_are_hidden_on_the_screen_that_is_projected_and_again_when_a_lesson_starts(teacher):
    assert "Anastasia" in teacher.press("Pupils and cards").text
    set_lesson(teacher.press("Names", "Names", "Back"))
    assert "Anastasia" not in teacher.html
    assert "Anastasia" not in teacher.press("Report").html
    assert "Anastasia" in teacher.press("Names").html
    assert "Anastasia" in teacher.press("Back").html
    assert "Anastasia" not in teacher.reloaded().press("Close", "Report").html


def test_a_card_works_on_any_tablet(teacher):
    first = tapping(teacher, 1)
    assert f"You are {alias(1)}." in first.reloaded().text
    scanned = scanning(teacher, 1)
    assert (f"You are {alias(1)}." in scanned.text, scanned.address) == (
        True,
        f"?room={code_of(teacher)}",
    )
    assert f"You are {alias(2)}." in scanning(teacher, 2, scanned.stored).text
    assert scanned.settle().screen == "pick-card"


def test_a_wrong_card_is_refused(teacher):
    forged = Tablet(f"?room={code_of(teacher)}#card=1-0123456789", server=teacher.server)
    assert (forged.screen, "not one of this class’s" in forged.notice) == ("pick-card", True)


def test_a_card_taken_by_mistake_is_freed_and_its_work_started_again(teacher):
    wrong = tapping(set_lesson(teacher), 1).press("Short", "Start").answer(999)
    waiting = at_the_door(teacher)
    teacher.press(alias(1), "Settings", "Free the card", "Short", "Yes", "Back")
    assert wrong.settle().screen == wrong.reloaded().screen == "pick-card"
    right = let_in(teacher, waiting.press(alias(1), "Yes")).press("Short")
    assert "Start" in right.buttons()
    assert "not begun" in tile(teacher, 1)


def test_a_pupil_can_put_down_a_card_that_is_not_theirs(teacher):
    pupil = let_in(teacher, tapping(teacher, 1).press("Not me", alias(2), "Yes"))
    assert f"You are {alias(2)}." in pupil.text
    assert tapping(teacher, 1).screen == "pupil-home"


def test_a_live_lesson_from_its_start_to_its_report(teacher):
    pupils = [tapping(teacher, member) for member in (1, 2)]
    set_lesson(teacher, LESSONS["longer"])
    report = teacher.another_tab(teacher.address).press("Report", "Names")
    for pupil, mistake in zip(pupils, ("doubled", None), strict=True):
        TabletHands(pupil.settle().press("Start"), mistake).do_lesson()
        assert "Your teacher has your work." in pupil.wait().text
        assert not any("work.1/" in key for key in pupil.stored)
    assert "Finished: 2 of 3." in teacher.settle().text
    (habit,) = (one for one in report.wait(4000).find() if "data-habit" in one.attributes)
    assert "Doubles instead of squaring (1 pupil) Anastasia López" in habit.text.replace(
        "pupilA", "pupil A"
    )
    assert rows_of(report)[2].count("too few to tell") == 4
    cell = next(label for label in report.buttons() if "needs help" in label)
    assert report.press(cell).wait().find(data_mistake="doubled")
    assert report.press("Back", "Show an example").screen == "working-example"


def test_the_pace_brings_everyone_to_a_task_and_holds_them_there(teacher):
    pupil = tapping(set_lesson(teacher), 1).press("Short", "3.", "Rules")
    teacher.press("1. ")
    assert pupil.settle().screen == "questions"
    assert TabletHands(pupil).do_task() == "Done"
    assert "Wait for your teacher" in pupil.press("Done").wait().text
    assert (
        pupil.go(f"?screen=class-lesson&room={code_of(teacher)}&number=1&task=2").screen == "lesson"
    )
    teacher.press("Pupils go on")
    assert "Exit ticket" in pupil.wait().press("Carry on").text
    teacher.press("Pause")
    assert pupil.settle().screen == "paused"


def test_she_sees_who_is_stuck_and_who_has_gone_quiet(teacher):
    stuck, quiet = (tapping(teacher, member) for member in (1, 2))
    set_lesson(teacher)
    stuck.settle().press("Start").answer(999, 998, 997)
    quiet.settle().press("Start")
    assert ("stuck" in tile(teacher, 1), "quiet" in tile(teacher, 2)) == (True, False)
    teacher.server.now += 130
    assert "quiet for 2 min" in tile(teacher.wait(60_000).wait(10_000), 2)
    assert "away" in tile(teacher, 3)


def test_one_pupil_gets_another_version_language_and_a_voice(teacher):
    pupil, other = (tapping(teacher, member) for member in (1, 2))
    set_lesson(teacher).press(alias(1), "Settings", "Harder", "On", "Français")
    assert (
        "Combien"
        in pupil.settle()
        .act_on("class-lesson", f'{{"room":"{code_of(teacher)}","number":1,"task":1}}')
        .line
    )
    assert pupil.speaker.said[-1]
    assert (other.app.settings.current["lang"], other.app.settings.reading) == ("en", False)
    pupil.answer(99)
    assert teacher.server.view_of(code_of(teacher), 1)["roll"]["assignments"]["1"]["work"] == {
        "0": "1;>99"
    }
    assert "lang" not in pupil.app.saves.settings
    assert "Carry on" in pupil.press("Leçon", "English").wait(9000).buttons()


def test_work_done_out_of_touch_arrives_after_a_reload_even_once_the_lesson_is_closed(teacher):
    pupil = tapping(set_lesson(teacher), 1).press("Short", "Start")
    pupil.connection.working = False
    TabletHands(pupil).do_task()
    teacher.press("Close")
    assert pupil.reloaded().screen == "pupil-home"
    assert "5/5" in rows_of(teacher.press("Report"))[0]


@pytest.mark.parametrize("lost", ["asks", "answers"])
def test_a_lost_message_costs_no_answer(teacher, lost):
    pupil = tapping(set_lesson(teacher), 1).press("Short", "Start")
    teacher.server.losing.add(lost)
    TabletHands(pupil).do_task()
    teacher.server.losing.clear()
    pupil.wait(9000).wait(9000)
    assert "has done task 1" in tile(teacher, 1)


def test_homework_goes_from_school_to_home_and_no_pause_follows_it(teacher):
    at_school = tapping(set_lesson(teacher), 1).press("Short", "Start")
    TabletHands(at_school).do_task()
    teacher.press("Pause").connection.close()
    at_home = scanning(teacher, 1).press("Short").wait().press("Carry on")
    assert "Exit ticket" in at_home.text
    teacher = teacher.reloaded().press("Finish as homework")
    TabletHands(at_home.settle()).do_lesson()
    assert ("finished" in tile(teacher, 1), "not begun" in tile(teacher, 2)) == (True, True)


def test_the_class_pools_its_scores_and_sees_records_only_when_she_reveals_them(teacher):
    first, second = (tapping(teacher, member) for member in (1, 2))
    set_lesson(teacher, LESSONS["snake-numbers"]).press("5. ")
    first.settle().press("3×2").tap(*record_for(dothall.load("solitaire:3x2")).example.moves)
    assert "Our best2" in second.settle().text.replace("best ", "best")
    assert "Record" not in second.text
    teacher.press("Reveal 3×n", "6. ")
    assert "Record223455678" in second.settle().text.replace(" ", "")
    assert "Record2234556789" not in second.text.replace(" ", "")


@pytest.mark.parametrize(("game", "screen"), [("Snake", "between"), ("Snakepit", "entry")])
def test_the_class_keeps_its_pupils_through_a_game_and_back_to_its_lesson(teacher, game, screen):
    pupils = [tapping(teacher, member) for member in (1, 2)]
    set_lesson(teacher)
    pupils[0].settle().press("Start").answer(999)
    teacher.press("Play a game", game, "Go on")
    assert screen in pupils[0].settle().screen
    if game == "Snake":
        teacher.press("Start")
        pupils[0].settle().tap("a1-a2")
        teacher.press("End the game")
    teacher.press("Yes" if game == "Snake" else "End the game")
    assert "Carry on" in pupils[0].settle().wait().buttons()
    assert len(teacher.server.results(code_of(teacher))) == 2 * (game == "Snake")


def test_a_year_of_lessons_stays_in_the_report_but_not_in_the_rooms_document(teacher):
    pupil = tapping(teacher, 1)
    for _ in range(6):
        set_lesson(teacher)
        pupil.settle().press("Start").answer(999)
        teacher.press("Close")
    assert len(teacher.server.room(code_of(teacher)).coursework.in_hand) == 4
    assert "0/6" in teacher.press("The year’s report").text
    assert teacher.press("0/6").wait().html.count('class="card attempt') == 6
    teacher.press("Back", "Other lessons")
    assert "0/1" in teacher.act_on("report-on", '{"number":1}').text


def test_a_fifth_open_lesson_is_refused(teacher):
    for title in "ABCDE":
        set_lesson(teacher, SHORT._replace(title=title), how="Set as homework")
    assert "Close one first" in teacher.notice


def test_a_lesson_that_names_a_pupil_is_not_sent(teacher):
    assert (
        "“Benedikt” is a pupil’s name"
        in set_lesson(teacher, SHORT._replace(title="For Benedikt")).notice
    )


def test_the_class_lasts_400_days_from_its_last_use(teacher):
    teacher.server.run_for(100 * DAY)
    tapping(teacher, 1)
    assert teacher.server.store.rooms[code_of(teacher)].expires == 500 * DAY


def test_the_private_link_and_the_file_bring_the_names_to_another_browser(teacher):
    teacher.press("Pupils and cards", "Add pupils").type("Dorothea Vance").press("Use these names")
    link = teacher.press("Private link").find(id="private")[0].text.removeprefix(SITE)
    borrowed = Tablet(link + "?authuser=0", server=teacher.server)
    assert "Dorothea" in borrowed.press("Pupils and cards").reloaded().text
    assert "Dorothea" not in json.dumps(borrowed.stored)
    borrowed = borrowed.reloaded().press("Back", "Leave", "Give up control")
    assert "Dorothea" not in json.dumps([borrowed.stored, borrowed.tab])
    assert "cut short" in Tablet(link[:-30], server=teacher.server).notice

    content = teacher.press("Save the class’s file").downloads.files[0][1]
    other = Tablet("?screen=my-classes", server=teacher.server).open_file(b"{}")
    assert "not a Dot Hall file" in other.problems[0]
    other = other.open_file(content).reloaded("?screen=my-classes")
    assert "Hedgehogs" in other.text
    assert "Dorothea" in other.press("Open ", "Pupils and cards").text


def test_a_pupil_and_a_class_that_are_erased_leave_no_name_behind(teacher):
    pupil = scanning(teacher, 2)
    teacher.press("Pupils and cards", "Benedikt", "Erase for good", "Yes").wait()
    assert "taken you out" in pupil.settle().text
    assert "Benedikt" not in json.dumps(teacher.stored)
    assert "Cleopatra" in teacher.text
    teacher.press("End the class", "Yes", "Erase it for good", "Yes")
    assert "Cleopatra" not in json.dumps(teacher.stored)


def test_a_pupil_can_neither_see_nor_do_what_is_the_teachers(teacher):
    set_lesson(teacher)
    pupil, code = tapping(teacher, 1), code_of(teacher)
    for screen in "report", "class-cards", "class-pupils", "try-lesson&lesson=longer", "lessons":
        assert pupil.go(f"?screen={screen}&room={code}").screen == "pupil-home"
    roll = teacher.server.view_of(code, 1)["roll"]
    seed = roll["assignments"]["1"]["seed"]
    assert (roll["cards"], [*roll["supports"]]) == ({}, ["1"])
    refusals = [
        (protocol.AskForMarks(0), "not-teacher"),
        (protocol.SetGame("snake:4x4"), "not-teacher"),
        (protocol.AnswerTheDoor([1], True), "not-teacher"),
        (protocol.SendWork(1, seed + 1, 0, "1;5"), "stale"),
        (protocol.SendWork(1, seed, 0, "1;nonsense"), "illegal"),
        (protocol.SendWork(1, seed, 9, "1;5"), "illegal"),
        (protocol.SendWork(7, seed, 0, "1;5"), "no-lesson"),
    ]
    for command, error in refusals:
        assert teacher.server.answer(pupil.connection.line, command.written()) == {"error": error}


def test_version_1_of_a_listed_class_its_link_file_and_card_opens():
    saved, server = SAVED["class"], RoomServer()
    server.store.fill(saved["room"], saved["document"], saved["history"])
    by_link = Tablet(saved["link"], server=server)
    by_file = Tablet("?screen=my-classes", server=server).open_file(saved["file"].encode())
    at_her_desk = Tablet(f"?room={saved['room']}", dict(saved["stored"]), server=server)
    for teacher in by_link, by_file, at_her_desk:
        assert re.match(r"Ana López.*0/5", rows_of(teacher.press("Names", "The year’s report"))[0])
    assert f"You are {alias(1)}." in Tablet(saved["card"], server=server).text


def test_a_pupil_who_is_held_in_the_lab_can_go_on_once_the_pace_is_lifted(teacher):
    pupil = tapping(teacher, 1)
    set_lesson(teacher, LESSONS["longer"]).press("1. ")
    assert "Next task" not in pupil.settle().press("A").buttons()
    teacher.press("Pupils go on")
    assert "Next task" in pupil.settle().buttons()


def test_a_game_that_she_forgot_to_end_keeps_nobody_from_their_homework(teacher):
    set_lesson(teacher, how="Set as homework").press("Play a game", "Go on", "Start", "Pause")
    assert scanning(teacher, 2).screen == "paused"
    teacher.connection.close()
    at_home = scanning(teacher, 1).press("Short", "Start")
    assert (at_home.screen, at_home.notice) == ("questions", "")
    at_home = at_home.reloaded()
    teacher.reloaded().press("Pause")
    assert at_home.settle().press("Back to the game").screen == "room"


def test_she_can_say_that_a_word_is_not_a_name(teacher):
    set_lesson(teacher, SHORT._replace(title="Friends on TV: ross"))
    assert "Now, in class" in teacher.press("Not a name here").text


def test_the_later_list_wins_and_a_removed_name_goes_from_every_browser(teacher):
    def link():
        text = teacher.press("Private link").find(id="private")[0].text
        return teacher.press("Private link") and text.removeprefix(SITE)

    teacher.press("Pupils and cards")
    old = link()
    other = Tablet(old, server=teacher.server).press("Keep it on this device")
    teacher.press("Cleopatra").type("Cleopatra Xu").press("Back", "Benedikt", "Erase", "Yes").wait()
    assert "Benedikt" not in json.dumps(other.settle().stored)
    for address in link(), old:
        other = other.reloaded(address)
        assert "Cleopatra Xu" in other.press("Pupils and cards").text


@pytest.mark.parametrize("freed", [False, True])
def test_the_next_childs_card_first_sends_what_the_last_child_left(teacher, freed):
    first = tapping(set_lesson(teacher), 1).press("Short", "Start")
    first.connection.working = False
    TabletHands(first).do_task()
    first.connection.close()
    if freed:
        teacher.press(alias(1), "Settings", "Free the card", "Back")
    assert f"You are {alias(2)}." in scanning(teacher, 2, first.stored).text
    assert ("has done task 1" in tile(teacher, 1)) != freed
    assert "not begun" in tile(teacher, 2)


def test_a_card_on_the_teachers_own_browser_says_why_it_does_nothing(teacher):
    assert "This browser controls the class" in scanning(teacher, 1, teacher.stored).notice


def test_the_report_says_who_had_an_easier_version_only_beside_their_name(teacher):
    set_lesson(teacher).press(alias(1), "Settings", "Easier", "Back")
    tapping(teacher, 1).press("Short", "Start").answer(999)
    assert "asier" not in teacher.settle().text + teacher.press("Report").text
    assert b"asier" not in teacher.press("CSV").downloads.files[-1][1]
    assert "some easier" in rows_of(teacher.press("Names"))[0]
    assert b"some easier" in teacher.press("CSV").downloads.files[-1][1]


def test_the_names_switch_holds_in_a_game_and_in_its_results(teacher):
    pupils = [tapping(teacher, member) for member in (1, 2)]
    teacher.press("Play a game", "Snake", "Go on", "Start")
    pupils[0].settle().tap("a1-a2")
    for shown in False, True, False:
        assert (b"Anastasia" in teacher.press("Results").downloads.files[-1][1]) == shown
        assert ("Anastasia" in teacher.html) == shown
        teacher.press("Names")


def test_a_new_card_takes_the_place_of_a_lost_one_and_keeps_its_work(teacher):
    finder = scanning(set_lesson(teacher), 1).press("Short", "Start").answer(999)
    lost, neighbours = card_of(teacher, 1), card_of(teacher, 2)
    all_cards = teacher.another_tab(teacher.address).press("Pupils and cards", "Print the").wait()
    before = [str(card) for card in all_cards.find(**{"class": "pupil-card"})]
    (printed,) = (
        teacher.press(alias(1), "Settings", "Print it again").wait().find(**{"class": "pupil-card"})
    )
    assert str(printed) in before
    teacher.press("Back", "Replace the card", "Yes")
    assert finder.settle().screen == "pick-card"
    assert "not one of this class’s" in Tablet(lost, server=teacher.server).notice
    assert "Carry on" in scanning(teacher, 1).press("Short").wait().buttons()
    assert card_of(teacher, 2) == neighbours
    (new,) = teacher.wait().find(**{"class": "pupil-card"})
    assert (alias(1) in new.text, str(new) in before) == (True, False)
    assert str(new) in all_cards.wait().html


def test_the_live_screen_counts_the_guesses(teacher):
    pupils = [tapping(teacher, member) for member in (1, 2, 3)]
    set_lesson(teacher, LESSONS["snake-numbers"]).press("3. ")
    for pupil, guess in zip(pupils, "667", strict=True):
        pupil.settle().press(guess, "That is my guess")
    assert "2 said 6, 1 said 7" in teacher.settle().text
    assert "said" not in pupils[0].settle().text


def test_names_stay_hidden_through_a_reload(teacher):
    teacher.press("Pupils and cards", "Names")
    teacher = teacher.reloaded()
    assert "Anastasia" not in teacher.html
    assert "Anastasia" in teacher.press("Names").reloaded().html


def test_a_pupils_version_is_not_given_away_while_names_are_hidden(teacher):
    def pressed():
        return [one.label for one in teacher.find(aria_pressed="true")]

    set_lesson(teacher).press(alias(1), "Settings", "Easier")
    assert "Easier" in pressed()
    teacher.press("Back", alias(1), "Settings")
    assert not {"Easier", "As set"} & {*pressed()}
    teacher.press("Names")
    assert "Easier" in pressed()
    teacher.press("Harder", "Names")
    assert "Harder" not in pressed()


def test_the_end_of_a_game_takes_pupils_back_to_the_task_that_everyone_is_at(teacher):
    pupil = tapping(teacher, 1)
    set_lesson(teacher).press("2. ", "Play a game", "Go on", "End the game")
    assert "Exit ticket" in pupil.settle().text


def test_the_report_the_projector_and_the_pupils_share_one_table(teacher):
    pupil = tapping(teacher, 1)
    set_lesson(teacher, LESSONS["snake-numbers"]).press("2. ")
    pupil.settle().press("2×3").tap(*record_for(dothall.load("solitaire:2x3")).example.moves)
    assert "Our best2" in teacher.settle().press("Notes", "Launch 2").text.replace("best ", "best")
    teacher.press("Back", "Back", "Report", "Reveal 2×n")
    assert "Record" in pupil.settle().text
    assert ">Record<" in teacher.reloaded().html


def test_a_pupil_whose_card_is_freed_is_told_so(teacher):
    pupil = tapping(teacher, 1)
    teacher.press("Pupils and cards", "Anastasia", "Free the card")
    assert "signed out" in pupil.settle().notice


def test_an_old_complaint_does_not_follow_a_pupil_into_a_game(teacher):
    pupil = tapping(teacher, 1)
    teacher.server.losing.add("asks")
    assert "did not get through" in pupil.wait(65_000).press("Not me").notice
    teacher.server.losing.clear()
    pupil.wait(9000).wait(9000)
    teacher.wait(9000).press("Play a game", "Go on")
    assert pupil.settle().notice == ""


def test_a_game_does_not_list_aliases_in_the_registers_order(teacher):
    teacher.press("Pupils and cards", "Add pupils").type("Dmitri Paz").press("Use these", "Back")
    _here = [tapping(teacher, member) for member in (1, 2, 3, 4)]
    in_order = sorted(alias(member) for member in (1, 2, 3, 4))
    assert in_order[0] == alias(4)
    teacher.press("Play a game", "Snake", "Go on")
    assert re.findall("|".join(in_order), teacher.text) == in_order * 2


def test_a_lesson_that_is_open_carries_on_from_its_notes_and_is_not_set_twice(teacher):
    pupil = tapping(set_lesson(teacher), 1).press("Short", "Start")
    TabletHands(pupil).do_task()
    teacher.press("2. ", "Notes")
    assert "Teach" not in teacher.buttons()
    assert "Everyone is at task 2" in teacher.press("Back to the class").text
    assert "Homework" in teacher.press("Notes", "Finish as homework").text
    assert "Now, in class" in set_lesson(teacher).text
    assert tile(teacher, 1).endswith("●○○")
    assert teacher.server.room(code_of(teacher)).coursework.count == 1


def test_a_lesson_that_was_closed_before_anyone_began_is_not_in_the_years_report(teacher):
    set_lesson(teacher, LESSONS["longer"]).press("Close")
    assert "Longer" in teacher.press("Report").text
    tapping(set_lesson(teacher.press("Back")), 1).press("Short", "Start").answer(999)
    assert "Tasks: 0/3" in teacher.settle().press("The year’s report").text


@pytest.mark.parametrize("game", ["Snake", "Snakepit"])
def test_pupils_keep_their_own_language_in_a_game(teacher, game):
    teacher.press("Play a game", game, "Go on")
    pupil = Tablet(card_of(teacher, 1), server=teacher.server, locale="es")
    assert pupil.settle().screen != "pupil-home"
    assert pupil.app.settings.current["lang"] == "es"


def test_a_screen_with_real_names_is_kept_from_a_browsers_translation(teacher):
    def open_to_translation(tablet):
        return [region.attributes.get("translate") != "no" for region in tablet.app.view()]

    typing = Tablet("?screen=new-listed-class", server=teacher.server)
    for tablet in typing, teacher, teacher.reloaded(), Tablet("?screen=report&lesson=longer"):
        assert open_to_translation(tablet) == [False, False]
    assert open_to_translation(scanning(teacher, 1)) == [True, True]
