"""A seeded state machine of a child and a teacher who work in three browsers.

After every step, all that was made and not removed must be somewhere that its owner can reach.
"""

from dataclasses import dataclass, field

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import dothall
from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import Lesson
from dothall.rooms.names import read_code
from dothall.tasks.kinds.practice import PracticeTask
from dothall_page.actions import SaveCopy, Tap
from dothall_page.features.pit.my_maps import MapDrafts
from dothall_page.features.pit.saves import PitGames
from dothall_page.features.reports.markbooks import Markbooks
from dothall_page.state.learners import Learners
from dothall_page.state.own_lessons import OwnLessons
from dothall_page.state.records.learner import WORK
from dothall_page.state.room.seats import Seats
from dothall_page.storage.kinds import KINDS
from tests.support.fake_network import RoomServer
from tests.support.fake_platform import FakeStorage
from tests.support.simulated_pupils import Simulated
from tests.support.soak import sized
from tests.support.tablet import Tablet

LONGER = LESSONS["longer"]
CODES = [Simulated(seed).code(LONGER) for seed in range(1, 61)]
PILLARS = dothall.load("ariadne:7x7").legal_moves()
TEACHERS = "lesson", "pupil", "hand-in"
BROWSER, TAB = st.integers(0, 2), st.integers(0, 1)


def things_in(tab):
    """All that a tab can show, each as its sort and what tells it from the others."""
    store = tab.store
    store.fetch(KINDS.values(), lambda whole: None)
    tab.settle()
    classes = Seats(store, Learners(store)).classes()
    return {
        *(("game", game.board, game.moves[:1]) for game in tab.app.games.saved()),
        *(("mark", key) for key in tab.progress),
        *(("work", name) for name in store.names(WORK)),
        *(("pit", game.name, game.seed) for game in PitGames(store).unfinished()),
        *(("map", draft.texts[-1]) for draft in MapDrafts(store).every()),
        *(("lesson", lesson.title) for lesson in OwnLessons(store).lessons()),
        *(("pupil", name) for one in classes if one.token for name in one.names.pupils if name),
        *(
            ("hand-in", entry.name)
            for entry in Markbooks(store).of(LONGER).entries
            if entry.summary
        ),
    }


@dataclass
class Browser:
    tabs: list
    #: What must be there for any new tab.
    stored: set = field(default_factory=set)
    #: For each tab, what it made while the disk was full.
    in_memory: list = field(default_factory=lambda: [set(), set()])
    full: bool = False


class ThreeBrowsers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.server, self.number = RoomServer(), 0
        self.browsers = [Browser([Tablet("?screen=games", server=self.server)]) for _ in range(3)]
        #: Each file, with whether it is the teacher's and what must be in it.
        self.files = []
        self.removed = set()

    @initialize(asleep=st.booleans())
    def each_browser_has_the_class_and_the_report(self, asleep):
        """So that most steps change a record that another tab or browser has too."""
        self.the_teacher_adds_a_pupil(0, 0)
        self.the_teacher_takes_a_code(0, 0)
        for browser in 1, 2:
            self.someone_moves_by_file(0, browser, 0, teacher=True)
        second = self.new_tab(self.browsers[0], 1)
        things_in(second)
        second.database.asleep = asleep

    def at(self, browser, tab, address):
        self.number += 1
        self.browser = self.browsers[browser]
        self.place = tab % len(self.browser.tabs)
        self.tab = tab = self.browser.tabs[self.place].go(address)
        return tab.press("Leave for now") if tab.screen == "leave" else tab

    def made(self, *things):
        browser = self.browser
        (browser.in_memory[self.place] if browser.full else browser.stored).update(things)

    def new_tab(self, browser, tab):
        browser.tabs[tab : tab + 1] = [
            new := Tablet(
                "?screen=games", browser.tabs[0].stored, server=self.server, full=browser.full
            )
        ]
        return new

    def saved_file(self, whose):
        things = self.browser.stored | self.browser.in_memory[self.place]
        if self.tab.database.asleep:
            things &= things_in(self.tab)
        own = {thing for thing in things if (thing[0] in TEACHERS) == whose}
        self.files.append((self.tab.downloads.files[-1][1], whose, own))
        return own

    @rule(browser=BROWSER, tab=TAB, killed=st.booleans())
    def the_child_begins_a_game(self, browser, tab, killed):
        board = f"ariadne:{7 + self.number // 49}x7"
        pillar = PILLARS[self.number % 49]
        self.at(browser, tab, f"#{board}")
        killed &= not self.browser.full
        self.tab.app.dispatch(Tap(dothall.core.grid.point_named(pillar)))
        self.made(("game", board, (pillar,)))
        self.new_tab(self.browser, self.place) if killed else self.tab.settle()

    @rule(browser=BROWSER, tab=TAB)
    def the_child_earns_a_star(self, browser, tab):
        self.at(browser, tab, "?screen=games").app.saves.earn({f"puzzle/1/{self.number}": 1})
        self.tab.press("Saved games")
        self.made(("mark", f"puzzle/1/{self.number}"))

    @rule(browser=BROWSER, tab=TAB)
    def the_child_answers_in_a_lesson(self, browser, tab):
        lesson = Lesson(f"Sums {self.number}", (PracticeTask(),))
        self.at(browser, tab, f"?lesson=own&task=1#{lesson.code}")
        while self.tab.notice.endswith("OK"):  # or that would be pressed, and not the keypad's
            self.tab.press("OK")
        self.tab.answer(1)
        (name,) = self.tab.store.names(WORK, lesson.fingerprint)
        self.made(("work", name))

    @rule(browser=BROWSER, tab=TAB)
    def the_child_begins_a_pit(self, browser, tab):
        self.at(browser, tab, "?pit=menu").press("Choose your game", "2 snakes", "Play", "Jump")
        game = PitGames(self.tab.store).unfinished()[0]
        self.made(("pit", game.name, game.seed))

    @rule(browser=BROWSER, tab=TAB)
    def the_child_draws_a_map(self, browser, tab):
        self.at(browser, tab, "?pit=map").press("New map").type(text := f"Map {self.number}\n>.<")
        self.made(("map", text))

    @rule(browser=BROWSER, tab=TAB)
    def the_teacher_makes_a_lesson(self, browser, tab):
        self.at(browser, tab, "?screen=edit-lesson&lesson=longer").type(f"Week {self.number}")
        self.made(("lesson", f"Week {self.number}"))

    @rule(browser=BROWSER, tab=TAB)
    def the_teacher_removes_a_lesson(self, browser, tab):
        if lessons := OwnLessons(self.at(browser, tab, "?screen=lessons").store).lessons():
            self.tab.go(f"?screen=lesson-notes&lesson=own#{lessons[0].code}").press(
                "Remove from", "Yes"
            )
            self.removed.add(("lesson", lessons[0].title))

    @rule(browser=BROWSER, tab=TAB)
    def the_teacher_adds_a_pupil(self, browser, tab):
        self.at(browser, tab, "?screen=my-classes")
        name = f"Kim {chr(65 + self.number % 26)}{'y' * (1 + self.number // 26)}"
        if opens := [
            one for one in self.tab.buttons() if one[:5] == "Open " and read_code(one[5:])
        ]:
            self.tab.press(opens[0], "Pupils and cards", "Add pupils").type(name)
        else:
            self.tab.press("New class from a list").type(name, box=1)
        self.tab.press("Use these names")
        self.made(("pupil", name))

    @rule(browser=BROWSER, tab=TAB)
    def the_teacher_takes_a_code(self, browser, tab):
        name = f"Lee {chr(65 + self.number % 26)}{'y' * (1 + self.number // 26)}"
        self.at(browser, tab, "?screen=add-hand-ins&lesson=longer")
        self.tab.type(f"{name}\t{CODES[self.number]}").press("Mark them").wait()
        self.made(("hand-in", name))

    @rule(browser=BROWSER, tab=TAB, teacher=st.booleans())
    def someone_saves_a_file(self, browser, tab, teacher):
        self.at(browser, tab, "?screen=backup" if teacher else "?screen=more")
        self.tab.press("Save a copy" if teacher else "Export")
        self.saved_file(teacher)

    @precondition(lambda self: self.files)
    @rule(browser=BROWSER, tab=TAB, file=st.integers(0, 9))
    def someone_opens_a_file(self, browser, tab, file):
        content, teacher, things = self.files[~(file % len(self.files))]
        self.at(browser, tab, "?screen=backup" if teacher else "?screen=more").open_file(content)
        assert not self.tab.problems
        self.made(*things)

    @rule(browser=BROWSER, to=BROWSER, tab=TAB, teacher=st.booleans())
    def someone_moves_by_file(self, browser, to, tab, teacher):
        self.someone_saves_a_file(browser, tab, teacher)
        self.someone_opens_a_file(to, tab, 0)

    @rule(browser=BROWSER, tab=TAB, moodle=st.booleans())
    def a_tab_is_opened_or_reloaded(self, browser, tab, moodle):
        """Work that the page has said it cannot store is first saved as the file that it offers."""
        self.browser = browser = self.browsers[browser]
        self.place = tab
        if tab < len(browser.tabs):
            self.tab = browser.tabs[tab]
            if self.tab.connection.caller:
                self.tab.connection.close()
            for teacher in {thing[0] in TEACHERS for thing in browser.in_memory[tab]}:
                self.tab.act(SaveCopy(teacher))
                browser.in_memory[tab] -= self.saved_file(teacher)
        if moodle:
            for key in FakeStorage(browser.tabs[0].stored).keys_from("dothall."):
                del browser.tabs[0].stored[key]
        self.new_tab(browser, tab)

    @rule(browser=BROWSER, tab=TAB)
    def a_tab_falls_asleep_or_wakes(self, browser, tab):
        tabs = self.browsers[browser].tabs
        database = tabs[tab % len(tabs)].database
        database.asleep = not database.asleep

    @rule(browser=BROWSER)
    def the_disk_fills_or_is_cleared(self, browser):
        browser = self.browsers[browser]
        browser.full = not browser.full
        for tab, things in zip(browser.tabs, browser.in_memory, strict=False):
            tab.storage.full = browser.full
            if not browser.full:
                tab.wait(6000)
                browser.stored |= things
                things.clear()

    @invariant()
    def all_that_was_made_can_be_reached(self):
        for browser in self.browsers:
            fresh = Tablet("?screen=privacy", dict(browser.tabs[0].stored))
            assert browser.stored - self.removed <= things_in(fresh)
            assert not fresh.notice
            for tab, things in zip(browser.tabs, browser.in_memory, strict=False):
                assert things - self.removed <= things_in(tab)
                in_files = {thing for *_, held in self.files for thing in held}
                if things - self.removed - browser.stored - in_files:
                    assert tab.app.shared.copies.offer(teaching=False), (
                        "work is at risk, and the page does not say so"
                    )

    def teardown(self):
        for content, teacher, things in self.files:
            fresh = Tablet("?screen=backup" if teacher else "?screen=more").open_file(content)
            assert things - self.removed <= things_in(fresh)
            assert all((thing[0] in TEACHERS) == teacher for thing in things_in(fresh))


@pytest.mark.slow
def test_nothing_is_lost_over_three_browsers():
    runs = settings(
        max_examples=sized(quick=25, full=200),
        stateful_step_count=40,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(ThreeBrowsers, settings=runs)
