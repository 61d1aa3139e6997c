"""One report, whether the work came live, as homework or as codes, with or without the server."""

import csv
import io
import json
import re

import pytest

import dothall
from dothall.best_scores import record_for
from dothall.lessons.built_in import LESSONS
from dothall.lessons.unit import UNIT
from dothall.reports.markbook import plain_name
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall_page.features.reports.class_marks import controlled_classes
from dothall_page.features.reports.routes import KeptReportRoute
from dothall_page.state.records.teacher import CLASS_MARKS, CLASSES
from tests.page.features.classes.test_class_lists import Overheard, code_of, scanning, set_lesson
from tests.page.features.lesson_player.test_lesson_from_a_link import rows_of
from tests.support.paths import SAVES
from tests.support.simulated_pupils import Simulated
from tests.support.tablet import SITE, Tablet

LONGER, FIRST_GAME, SNAKES = LESSONS["longer"], LESSONS["first-game"], LESSONS["snake-numbers"]
PUPILS = "Anastasia López", "Benedikt Ross", "Sam Okafor", "Sam Whitlock"


def new_class(tablet, title, names):
    tablet = tablet.reloaded("?screen=new-listed-class")
    return tablet.type(title).type("\n".join(names), box=1).press("Use these names")


@pytest.fixture
def teacher():
    """Whatever a test does, no name may reach the server or an address."""
    server = Overheard()
    teacher = new_class(Tablet(server=server), "Hedgehogs", PUPILS)
    yield teacher
    sent = json.dumps([server.heard, teacher.history.entries])
    assert not re.search("(?i)anastasia|benedikt|benny|okafor|hedgehogs", sent)


def session_of(tablet):
    return tablet.app.shared.session


def alias(teacher, member):
    pupils = session_of(teacher).pupils
    return spoken_name(next(one["name"] for one in pupils if one["member"] == member))


def tell_server(teacher, command):
    session_of(teacher).ask(command)
    return teacher.settle()


def does(teacher, member, lesson=LONGER, tasks=None):
    """Have a pupil send their work on the latest assignment, or on its first few tasks."""
    pupil = scanning(teacher, member)
    roll = session_of(pupil).roll
    seed = roll["assignments"][str(roll["count"])]["seed"]
    for task, work in enumerate(Simulated(seed, "added").work(lesson)[:tasks]):
        tell_server(pupil, protocol.SendWork(roll["count"], seed, task, str(work)))
    teacher.server.now += 5
    return teacher.settle()


def taught(teacher, lesson=LONGER, members=(1, 2), tasks=None):
    set_lesson(teacher, lesson)
    for member in members:
        does(teacher, member, lesson, tasks)
    return teacher.press("End the lesson" if UNIT.day_of(lesson) else "Close")


def outside(teacher, query="&lesson=longer", **changes):
    """The report in a new tab, which is in no class."""
    return Tablet(f"?screen=report{query}", teacher.stored, **{"server": teacher.server} | changes)


def with_codes(report, *slips, lesson=LONGER):
    pile = "\n".join(f"{name}\t{Simulated(seed).code(lesson)}" for name, seed in slips)
    return report.press("Add or mend").type(pile).press("Mark them").wait()


def tasks_done(report):
    """By the name on each row that has any work."""
    rows = (re.match(r"(.*?) ?Tasks: (\d+/\d+)", row) for row in rows_of(report))
    return {row[1]: row[2] for row in rows if not row[2].startswith("0/")}


def scores(tablet, label):
    rows = (one for one in tablet.find() if one.text.startswith(label) and "<tr" in str(one)[:3])
    return [row.text.removeprefix(label).split() for row in rows]


def kept_members(tablet):
    tablet.store.fetch([CLASS_MARKS], lambda _: None)
    (marks,) = controlled_classes(tablet.settle().store).values()
    return {*marks.aliases}, {member for one in marks.assignments for member in one.summaries}


def marks_asked_for(teacher):
    heard, teacher.server.heard = teacher.server.heard, []
    asks = [protocol.AskForMarks(number).written() for number in range(10)]
    return [asks.index(message) for message in heard if message in asks]


def has_marks(tablet):
    return any("class-marks" in key for key in [*tablet.stored, *tablet.tab])


# One report


def test_the_lessons_own_report_is_the_classs_and_back_asks_no_question(teacher):
    in_class = rows_of(taught(teacher).press("Report", "Names"))
    notes = teacher.reloaded("?screen=lesson-notes&lesson=longer")
    assert rows_of(notes.press("Report")) == in_class
    assert tasks_done(notes) == {"Anastasia López": "7/7", "Benedikt Ross": "7/7"}
    assert "Hedgehogs" in notes.text
    assert (notes.press("Back").screen, notes.connection.caller) == ("lesson-notes", None)


def test_from_outside_the_class_the_report_is_live_and_its_attempts_open(teacher):
    report = outside(set_lesson(teacher, LONGER)).press("Names")
    does(teacher, 2)
    assert tasks_done(report.wait()) == {"Benedikt Ross": "7/7"}
    cell = next(label for label in report.buttons() if "needs help" in label)
    assert report.press(cell).reloaded().wait().find(data_mistake="added")


def test_inside_the_class_a_lessons_page_leads_to_its_latest_assignment(teacher):
    taught(taught(teacher, members=[1]), members=[2])
    teacher.press("Choose a lesson", "Longer", "Report", "Names")
    assert [*tasks_done(teacher)] == ["Benedikt Ross"]


def test_it_opens_on_the_class_that_did_the_lesson_last_and_offers_the_others(teacher):
    taught(teacher)
    other = taught(new_class(teacher, "Badgers", ["Dorothea Vance"]), members=[1])
    taught(teacher.reloaded(f"?room={code_of(teacher)}"), FIRST_GAME)
    report = outside(other)
    assert [*tasks_done(report)] == ["Dorothea Vance"]
    assert "Anastasia López" in tasks_done(report.press("Other lessons", "Hedgehogs: Longer"))
    assert tasks_done(outside(other, ""))["Anastasia López"] == "15/15"


def test_a_class_from_before_marks_were_kept_has_its_report_too(teacher):
    taught(teacher).connection.close()
    for key in [key for key in teacher.stored if "class-marks" in key]:
        del teacher.stored[key]
    assert len(tasks_done(outside(teacher))) == 2


# Keeping the marks


def test_marks_are_asked_for_once_and_then_only_as_they_change(teacher):
    set_lesson(taught(teacher), LONGER)
    teacher = teacher.reloaded()
    assert marks_asked_for(teacher)[-1] == 0
    assert marks_asked_for(teacher.wait(20_000)) == []
    does(does(teacher, 1), 3)
    assert marks_asked_for(teacher) == []
    assert marks_asked_for(teacher.wait(11_000)) == [2]
    assert kept_members(teacher)[1] == {1, 2, 3}
    for _ in range(10):
        teacher.wait(5000)
    assert marks_asked_for(teacher.press("Report")) == []
    assert len(tasks_done(does(teacher, 4).wait(3000))) == 3


def test_two_answers_in_one_second_are_both_kept(teacher):
    pupil = scanning(set_lesson(teacher), 1).press("Short", "Start").answer(999)
    before = rows_of(teacher.settle().press("Report"))
    seed = session_of(pupil).roll["assignments"]["1"]["seed"]
    tell_server(pupil, protocol.SendWork(1, seed, 1, "1;999"))
    assert rows_of(teacher.wait()) != before


def test_borrowed_control_has_the_report_and_leaves_no_marks(teacher):
    taught(teacher).press("Pupils and cards", "Private link")
    link = teacher.find(id="private")[0].text.removeprefix(SITE)
    borrowed = Tablet(link, server=teacher.server).press("Report")
    assert (len(tasks_done(borrowed)), has_marks(borrowed)) == (2, False)
    borrowed.press("Back", "Keep it on this device").wait(9000)
    assert kept_members(borrowed)[1] == {1, 2}


def test_the_marks_go_with_control_of_the_class(teacher):
    assert has_marks(taught(teacher))
    assert not has_marks(teacher.press("Leave", "Give up control", "Yes").wait(40_000))


def test_forgetting_a_class_removes_marks_that_had_not_been_read(teacher):
    taught(teacher).connection.close()
    teacher.server.store.rooms.clear()
    assert not has_marks(teacher.reloaded("?screen=my-classes").press("Forget", "Yes"))


def test_erasing_a_pupil_deletes_the_codes_that_are_matched_to_them(teacher):
    with_codes(taught(teacher).press("Report", "Names"), ("Benedikt Ross", 5), ("Zoe Quill", 6))
    tell_server(teacher, protocol.ErasePupil(2)).wait()
    assert ("Benedikt" in json.dumps(teacher.stored), "Zoe" in teacher.text) == (False, True)


def test_an_erased_pupil_is_not_brought_back_by_an_older_copy(teacher):
    backup = taught(teacher).another_tab("?screen=backup").press("Save a copy")
    tell_server(teacher.wait(), protocol.ErasePupil(2))
    assert kept_members(backup.open_file(backup.downloads.files[0][1])) == ({1, 3, 4}, {1})


def test_a_pupil_who_has_left_goes_from_her_other_browsers_marks(teacher):
    copy = taught(teacher).another_tab("?screen=backup").press("Save a copy").downloads.files[0][1]
    at_home = Tablet("?screen=backup", server=teacher.server).open_file(copy)
    assert kept_members(at_home)[1] == {1, 2}
    tell_server(teacher, protocol.Remove(2))
    assert kept_members(outside(at_home)) == ({1, 3, 4}, {1})


# With no server


@pytest.mark.parametrize(
    ("trouble", "said"),
    [("gone", "no longer has this class"), ("down", "cannot be reached"), ("none", "")],
)
def test_without_its_server_the_report_opens_from_the_kept_marks(teacher, trouble, said):
    taught(teacher).connection.close()
    if trouble == "gone":
        teacher.server.store.rooms.clear()
    teacher.server.losing.update(["asks"] if trouble == "down" else [])
    report = outside(teacher, server=None if trouble == "none" else teacher.server).wait()
    assert re.search(f"{said}.*marks that this browser kept on", report.text)
    assert (len(tasks_done(report)), "Print" in report.buttons()) == (2, True)
    content = report.press("CSV").downloads.files[0][1].decode("utf-8-sig")
    assert [row["tasks done"] for row in csv.DictReader(io.StringIO(content))] == [*"7700"]
    cell = next(label for label in report.buttons() if "needs help" in label)
    assert "not kept in this browser" in report.press(cell).wait().text
    assert trouble != "none" or "online" in report.downloads.missing(("online",))


def test_the_report_becomes_live_when_the_server_is_back(teacher):
    taught(teacher).server.losing.add("asks")
    report = outside(teacher).wait()
    teacher.server.losing.clear()
    assert "cannot be reached" not in report.wait(9000).wait(9000).text


def test_a_kept_report_does_not_ask_the_server(teacher):
    (record,) = taught(teacher).store.names(CLASSES)
    tablet = teacher.reloaded("?screen=teachers")
    teacher.server.heard.clear()
    tablet.act(KeptReportRoute(record=record)).press("Other lessons", "Longer")
    assert (len(tasks_done(tablet.reloaded())), teacher.server.heard) == (2, [])


def test_the_first_version_of_kept_marks_and_matches_opens():
    teacher = Tablet("?screen=backup").open_file((SAVES / "copy-3-teacher.json").read_bytes())
    assert tasks_done(outside(teacher))["Ben Roß"] == "7/7"


def test_a_copy_from_before_marks_were_kept_opens():
    teacher = Tablet("?screen=backup").open_file((SAVES / "copy-2-teacher.json").read_bytes())
    assert (teacher.problems, [*tasks_done(outside(teacher))]) == ([], ["Renamed"])


def test_damaged_marks_are_owned_up_to_and_mended_by_the_server(teacher):
    (record,) = taught(teacher).store.names(CLASSES)
    teacher.connection.close()
    teacher.store.put(CLASS_MARKS, "1", ["longer", 1000, True, "AAAA"], record)
    teacher.store.save()
    assert "could not be read" in outside(teacher.settle(), server=None).problems[0]
    assert (len(tasks_done(report := outside(teacher))), report.problems) == (2, [])


# Codes


def test_a_code_is_a_row_of_its_own_until_two_taps_match_it(teacher):
    report = with_codes(taught(teacher, members=[1]).press("Report", "Names"), ("Benny", 77))
    assert (len(rows_of(report)), tasks_done(report)["Benny"]) == (5, "7/7")
    assert "Codes to match to a pupil: 1" in report.text
    report.press("Match", "Benedikt Ross")
    assert (len(rows_of(report)), tasks_done(report)["Benedikt Ross"]) == (4, "7/7")
    assert alias(teacher, 2) in tasks_done(report.press("Names"))
    assert alias(teacher, 2) in report.press("Names", "Add or mend").text
    assert "Benny" in tasks_done(report.press("Back", "Codes", "Not this pupil"))
    assert "Benny" in tasks_done(report.press("Match", "Sam Okafor", "Undo that").reloaded())


def test_a_match_holds_for_later_codes_from_any_browser_but_not_for_the_tablets_next_child(teacher):
    with_codes(outside(teacher), ("Benny", 77)).press("Match", "Benedikt Ross")
    later = outside(teacher, "&lesson=first-game")
    with_codes(later, ("benny", 78), ("Zed", 77), lesson=FIRST_GAME)
    assert tasks_done(later) == {"Benedikt Ross": "8/8", "Zed": "8/8"}
    assert tasks_done(outside(teacher, ""))["Benedikt Ross"] == "15/15"


def test_a_first_name_that_two_pupils_have_is_matched_only_with_its_browser(teacher):
    with_codes(outside(teacher), ("Sam", 77)).press("Match", "Sam Okafor")
    later = outside(teacher, "&lesson=first-game")
    assert [*tasks_done(with_codes(later, ("Sam", 78), lesson=FIRST_GAME))] == ["Sam"]
    assert [*tasks_done(with_codes(later, ("Sam", 77), lesson=FIRST_GAME))] == ["Sam Okafor", "Sam"]


def test_namesakes_who_are_on_no_list_are_never_taken_for_one(teacher):
    with_codes(outside(teacher), ("Jo", 77), ("Jo", 78)).press("Match", "Benedikt Ross")
    later = with_codes(outside(teacher, "&lesson=first-game"), ("Jo", 79), lesson=FIRST_GAME)
    assert [*tasks_done(later)] == ["Jo"]


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("LOPEZ anastasia", "Anastasia López"),
        ("Anastasia", "Anastasia"),
        ("Anastasia L", "Anastasia L"),
        ("Benedikt Ross", "Benedikt Ross"),
    ],
)
def test_only_a_whole_name_that_one_pupil_has_is_matched_by_itself(teacher, name, row):
    new_class(teacher, "Badgers", ["Benedikt Ross"])
    report = with_codes(outside(teacher), (name, 77))
    assert [*tasks_done(report)] == [row]
    assert (f"Match: {name}" in report.buttons()) == (name == row)


def test_names_that_differ_by_a_vowel_sign_are_not_the_same():
    assert plain_name("López, Ana") == plain_name("ana lopez")
    assert plain_name("रीता") != plain_name("रिता")


def test_a_match_that_she_undid_is_not_made_again(teacher):
    with_codes(outside(teacher), ("Benedikt Ross", 77)).press("Codes", "Not this pupil")
    assert "Match: Benedikt Ross" in outside(teacher).buttons()


def test_a_code_counts_in_one_class_and_can_be_matched_to_any(teacher):
    taught(teacher, members=[1])
    report = with_codes(outside(new_class(teacher, "Badgers", ["Dorothea Vance"])), ("Dot", 77))
    report.press("Match", "Badgers", "Dorothea Vance")
    assert [*tasks_done(report)] == ["Anastasia López"]
    assert "count in your other classes: 1" in report.text
    assert [*tasks_done(report.press("Other lessons", "Badgers: Longer"))] == ["Dorothea Vance"]


def test_a_code_and_class_work_make_one_row_with_the_attempts_of_both(teacher):
    def tried():
        return [int(count) for count in re.findall(r"/(\d+) [a-z]", rows_of(teacher)[0])]

    taught(teacher, members=[1]).press("Report", "Names")
    in_class = tried()
    assert tasks_done(with_codes(teacher, (PUPILS[0], 77))) == {PUPILS[0]: "7/7"}
    cell = next(label for label in teacher.buttons() if re.match(r"\d+/", label))
    both = int(re.search(r"/(\d+)", cell)[1])
    assert both > max(in_class[:2])
    assert teacher.press(cell).wait().html.count('class="card attempt') == both


def test_a_code_counts_once_in_a_year_that_has_its_lesson_twice(teacher):
    taught(taught(teacher, members=[1]), members=[1])
    assert tasks_done(with_codes(outside(teacher), (PUPILS[1], 77)))[PUPILS[1]] == "7/7"
    assert tasks_done(outside(teacher, "")) == {PUPILS[0]: "14/14", PUPILS[1]: "7/14"}


def test_a_removed_pupils_codes_leave_with_them(teacher):
    with_codes(taught(teacher).press("Report", "Names"), (PUPILS[1], 77), (PUPILS[1], 77))
    assert "Benedikt" not in tell_server(teacher, protocol.Remove(2)).html
    assert [*tasks_done(outside(teacher))] == [PUPILS[0]]


def test_our_best_is_the_classs_own_and_codes_that_add_to_it_have_another_row(teacher):
    moves = record_for(dothall.load("solitaire:2x3")).example.moves
    pupil = scanning(teacher, 1)
    set_lesson(teacher, SNAKES).press("2. ")
    pupil.settle().press("2×3").tap(*moves)
    on_the_wall = scores(teacher.settle(), "Our best")
    assert (scores(teacher.press("Report"), "Our best"), any(on_the_wall)) == (on_the_wall, True)
    assert "With codes" not in teacher.text
    with_codes(teacher.press("Names"), ("Benny", 77), lesson=SNAKES).press("Match", "Benedikt")
    assert scores(teacher, "Our best") == on_the_wall != scores(teacher, "With codes") != []
    assert not any(scores(tell_server(teacher, protocol.Remove(1)), "Our best"))


def test_with_names_hidden_matching_shows_none(teacher):
    report = with_codes(outside(teacher), ("Benny", 77), (PUPILS[0], 78)).press("Names")
    for label in "Match", "Codes":
        assert not re.search("Benny|Benedikt|Anastasia", report.press(label).html)


@pytest.mark.parametrize("name", ["moodle-export-1.txt", "moodle-export-1-all-columns.txt"])
def test_moodles_export_of_interactions_is_read_as_it_is(name):
    teacher = Tablet("?screen=report&lesson=longer").press("Add or mend")
    names = ["Ana López", "Ben Ross", "Eva Kim", "Tom Hoy (There is no code here.)"]
    assert teacher.open_file((SAVES / name).read_bytes()).grid() == names
    rows = [row.split(" Tasks: ") for row in rows_of(teacher.press("Mark them").wait())]
    done = {name: marks[:3] for name, marks in rows}
    assert done == {"Ana López": "7/7", "Ben Ross": "7/7", "Eva Kim": "1/7"}


def test_what_she_unticks_or_renames_in_the_grid_stays_so_when_the_sheet_grows():
    def added(count):
        rows = zip(("Silly", "ana l", "Ben", "Cleo"), range(1, count + 1), strict=False)
        sheet = "\n".join(f"{name},{Simulated(seed).code(LONGER)}" for name, seed in rows)
        return teacher.press("Add or mend").open_file(f"Name,Code\n{sheet}".encode())

    def marked():
        return [row.split(" Tasks")[0] for row in rows_of(teacher.press("Mark them").wait())]

    teacher = Tablet("?screen=report&lesson=longer")
    added(3).press("Line 2").rename("ana l", "Ana Lopez")
    assert marked() == ["Ana Lopez", "Ben"]
    assert added(4).grid() == ["Ana Lopez (Added already)", "Ben (Added already)", "Cleo"]
    assert marked() == ["Ana Lopez", "Ben", "Cleo"]
    added(4).press("Line 2", "Line 4")
    assert marked() == ["Ana Lopez", "Cleo", "Silly"]


def test_a_grid_that_was_open_does_not_bring_back_what_another_tab_unticked():
    sheet = f"Name,Code\nAna,{Simulated(1).code(LONGER)}\nBen,{Simulated(2).code(LONGER)}"
    stale = Tablet("?screen=report&lesson=longer").press("Add or mend").type(sheet)
    other = stale.another_tab("?screen=report&lesson=longer").press("Add or mend").type(sheet)
    other.press("Line 3", "Mark them").wait()
    rows = rows_of(stale.settle().press("Mark them").wait())
    assert [row.split()[0] for row in rows] == ["Ana"]
