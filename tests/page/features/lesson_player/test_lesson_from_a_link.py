"""A lesson from its link, on a site with no server: the pupil's side, and the teacher's."""

import csv
import io
import re
from urllib.parse import parse_qsl

import pytest

from dothall.core.pausable import finish
from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.reports.markbook import with_codes
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall.tasks.kinds.ticket import TicketTask
from dothall.tasks.kinds.tutorial import TutorialTask
from dothall.tasks.registry import TASK_KINDS
from tests.engine.lessons.test_hand_in_codes import early_code, read_pile
from tests.engine.lessons.test_lessons import EVERY_KIND, LONGER, SAVED
from tests.support.lesson_driver import TabletHands
from tests.support.simulated_pupils import Simulated
from tests.support.tablet import SITE, Tablet


def link_to(*tasks, **settings):
    return "?lesson=own#" + Lesson("", tasks, **settings).code


def code_of(pupil):
    return pupil.wait().press("Hand in").wait().find(id="hand-in-code")[0].text


def report_of(pile, lesson="longer", **settings):
    teacher = Tablet(f"?screen=report&lesson={lesson}", **settings)
    adding = next(one for one in teacher.routes() if one.verb == "add-hand-ins")
    return teacher.act(adding).type(pile).act_on("mark-codes").wait()


def rows_of(teacher):
    return [row.text for row in teacher.find() if "data-pupil" in row.attributes]


@pytest.mark.parametrize("lesson", [*LESSONS.values(), EVERY_KIND], ids=[*LESSONS, "every kind"])
def test_a_whole_lesson_ends_in_a_code_that_says_it_is_done(lesson):
    pupil = Tablet(f"?lesson={lesson.name}" if lesson.name else f"?lesson=own#{lesson.code}")
    TabletHands(pupil.press("Start"), "added").do_lesson()
    assert "You have finished the lesson!" in pupil.wait().text
    assert len(pupil.history.entries) == 2
    (entry,) = finish(with_codes(lesson, [], read_pile(code_of(pupil))))
    assert (entry.trouble, entry.summary["done"]) == ("", len(lesson.tasks))


@pytest.mark.parametrize("kind", ["practice", "ticket", "puzzle", "game", "solitaire", "table"])
def test_a_reload_at_any_moment_loses_nothing(kind):
    hands = TabletHands(
        Tablet(link_to(TASK_KINDS[kind](), sums="counted")).press("Start"), "doubled"
    )
    for _ in range(80):
        if "Done" in hands.buttons():
            break
        hands.step()
        stored = dict(hands.wait().stored)
        hands.tablet = hands.tablet.reloaded().wait()
        assert (hands.stored, hands.notice) == (stored, "")
    assert "You have finished" in hands.press("Done").wait().text


def test_a_miss_is_not_forgotten_by_a_reload_and_the_link_resumes_where_it_was_left():
    pupil = Tablet("?lesson=longer").press("3.")
    asked = pupil.answer(999).line
    pupil = pupil.reloaded("?lesson=longer").wait().press("Carry on")
    assert (pupil.address, pupil.line) == ("?lesson=longer&task=3", asked)


def test_two_pupils_get_different_questions_even_on_one_tablet():
    first = Tablet("?lesson=longer")
    asked = first.press("5.").find(role="group")[0].attributes["aria-label"]
    second = first.press("A", "Lesson", "Not me", "New player", "Rocket").wait()
    assert "Start" in second.buttons()
    assert second.press("5.").find(role="group")[0].attributes["aria-label"] != asked


def test_a_pupil_can_change_the_language_but_not_the_lessons_settings():
    pupil = Tablet("?lesson=longer&sums=shown&help=on&notation=roots").press("Français")
    assert "Plus long, sans mesurer" in pupil.text
    assert pupil.app.settings.current == {
        "lang": "fr", "sums": "asked", "help": "off", "notation": "times", "view": "tablet",
    }  # fmt: skip
    assert pupil.go("?screen=games&help=on").app.settings.current["help"] == "on"


def test_an_exit_ticket_gives_one_try_and_no_feedback():
    pupil = Tablet(link_to(TicketTask())).press("Start").answer(99, 99)
    pupil.press("Next").answer(999).press("Next")
    assert "Question 3 of 6" in pupil.text
    assert "Not quite" not in pupil.text


def test_with_storage_denied_the_lesson_can_still_be_done_and_handed_in():
    pupil = Tablet(link_to(PracticeTask()), stored=None).press("Start")
    TabletHands(pupil).do_lesson()
    assert "Tasks done: 1 of 1" in pupil.wait().press("Hand in").wait().text


@pytest.mark.parametrize("damage", ["nonsense", "1;A|1;Z,Z|0|0|0|0|0"])
@pytest.mark.parametrize("address", ["?lesson=longer", "?lesson=longer&task=2"])
def test_damaged_work_is_set_aside(damage, address):
    stored = {"dothall.pupil.1": "7", f"dothall.work.1.{LONGER.fingerprint}.7": damage}
    tablet = Tablet(address, stored).wait()
    assert "set aside" in tablet.notice
    assert damage.split("|")[:2][-1] in tablet.set_aside[0]


def test_version_1_of_what_a_browser_keeps_about_lessons_opens():
    stored = dict(SAVED["stored"])
    assert "You have finished" in Tablet("?lesson=longer", stored).wait().text
    assert "Zoë’s <b>day</b>" in Tablet("?screen=lessons", stored).text
    (row,) = rows_of(Tablet("?screen=report", stored))
    assert row.startswith("Ana López")


def test_version_1_of_codes_that_were_renamed_and_removed_opens():
    teacher = report_of(SAVED["mended"]["sheet"], stored=dict(SAVED["mended"]["stored"]))
    assert [row.split()[0] for row in rows_of(teacher)] == ["Ana"]
    assert "You removed it" in teacher.press("Add or mend").text


def test_tapping_your_own_spool_in_a_lessons_game_is_only_refused():
    pupil = Tablet("?lesson=longer&task=6").tap("a1").wait().tap("a1")
    assert "You are here already" in pupil.line


def test_the_review_of_a_lessons_game_leads_back_to_it():
    hands = TabletHands(Tablet(link_to(GameTask())).press("Start"))
    hands.do_task()
    over = hands.code
    pupil = hands.press("Where did it turn?").wait().press("3", "Play on from here")
    assert pupil.screen == "try-out"
    assert pupil.press("Back").code == over


def test_records_are_hidden_until_the_teacher_reveals_them_step_by_step():
    pupil = Tablet("?lesson=snake-numbers&task=6")
    assert "Record" not in pupil.text
    codes = (Simulated(n).code(LESSONS["snake-numbers"]) for n in range(5))
    teacher = report_of("\n".join(codes), "snake-numbers")
    assert "5 said 8" in teacher.text
    assert ">Record<" not in teacher.html

    def records_after(label):
        return re.findall(r"Record(\d*)", teacher.press(label).text.replace(" ", ""))

    assert records_after("Reveal 2×n") == ["12233445", ""]
    assert records_after("Reveal 2×12") == ["122334456", ""]
    assert records_after("Reveal 3×n") == ["122334456", "223455678"]
    assert records_after("Reveal 3×11") == ["122334456", "2234556789"]
    assert records_after("Reveal 3×n") == ["122334456", ""]


def test_a_teacher_changes_a_copy_previews_it_and_shares_its_link():
    teacher = Tablet("?screen=lesson-notes&lesson=longer").press("Copy and change")
    teacher.type("Ana & <Ben>").press("Drop: 1.", "Undo", "Drop: 2.", "Move down: 1.", "Puzzles")
    teacher.press("★★★", "How many: more").type("Take care!", box=1).press("Preview: 7.").wait()
    assert "Take care!" in teacher.line
    teacher = teacher.press("Back").reloaded().press("Done", "Share or embed")
    link = teacher.find(id="link")[0].text
    lesson = read_lesson(link)
    assert "Ana" not in link
    assert lesson.title == "Ana & <Ben>"
    assert lesson.tasks[:2] == (LONGER.tasks[2], LONGER.tasks[0])
    assert lesson.tasks[6] == PuzzleTask(words="Take care!", level=3, amount=3)
    assert "Ana & <Ben>" in Tablet(link.removeprefix(SITE)).text
    assert not any("work.1/" in key for key in teacher.stored)
    assert "Ana & <Ben>" in teacher.go("?screen=lessons").text


@pytest.mark.slow
@pytest.mark.parametrize("title", [kind.label for kind in TASK_KINDS.values()])
def test_every_choice_about_a_task_leaves_a_lesson_that_runs(title):
    teacher = Tablet("?screen=edit-lesson&lesson=own#" + Lesson("", (TutorialTask(),)).code)
    teacher.press(title)
    for number in range(60):
        if choices := [
            b for b in teacher.find(data_do="set-task") if "disabled" not in b.attributes
        ]:
            teacher.act_on("set-task", choices[number * 7 % len(choices)].attributes["data-with"])
        read_lesson(teacher.address)
    assert teacher.press("Preview: 2.").wait().screen != "edit-lesson"


@pytest.mark.parametrize("address", ["?screen=share", "?screen=share-lesson&lesson=longer"])
def test_share_has_plain_links_to_classroom_and_teams(address):
    teacher = Tablet(address)
    link = teacher.find(id="link")[0].text
    pages = [one.attributes["href"] for one in teacher.find(rel="noopener noreferrer")]
    assert [page.partition("=")[0] for page in pages] == [
        "https://classroom.google.com/share?url",
        "https://teams.microsoft.com/share?href",
    ]
    assert all(parse_qsl(page)[0][1] == link for page in pages)


PILE = "\n".join(
    f"{name}\t{Simulated(seed, mistake, slips=0).code(LONGER)}"
    for seed, (name, mistake) in enumerate(
        [("Ana", "added"), ("<b>Ben</b>", "added"), ("=1+2", None), ("Dan", "longest-leg")], 1
    )
)


def test_the_report_names_the_commonest_mistake_and_shows_it_with_no_name():
    teacher = report_of(PILE + "\nEve\tDOT1-AAAA")
    first, second = (one.text for one in teacher.find() if "data-habit" in one.attributes)
    assert "Adds the sides (2 pupils)" in first
    assert "<b>Ben</b> , Ana" in first
    assert "Dan" in second
    assert "Eve" in teacher.find(data_trouble="damaged")[0].text
    assert re.search(r"Dan.*8/8 secure", rows_of(teacher)[3])
    assert "too few to tell" in teacher.text
    assert teacher.press("Show an example").screen == "working-example"
    assert re.search(r"Someone (made|said)", teacher.text)
    assert not re.search(r"Ana|Ben", teacher.html + teacher.address)
    assert (teacher.press("Back").screen, "Ana" in teacher.html) == ("report", False)


def test_a_cell_opens_the_attempts_behind_it():
    teacher = report_of(PILE)
    cell = next(label for label in teacher.buttons() if "needs help" in label)
    right, tried = re.match(r"(\d+)/(\d+)", cell).groups()
    teacher = teacher.press(cell).reloaded().wait()
    assert f"catch “Adds the sides”: {right} of {tried}." in teacher.text
    assert teacher.html.count("<b>* ") == int(tried)
    every = re.search(r"Right first time: \d+ of (\d+)", teacher.text)[1]
    assert teacher.html.count('class="card attempt') == int(every)
    assert teacher.find(data_mistake="added")


def test_one_switch_hides_the_names_and_a_projector_starts_with_them_hidden():
    teacher = report_of(PILE + "\nEve\tDOT1-AAAA")
    assert not re.search("Ana|Ben|Dan|Eve", teacher.press("Names").html)
    assert not re.search("Ana|Ben|Dan|Eve", teacher.press("8/8").wait().html)
    projector = teacher.reloaded("?screen=report&lesson=longer&view=projector")
    assert "Ana" not in projector.html
    assert "Ana" in projector.press("Names").html


@pytest.mark.parametrize(("locale", "separator", "half"), [("en", ",", "0."), ("fr-FR", ";", "0,")])
def test_the_spreadsheet_is_in_the_locales_form_and_names_stay_text(locale, separator, half):
    more = f"\nFay\t{Simulated(9, slips=0.4).code(LONGER)}\n-Eve\tDOT1-AAAA"
    teacher = report_of(PILE + more, locale=locale).press("CSV")
    ((_, content),) = teacher.downloads.files
    headings, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert [row[0] for row in rows] == ["<b>Ben</b>", "'=1+2", "Ana", "Dan", "Fay", "'-Eve"]
    assert len(rows[3]) == len(headings)
    assert any(cell.startswith(half) for cell in rows[4])


def test_all_lessons_together_know_a_pupil_by_name_but_keep_namesakes_apart():
    teacher = report_of(f"Sam {Simulated(1).code(LONGER)}\nSam {Simulated(2).code(LONGER)}")
    teacher.go("?screen=report&lesson=first-game").press("Add or mend")
    teacher.open_file(f"sam,{Simulated(3).code(LESSONS['first-game'])}".encode())
    teacher.press("Mark them").wait()
    rows = rows_of(teacher.press("Other lessons", "All lessons"))
    assert sorted(re.search(r"Tasks: (\d+)/15", row)[1] for row in rows) == ["15", "7"]


def test_a_pile_with_no_code_is_refused_and_left_in_its_box():
    teacher = report_of("Ana\nBen")
    assert teacher.problems == ["There are no hand-in codes in that. Each starts with DOT1."]
    assert "Ben" in teacher.boxes()[0].text


def test_a_wrong_name_can_be_changed_and_a_code_removed():
    ana, ben = (Simulated(seed).code(LONGER) for seed in (1, 2))
    other = Simulated(3).code(LESSONS["first-game"])
    teacher = report_of(f"Oak {ana}\nOak {ben}\nAna {ana}\nCleo {other}")
    assert "another lesson. (Your first game)" in teacher.text
    assert all(re.match(r"Oak \(\w+ \w+ \d+\)", row) for row in rows_of(teacher))
    teacher.press("Add or mend", "Oak", "Remove").wait().press("Oak").type("Ben", box=1, enter=True)
    assert [row.split()[0] for row in rows_of(teacher.wait().press("Back"))] == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("there", "left"),
    [((), ["Ben", "Cleo"]), (("Ana", "Remove"), ["Ben", "Cleo"]), (("Ben", "Remove"), ["Cleo"])],
)
def test_removing_a_code_keeps_what_another_tab_has_done(there, left):
    ana, ben, cleo = (Simulated(seed).code(LONGER) for seed in (1, 2, 3))
    teacher = report_of(f"Ana {ana}\nBen {ben}").press("Add or mend")
    other = report_of(f"Cleo {cleo}", stored=teacher.stored)
    other.press("Add or mend", *there).wait()
    teacher.press("Ana", "Remove").wait()
    assert [row.split()[0] for row in rows_of(teacher.press("Back"))] == left


def test_the_link_for_pupils_does_not_lead_to_the_answers():
    link = Tablet("?screen=share-lesson&lesson=snake-numbers").find(id="link")[0].text
    for tablet in Tablet(link.removeprefix(SITE)).reloaded(), Tablet("?lesson=snake-numbers"):
        assert {route.verb for route in tablet.routes()} == {"lesson", "hand-in", "who"}


def test_back_keeps_a_changed_copy_with_its_notes():
    teacher = Tablet("?screen=lessons").press("Longer", "Copy and change", "Move down: 1.", "Back")
    assert "Take a vote" in teacher.text
    assert "(my copy)" in teacher.go("?screen=lessons").text


def test_a_lab_task_that_is_done_stays_done_and_a_guess_is_shown_when_it_is_tested():
    assert "Next task" in Tablet("?lesson=longer&task=1").press("A").reloaded().buttons()
    pupil = Tablet("?lesson=snake-numbers&task=3").press("7", "That is my guess", "Next task")
    assert "Your guess: 7" in pupil.line


def test_a_reload_in_a_task_puts_no_second_list_of_tasks_behind_back():
    pupil = Tablet("?screen=games").go("?lesson=longer").press("5.").reloaded().press("Lesson")
    assert pupil.screen == "lesson"
    assert pupil.back().screen == "home"


def test_an_investigations_spreadsheet_has_each_pupils_scores_and_guesses():
    lesson = LESSONS["snake-numbers"]
    teacher = report_of(f"Ana {Simulated(1).code(lesson)}", "snake-numbers").press("CSV")
    ((_, content),) = teacher.downloads.files
    (row,) = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    (entry,) = finish(with_codes(lesson, [], read_pile(Simulated(1).code(lesson))))
    assert len(entry.summary["bests"]) > 3
    for board in lesson.boards:
        size = board.partition(":")[2].replace("x", "×")
        assert row[f"Solitaire Snakes {size}: best"] == str(entry.summary["bests"].get(board, ""))
    assert row["Solitaire Snakes 3×11: guess"] == "8"
    assert "Solitaire Snakes 3×4: guess" not in row


def test_she_sees_the_names_before_they_are_used_and_can_take_them_from_elsewhere():
    ana, ben = (Simulated(seed).code(LONGER) for seed in (1, 2))
    teacher = Tablet("?screen=report&lesson=longer").press("Add or mend")
    teacher.type(f"Homework club\nOak\n{ana}\nAna\n{ben}\nBen")
    assert teacher.grid() == [
        "Oak",
        "Ana",
        "Ben (There is no code here.)",
    ]
    assert teacher.pick("Under the code", "Whole name").grid() == [
        "Oak (There is no code here.)",
        "Ana",
        "Ben",
    ]
    teacher.open_file(f"Name,Known as,Code\nEva Gil,Anita,{ana}\nTom Ross,Benny,{ben}".encode())
    assert "DOT1" not in str(teacher.stored)
    assert "Eva" not in teacher.press("Names").html
    teacher.press("Names").pick("Known as", "Whole name").press("Mark them").wait()
    assert [row.split()[0] for row in rows_of(teacher)] == ["Anita", "Benny"]


def test_a_sheet_that_is_added_again_undoes_no_mending():
    trial, late = Simulated(9).code(LONGER), Simulated(1, "added").code(LONGER)
    sheet = f"Name,Code\ntest,{trial}\nxx,{early_code()}"
    teacher = report_of(sheet).press("Add or mend", "test", "Remove").wait()
    teacher.press("xx").type("Ana López", box=1, enter=True).wait()
    teacher = report_of(f"{sheet}\nxx,{late}", stored=teacher.stored)
    (row,) = rows_of(teacher)
    assert row.startswith("Ana López Tasks: 7/7")
    assert re.findall(r'data-trouble="(\w+)"', teacher.html) == ["earlier"]
    assert (
        len(rows_of(teacher.press("Add or mend", "test", "Put it back").wait().press("Back"))) == 2
    )


def test_the_names_switch_hides_what_was_pasted_and_loses_none_of_it():
    teacher = Tablet("?screen=report&lesson=longer").press("Add or mend").type(PILE)
    assert "Dan" not in teacher.press("Names").html
    assert "Dan" in teacher.press("Names").boxes()[0].text
    assert len(rows_of(teacher.press("Names", "Mark them").wait())) == 4
    assert "Eve" in teacher.press("Add or mend").type("Eve").boxes()[0].text


def test_a_sheet_that_is_read_another_way_changes_its_names_but_no_mending():
    def names():
        return [row.split()[0] for row in rows_of(teacher)]

    ana, ben, cleo, dan = (Simulated(seed).code(LONGER) for seed in (1, 2, 3, 4))
    sheet = f"Name,Known as,Code\nEva,Anita,{ana}\nTom,Benny,{ben}\nIan,Cleo,{cleo}\nPat,Dani,"
    teacher = report_of(sheet).press("Add or mend", "Ian", "Remove").wait()
    teacher.press("Tom").type("Ben", box=1, enter=True).wait()
    teacher.type(sheet).pick("Known as", "Whole name").press("Mark them").wait()
    assert names() == ["Anita", "Ben"]
    assert [one.text.split()[0] for one in teacher.find() if "data-trouble" in one.attributes] == [
        "Dani"
    ]
    teacher = report_of(f"{sheet}\nPat,Dani,{dan}", stored=teacher.stored)
    assert (names(), "data-trouble" in teacher.html) == (["Anita", "Ben", "Dani"], False)


def test_names_with_no_code_are_shown_before_marking_too():
    teacher = Tablet("?screen=report&lesson=longer").press("Add or mend").type(f"{PILE}\nEve")
    assert teacher.grid()[-1] == "Eve (There is no code here.)"


def test_work_under_two_names_says_which_other_and_whether_more_is_left_out():
    teacher = report_of(
        f"Zoé Martin {early_code()}\nZoé Martn {Simulated(1, 'added').code(LONGER)}"
    )
    (said,) = teacher.find(data_trouble="shared")
    assert "(Zoé Martin)" in said.text
    assert "has more work" in said.text
    assert "Zoé" not in teacher.press("Names").html
    assert b"Mart" not in teacher.press("CSV").downloads.files[-1][1]


def test_the_browsers_back_keeps_a_changed_copy_and_none_of_its_drafts():
    teacher = Tablet("?screen=lessons").press("Longer", "Copy and change").type("Draft")
    teacher.press("Preview: 1.").wait().back().type("Final").back()
    shelf = teacher.go("?screen=lessons").text
    assert ("Final" in shelf, "Draft" in shelf) == (True, False)


def test_french_has_its_space_before_a_colon():
    pupil = Tablet("?lesson=snake-numbers&task=3").press("7", "That is my guess")
    assert re.search(r"prédiction\s: 7", pupil.go("?lesson=snake-numbers&task=4&lang=fr").line)


def test_codes_pasted_from_an_empty_report_end_on_their_lessons_report():
    teacher = Tablet("?screen=lessons").press("The year’s report").wait().press("Longer")
    teacher.type(f"Ana {Simulated(1).code(LESSONS['first-game'])}").press("Mark them").wait()
    assert "It is from another lesson" in teacher.text
    assert teacher.press("Back").screen == "lessons"


def test_a_lesson_with_only_a_refused_code_adds_nothing_to_all_lessons():
    teacher = report_of(f"Sam {Simulated(1).code(LONGER)}")
    teacher.go("?screen=report&lesson=first-game").press("Add or mend")
    teacher.type(f"Ana {Simulated(2).code(LONGER)}").press("Mark them").wait()
    assert "Tasks: 7/7" in rows_of(teacher.press("Other lessons", "All lessons"))[0]
