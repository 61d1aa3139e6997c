"""The report's three lines, its follow-ups, the pages for families, and entry from paper."""

import json
import re
from itertools import cycle

import pytest

from dothall.lessons.built_in import LESSONS
from dothall.lessons.hand_in import HandIn
from dothall.rooms import protocol
from dothall.work import SHARED, write_work
from dothall_page.actions import read_action
from dothall_page.features.reports.screens.from_paper import EnterAnswer
from tests.page.features.classes.test_class_lists import scanning
from tests.page.features.lesson_player.test_lesson_from_a_link import rows_of
from tests.page.features.reports.test_report import (
    LONGER,
    PUPILS,
    outside,
    session_of,
    tasks_done,
    taught,
    teacher,  # noqa: F401
    tell_server,
)
from tests.page.features.reports.test_unit_report import spreadsheet
from tests.support.lesson_driver import TabletHands
from tests.support.paper_answers import copied, written_on
from tests.support.planted_mistakes import SKILLS_OF
from tests.support.simulated_pupils import Simulated
from tests.support.tablet import Tablet

# ruff: noqa: F811

DAY_2, DAY_5, AGAIN = LESSONS["slant-2"], LESSONS["slant-5"], LESSONS["again-added"]


def lines(report):
    """Return the names on each line, with what is said of them."""
    found = {
        one.attributes["data-line"]: one for one in report.find() if "data-line" in one.attributes
    }
    return {
        name: [e.text for e in line.walk() if e.name == "span" and "<bdi" in str(e)]
        for name, line in found.items()
    }


def pasted(report, lesson, **mistakes):
    pile = (
        f"{name}\t{Simulated(seed, mistake, slips=0).code(lesson)}"
        for seed, (name, mistake) in enumerate(mistakes.items(), 1)
    )
    return report.type("\n".join(pile)).press("Mark them").wait()


def report_of(lesson=LONGER, **mistakes):
    report = Tablet(f"?screen=report&lesson={lesson.name}").press("Add or mend codes")
    return pasted(report, lesson, **mistakes)


def tap_in(tablet, name, lesson, mistake=None, letter="A", number=1):
    written = written_on(lesson, letter, mistake, number=number)
    tablet.press(f"{name}: {letter}")
    for answer in copied(lesson, letter, written, number).answers:
        assert EnterAnswer(answer).written() in [
            e.attributes.get("data-with") for e in tablet.find()
        ]
        tablet.act(EnterAnswer(answer))
    return tablet


def on_paper(lesson, *names):
    tablet = Tablet(f"?screen=report&lesson={lesson.name}").press("Enter from paper")
    return tablet.type("\n".join(names), box=1).press("Add these names")


def follows_up(teacher, member, mistake):
    pupil = scanning(teacher, member)
    roll = session_of(pupil).roll
    number, assignment = max((one["number"], one) for one in roll["assignments"].values())
    for task, work in enumerate(Simulated(assignment["seed"], mistake, slips=0).work(AGAIN)):
        tell_server(pupil, protocol.SendWork(number, assignment["seed"], task, str(work)))


# The three lines


def test_the_report_opens_on_three_lines_with_every_pupil_on_one(teacher):
    report = taught(teacher, members=[1]).press("Report", "Names", "Enter from paper")
    tap_in(report, PUPILS[1], LONGER).press("Done")
    assert lines(report) == {"ready": [PUPILS[1]], "again": [PUPILS[0]], "unknown": [*PUPILS[2:]]}
    assert report.html.index('id="tomorrow"') < report.html.index("Other lessons")
    steps = [row["next step"] for row in spreadsheet(report)]
    assert steps == ["Adds the sides", "Ready to go on", *["Too little work to tell"] * 2]


def test_the_closing_check_has_a_column_whose_cell_opens_its_attempts():
    report = report_of(DAY_2, Ana="rhombus")
    (row,) = spreadsheet(report)
    assert [row[f"Closing check: {n}"] for n in ("correct", "answered", "asked")] == [*"244"]
    (cell,) = report.select(".closing")
    attempts = report.press(cell.text).reloaded().wait()
    assert (len(attempts.select(".attempt")), len(attempts.find(data_mistake="rhombus"))) == (4, 2)


def test_the_growth_cell_opens_both_checks():
    report = report_of(LESSONS["slant-1"], Ana=None)
    assert "holds nobody back" in report.text
    report = pasted(report.press("Other lessons", DAY_5.heading), DAY_5, Ana=None)
    (cell,) = report.select(".growth")
    assert len(report.press(cell.text).wait().select(".attempt")) == 12


@pytest.mark.parametrize("mistake", SKILLS_OF)
def test_each_mistake_has_an_example_that_names_nobody(mistake):
    lesson = DAY_2 if SKILLS_OF[mistake][0] in ("building", "area") else LONGER
    example = report_of(lesson, Zelda=mistake).press("Show an example")
    assert ("Someone" in example.text, "Zelda" in example.html) == (True, False)
    assert "bare floor" not in example.text
    assert ("B" in example.buttons()) == (mistake == "longest-leg")


def test_shared_work_is_marked_as_shared_even_with_names_hidden():
    first, *others = Simulated(5).work(DAY_2)
    work = [one._replace(source=SHARED, seed=5) for one in (first, *others)]
    code = HandIn(DAY_2.fingerprint, 6, False, write_work(work)).code
    report = Tablet("?screen=report&lesson=slant-2").press("Add or mend").type(f"Ana\t{code}")
    assert "shared work" in rows_of(report.press("Mark them").wait().press("Names"))[0]
    assert spreadsheet(report)[0]["note"] == "shared work"
    cell = next(label for label in report.buttons() if re.match(r"\d+/", label))
    assert "shared work" in report.press(cell).wait().select(".attempt")[0].text


def test_the_spreadsheet_says_when_a_mistake_shows_only_with_shared_work():
    *shared, _ = Simulated(2, "doubled", slips=0).work(LONGER)
    work = [one._replace(source=SHARED, seed=2) for one in shared]
    work.append(Simulated(1, slips=0).work(LONGER)[-1])
    code = HandIn(LONGER.fingerprint, 1, False, write_work(work)).code
    report = Tablet("?screen=report&lesson=longer").press("Add or mend").type(f"Ana\t{code}")
    (row,) = spreadsheet(report.press("Mark them").wait())
    assert row["mistakes"] == "Doubles instead of squaring (shared work)"


# Follow-ups


def test_one_tap_sets_a_follow_up_for_its_group_and_the_reports_show_how_it_went(teacher):
    taught(teacher, members=[1, 2, 3]).press("Report", "Names", "Set a follow-up").wait()
    assert session_of(teacher).roll["assignments"]["2"]["pupils"] == [1, 2, 3]
    assert not any(label.startswith("Set a follow-up") for label in teacher.buttons())
    follows_up(teacher, 1, None)
    follows_up(teacher, 2, "added")
    expected = {
        "ready": [f"{PUPILS[0]} (Adds the sides: the mistake has gone)"],
        "again": [f"{PUPILS[1]} (the mistake is still there)", f"{PUPILS[2]} (follow-up not done)"],
        "unknown": [PUPILS[3]],
    }
    assert lines(teacher.wait().wait()) == lines(year := outside(teacher, "")) == expected
    assert re.findall(r"Tasks: (\d+/\d+)", year.text) == ["10/10", "10/10", "7/10", "0/7"]
    assert len(rows_of(outside(teacher, "&lesson=again-added"))) == 3
    outside(teacher).press("Set a follow-up")
    assert session_of(teacher.settle()).roll["assignments"]["3"]["pupils"] == [2]


def test_only_the_group_finds_its_follow_up_and_can_do_it_on_their_tablets(teacher):
    taught(teacher, members=[1]).press("Report", "Names", "Set a follow-up").wait()
    assert AGAIN.heading not in scanning(teacher, 2).text
    TabletHands(scanning(teacher, 1).press(AGAIN.heading, "Start")).do_lesson()
    gone = f"{PUPILS[0]} (Adds the sides: the mistake has gone)"
    assert lines(teacher.wait().wait())["ready"] == [gone]


def test_one_tap_prints_a_sheet_for_each_of_the_group_and_their_answers_go_back_in():
    report = report_of(Ana="added", Ben="added", Cy="added", Dee=None)
    report.press("Print a follow-up").wait().press("Print a follow-up").wait()
    first, (name, pdf, *_) = report.downloads.files
    assert (report.screen, first[0][-6:], name[-6:]) == ("report", "-1.pdf", "-2.pdf")
    assert re.search(rb"/Count (\d+)", pdf)[1] == b"7"
    report.press("Enter from paper: Adds")
    tap_in(tap_in(report, "Ana", AGAIN, number=2), "Ben", AGAIN, "added", "B", 2).press("Done")
    assert lines(report)["ready"] == ["Ana (Adds the sides: the mistake has gone)", "Dee"]
    assert lines(report)["again"] == ["Ben (the mistake is still there)", "Cy (no follow-up yet)"]


def test_a_pupil_who_was_never_given_a_follow_up_is_not_said_to_have_left_it_undone():
    again = LESSONS["again-rhombus"]
    tablet = tap_in(on_paper(again, "Ana", "Ben"), "Ana", again)
    tablet = tap_in(tablet.reloaded("?screen=from-paper&lesson=slant-2"), "Ben", DAY_2, "rhombus")
    assert lines(tablet.press("Done"))["again"] == ["Ben (no follow-up yet)"]


def test_with_no_server_a_follow_up_is_shared_and_its_codes_count():
    report = report_of(Ana="added")
    assert "lesson=again-added" in report.press("Share it").html
    pasted(report.press("Back", "More", "Add or mend codes: Adds"), AGAIN, Ana=None)
    assert lines(report)["ready"] == ["Ana (Adds the sides: the mistake has gone)"]


# Families


def test_each_page_for_a_family_is_about_one_child_in_plain_words():
    pages = report_of(Ana="doubled", Ben=None).press("Pages for families").wait()
    ana, ben = (one.text for one in pages.select(".for-family"))
    assert re.search(r"Ana.*can do.*Count how far.*practise.*not by 2.*at home", ana)
    assert re.search(r"Ben.*can do.*which of two.*practise.*ready to go on.*at home", ben)
    assert not re.search(r"Ben|(?i:pillar|tile|step|secure|class)|\d/\d", ana)
    assert not re.search("Ana|Ben", pages.press("Names").html)


def test_the_first_check_tells_a_family_nothing_about_practice():
    pages = report_of(LESSONS["slant-1"], Ana=None).press("Pages for families").wait()
    assert ("too early" in pages.text, "Nothing needs" in pages.text) == (True, False)


def test_one_slip_is_followed_up_in_class_and_does_not_go_home_as_a_mistake():
    right, added = (copied(DAY_5, "A", written_on(DAY_5, "A", one)) for one in (None, "added"))
    slip = next(n for n in range(6) if right.answers[n] != added.answers[n])
    tablet = on_paper(DAY_5, "Ana").press("Ana: A")
    for answer in right.with_answer(slip, added.answers[slip]).answers:
        tablet.act(EnterAnswer(answer))
    assert lines(tablet.press("Done"))["again"] == ["Ana"]
    page = tablet.press("Pages for families").wait().text
    assert re.search(r"can do.*by multiplying.*What to practise.*to be sure", page)
    assert "before adding" not in page


def test_a_family_hears_of_a_mistake_that_was_made_twice_and_of_a_skill_that_was_missed_twice():
    tablet = on_paper(DAY_2, "Ana").press("Ana: A")
    for answer in copied(DAY_2, "A", written_on(DAY_2, "A", "rhombus")).answers[:2]:
        tablet.act(EnterAnswer(answer))
    tablet.press("Left blank", "Left blank", "Done", "Pages for families").wait()
    assert re.search(r"What to practise.*Four equal sides.*Find the area", tablet.text)


# Paper


def test_an_unfinished_sheet_counts_for_nothing_and_the_row_says_so():
    report = report_of(DAY_5, Ana=None).press("Enter from paper", "Ana: A")
    report.act(EnterAnswer(copied(DAY_5, "A", written_on(DAY_5, "A", "longest-leg")).answers[0]))
    report.press("Back", "Done")
    assert lines(report)["ready"] == ["Ana"]
    (row,) = rows_of(report)
    assert ("from paper" in row, "unfinished sheet, not counted" in row) == (False, True)
    assert len(report.press("✓ 6/6").wait().select(".attempt")) == 6


def test_the_browsers_back_button_leads_from_a_sheet_to_the_names_and_then_to_the_report():
    tablet = on_paper(DAY_2, "Ana", "Ben").press("Ana: A", "Left blank").back()
    assert "Ana 0/4 unfinished" in tablet.buttons()
    assert tap_in(tablet, "Ben", DAY_2).back().screen == "report"


def test_a_double_tap_enters_one_answer():
    answers = on_paper(DAY_2, "Ana").press("Ana: A").find(data_do="enter-answer")
    actions = (read_action("enter-answer", one.attributes["data-with"]) for one in answers)
    assert {action.once for action in actions} == {True}


def test_a_reload_loses_no_answer_and_an_answer_can_be_corrected():
    tablet = on_paper(DAY_5, "Ana", "王芳").reloaded().press("王芳: B", "Left blank").reloaded()
    assert tablet.find(id="paper-question")[0].text.startswith("b)")
    assert "王芳 5/6" in tablet.press("The rest are right").buttons()
    tablet.press("王芳 5/6", "a)")
    right = next(label for label in tablet.buttons() if label.endswith("✓ correct"))
    report = tablet.press(right, "Done")
    assert lines(report) == {"ready": ["王芳"], "again": [], "unknown": ["Ana"]}
    assert "from paper" in rows_of(report)[1]
    assert not re.search("Ana|王芳", json.dumps(tablet.history.entries, ensure_ascii=False))


def test_a_wrong_letter_or_pupil_can_be_put_right_and_that_can_be_undone():
    tablet = tap_in(on_paper(DAY_2, "Ana"), "Ana", DAY_2)
    tablet.press("Ana: B", "Undo that")
    assert "Ana 4/4" in tablet.buttons()
    assert "Ana 4/4" not in tablet.press("Ana 4/4", "Remove this sheet").buttons()
    assert "Ana 4/4" in tablet.press("Undo that").reloaded().buttons()


def test_the_attempts_show_what_was_entered_and_that_it_was_on_paper():
    tablet = on_paper(DAY_2, "Ana").press("Ana: A", "Another answer", "Left blank", "The rest")
    cards = [one.text for one in tablet.press("Done", "2/4").wait().select(".attempt")]
    assert ("Another answer" in cards[0], "Left blank" in cards[1]) == (True, True)
    assert ["from paper" in card for card in cards] == [True] * 4


def test_paper_is_in_her_saved_copy_and_a_correction_outweighs_an_older_one():
    def saved():
        return tablet.another_tab("?screen=backup").press("Save a copy").downloads.files[0][1]

    tablet = tap_in(on_paper(DAY_2, "Ana"), "Ana", DAY_2)
    older = saved()
    tablet.press("Ana 4/4", "Left blank")
    elsewhere = Tablet("?screen=backup").open_file(saved()).open_file(older)
    report = elsewhere.reloaded("?screen=report&lesson=slant-2")
    assert [one.text for one in report.select(".closing")] == ["✓ 3/4"]
    assert "to look at" not in report.text


def test_tablet_work_and_paper_make_one_row_in_a_class(teacher):
    taught(teacher, members=[1], tasks=2).press("Report", "Names", "Enter from paper")
    tap_in(teacher, PUPILS[0], LONGER, "added").press("Done")
    assert tasks_done(teacher) == tasks_done(outside(teacher, server=None)) == {PUPILS[0]: "3/7"}


def test_a_code_and_paper_under_one_name_make_one_row_and_names_last_to_the_next_day():
    report = tap_in(report_of(Ana=None).press("Enter from paper"), "Ana", LONGER).press("Done")
    assert tasks_done(report) == {"Ana": "7/7"}
    assert "Ana: A" in report.reloaded("?screen=from-paper&lesson=slant-2").buttons()


@pytest.mark.parametrize("lesson", ["snake-numbers", "nonsense"])
def test_a_lesson_with_no_check_has_nothing_to_enter(lesson):
    assert Tablet(f"?screen=from-paper&lesson={lesson}").screen != "from-paper"


def test_a_set_number_must_be_a_number():
    tablet = on_paper(DAY_2, "Ana").type("1A")
    assert (bool(tablet.problems), "Ana: A" in tablet.buttons()) == (True, False)


@pytest.mark.slow
def test_a_class_of_28_takes_one_tap_for_each_pupil_and_one_for_each_answer():
    names = [f"Pupil {number:02}" for number in range(28)]
    tablet, taps = on_paper(DAY_5, *names), []
    dispatch = tablet.app.dispatch
    tablet.app.dispatch = lambda action: (taps.append(action), dispatch(action))
    for name, mistake, letter in zip(names, cycle([None, "added", "box-given"]), cycle("AB")):
        tap_in(tablet, name, DAY_5, mistake, letter)
    assert len(taps) == 28 * (1 + 6)
    assert [*map(len, lines(tablet.press("Done")).values())] == [10, 18, 0]
