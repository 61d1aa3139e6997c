"""A state machine that runs lessons on several tablets, with every mishap that it can think of."""

import random
import re
from unittest import mock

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
from dothall.core.chance import Chance
from dothall.core.words import LANGUAGES
from dothall.lessons.lesson import Lesson as LessonPlan
from dothall.lessons.unit import UNIT
from dothall.rooms.coursework import MOST_IN_HAND
from dothall.rooms.pupil_work import MarkedTask
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.square import SquareTask
from dothall.work import Round, TaskWork
from dothall_page.features.rooms.routes import NewRoomRoute, OpenClassRoute
from dothall_page.state.lesson_work import is_open
from tests.support.fake_network import RoomServer
from tests.support.lesson_driver import TabletHands
from tests.support.soak import sized
from tests.support.tablet import Tablet

MOST_TABLETS = 6
ANY = st.integers(0, 59)
# The only buttons that may take a page out of its room, and those that may end a game early.
LEAVING = re.compile("Leave|Unpause and leave|Give up|Yes")
RESEATING = re.compile("Yes|Next round|Start|Play |Undo|Try again|Give up")
CLAIM = re.compile(r"\d+ You\b")


def pick(options, number):
    return options[number % len(options)]


def session_of(tablet):
    return tablet.app.shared.session


class Lesson(RuleBasedStateMachine):
    """Whoever opened the room has the first tablet."""

    #: After a lost message, a page has these milliseconds to give up, check in and give up again.
    waits = 6500, 8500, 6500

    def __init__(self):
        super().__init__()
        # Tokens decide names, and names the order of buttons, so they must repeat too.
        chance = random.Random(0)
        self.patches = (
            mock.patch("os.urandom", chance.randbytes),
            mock.patch("secrets.token_bytes", lambda count: chance.randbytes(count or 32)),
        )
        for patch in self.patches:
            patch.start()
        self.wipe_the_slate()

    def teardown(self):
        for patch in self.patches:
            patch.stop()

    def wipe_the_slate(self):
        self.server, self.tablets, self.browsers = RoomServer(), [], 0
        #: What will be lost in the next step, and the button that was pressed in the last.
        self.forecast, self.pressed = set(), ""
        self.finished, self.in_play, self.entered = set(), set(), set()
        self.may_reseat = False

    def open(self, route, guests):
        self.tablets.append(Tablet(server=self.server).act(route))
        self.code = session_of(self.tablets[0]).code
        self.browsers += 1
        for _ in range(guests):
            self.a_pupil_joins(reloads=0)

    @precondition(lambda self: len(self.tablets) < MOST_TABLETS)
    @rule(reloads=st.integers(0, 2))
    def a_pupil_joins(self, reloads):
        losing, self.server.losing = self.server.losing, {"answers"} if reloads else set()
        tablet = Tablet(f"?room={self.code}", server=self.server)
        for _ in range(reloads - 1):
            tablet = tablet.reloaded()
        self.server.losing = losing
        tablet = tablet.reloaded() if reloads else tablet
        self.browsers += 1
        if session_of(tablet):
            self.tablets.append(tablet)

    @rule(who=ANY)
    def reload(self, who):
        who %= len(self.tablets)
        self.tablets[who] = self.tablets[who].reloaded()

    @precondition(lambda self: len(self.tablets) < MOST_TABLETS)
    @rule(who=ANY, close=st.booleans())
    def open_a_second_tab(self, who, close):
        tab = pick(self.tablets, who).another_tab(f"?room={self.code}")
        if close:
            tab.connection.close()
        else:
            self.tablets.append(tab)

    @precondition(lambda self: len(self.tablets) > 2)
    @rule(who=ANY)
    def close_a_tab(self, who):
        self.tablets.pop(1 + who % (len(self.tablets) - 1)).connection.close()

    @rule(who=ANY, buttons=st.lists(ANY, min_size=1, max_size=3))
    def press_anything(self, who, buttons):
        tablet = pick(self.tablets, who)
        for button in buttons:
            if session_of(tablet) and tablet.buttons():
                self.press(tablet, pick(tablet.buttons(), button))

    @rule(who=ANY)
    def press_the_browsers_back(self, who):
        tablet = pick(self.tablets, who)
        if tablet.history.at:
            tablet.back()

    @rule(who=ANY, text=st.sampled_from(["", "0", "3", "jb", "?"]))
    def type_something(self, who, text):
        tablet = pick(self.tablets, who)
        if boxes := tablet.boxes():
            slider = boxes[0].attributes.get("type") == "range"
            tablet.type(str(len(text)) if slider else text)

    @rule(who=ANY)
    def the_teacher_removes_a_pupil(self, who):
        if buttons := self.tablets[0].buttons_that_send("remove"):
            self.press(self.tablets[0], pick(buttons, who).label, "Yes")

    @rule(lost=st.sets(st.sampled_from(["asks", "answers", "pushes"]), min_size=1))
    def the_next_messages_will_be_lost(self, lost):
        self.forecast = lost

    @rule(who=ANY, backwards=st.booleans())
    def messages_are_held_up_or_arrive_late(self, who, backwards):
        late = [tablet for tablet in self.tablets if tablet.connection.held is not None]
        if late:
            late[0].connection.release(backwards)
            self.may_reseat = True
        else:
            pick(self.tablets, who).connection.held = []

    @rule()
    def the_server_restarts(self):
        self.server.restart()

    @rule(seconds=st.sampled_from([1, 10, 40]))
    def time_passes(self, seconds):
        self.server.run_for(seconds)
        for tablet in self.tablets:
            tablet.wait(1000)

    def press(self, tablet, *labels):
        """Each that is on offer."""
        for label in labels:
            if any(button.startswith(label) for button in tablet.buttons()):
                self.pressed = label
                self.may_reseat |= bool(RESEATING.match(label)) or tablet.screen == "pairs"
                self.browsers += label == "I am new here"  # a partner has a place, but no browser
                tablet.press(label)
                assert session_of(tablet) or LEAVING.match(label) or self.gone(tablet), label

    def gone(self, tablet):
        why = "has ended|taken you out|no room with|given up|has locked|signed out|been erased"
        return re.search(why, tablet.text)

    def settle(self):
        lost, self.server.losing = self.server.losing, set()
        for tablet in self.tablets:
            # Only a lost message may have to wait for the page to check in.
            for milliseconds in self.waits if lost else ():
                tablet.wait(milliseconds)
            tablet.settle()

    @invariant()
    def all_is_well(self):
        self.settle()
        for tablet in self.tablets:
            if not session_of(tablet):
                assert self.gone(tablet) or LEAVING.match(self.pressed), "it left without a word"
        self.tablets = [tablet for tablet in self.tablets if session_of(tablet)]
        if not (self.tablets and self.server.has(self.code)):
            self.start_again()
        for tablet in self.tablets:
            if tablet.connection.held is None:
                self.check_tablet(tablet.settle())
        self.check_room(self.server.view_of(self.code, 0))
        self.server.losing, self.forecast = self.forecast, set()
        self.pressed, self.may_reseat = "", False

    def start_again(self):
        self.wipe_the_slate()
        self.open(self.route, 2)

    def check_tablet(self, tablet):
        shown = session_of(tablet).view
        assert shown, "it is still calling"
        assert self.server.is_here(self.code, shown["you"]), "a connected member is away"
        truth = self.server.view_of(self.code, shown["you"])
        assert shown | {"revision": 0} == truth | {"revision": 0}, "a tablet is behind"
        if tablet.screen == "paused":
            assert truth["paused"]
        else:
            self.check_screen(tablet, truth)

    def check_room(self, host):
        assert self.server.members(self.code) <= self.browsers, "there is a ghost"


class Games(Lesson):
    @initialize(
        route=st.sampled_from(
            [
                OpenClassRoute("ariadne:3x3"),
                OpenClassRoute("ariadne:4x4"),
                OpenClassRoute("snake-3p:3x3"),
                OpenClassRoute("string:3x3"),
                NewRoomRoute("ariadne:3x3"),
            ]
        ),
        guests=st.sampled_from([3, 2, 1]),
        in_the_lobby=st.sampled_from([False, False, False, True]),
        moves=st.sampled_from([12, 3, 0]),
    )
    def a_room_opens(self, route, guests, in_the_lobby, moves):
        self.route = route
        self.open(route, guests)
        if not in_the_lobby:
            self.press(self.tablets[0], "Start")
            self.pupils_play(moves, seed=guests)

    @rule(moves=st.sampled_from([3, 12, 1]), seed=ANY)
    def pupils_play(self, moves, seed):
        chance = Chance(seed)
        for _ in range(moves):
            self.server.run_for(1)
            for tablet in self.tablets:
                if tablet.settle().screen == "room" and "Your turn" in tablet.text:
                    tablet.tap(chance.pick(dothall.load(tablet.code).legal_moves()))

    @precondition(lambda self: len(self.tablets) < MOST_TABLETS)
    @rule(seed=ANY)
    def a_pupil_comes_late(self, seed):
        """In mid-game, which the rules above would seldom hit between them."""
        self.press(self.tablets[0], "Next round", "Yes")
        self.pupils_play(1, seed)
        self.all_is_well()
        if len(self.tablets) < MOST_TABLETS:
            self.a_pupil_joins(reloads=0)

    @rule(
        who=ANY,
        labels=st.sampled_from(
            [
                ["Rematch", "Yes"],
                ["Undo"],
                ["Resign", "Yes"],
                ["Rules"],
                ["Puzzle"],
                ["Where did it turn?"],
                ["Where did it turn?", "Earlier", "Play on from here"],
            ]
        ),
    )
    def a_pupil_does_something_likely(self, who, labels):
        self.press(pick(self.tablets, who), *labels)

    @rule(
        labels=st.sampled_from(
            [
                ["Start", "Next round", "Yes"],
                ["Pause"],
                ["Pair again"],
            ]
        )
    )
    def the_teacher_does_something_likely(self, labels):
        self.press(self.tablets[0], *labels)

    @rule(names=st.lists(ANY, min_size=1, max_size=3))
    def the_teacher_sets_a_pair(self, names):
        teacher = self.tablets[0]
        self.press(teacher, "Set pairs")
        for name in names:
            if pupils := teacher.find(data_do="pick-pupil"):
                self.press(teacher, pick(pupils, name).label)
        self.press(teacher, "Play the computer", "Yes", "Done")

    def check_screen(self, tablet, truth):
        table = truth.get("table")
        if table and tablet.screen == "room":
            assert tablet.code == table["code"]
        elif table and (table["player"] is not None or table["wish"]):
            assert tablet.notice, "a pupil has not heard of their game"

    def check_room(self, host):
        super().check_room(host)
        if host["kind"] != "teacher":
            return
        for table in host["tables"]:
            if table["player"] is None:
                names = (seat["name"] for seat in table["seats"] if "member" in seat)
                self.finished |= {(name, table["code"]) for name in names}
        rows = self.server.results(self.code)
        done = {(row["name"], row["code"]) for row in rows if row["result"] != "unfinished"}
        assert self.finished <= done, "a finished game is missing from the results"
        codes = [row["code"] for row in rows] + [table["code"] for table in host["tables"]]
        for code in self.in_play if not self.may_reseat else ():
            assert any(now.startswith(code) for now in codes), "a game in play was wiped"
        self.in_play = {table["code"] for table in host["tables"] if table["player"] is not None}


class Contests(Lesson):
    route = OpenClassRoute("pit")

    @initialize(guests=st.integers(1, 3))
    def a_class_opens(self, guests):
        self.open(self.route, guests)

    @rule(seconds=st.sampled_from([0, 20, 240]), more=st.booleans())
    def the_teacher_sets_a_contest(self, seconds, more):
        teacher = self.tablets[0]
        self.press(teacher, "New contest", "Change", "Drifter", "1 s", "At a set time")
        if more:
            self.press(teacher, "Snakes: more")
        if teacher.screen == "schedule":
            teacher.type(str(self.server.now + seconds), enter=True)

    @rule(who=ANY, jump=st.booleans())
    def a_pupil_enters(self, who, jump):
        tablet = pick(self.tablets, who)
        self.press(tablet, "Enter the contest", "Go to the pit")
        if jump:
            self.press(tablet, "Jump")

    @rule(labels=st.sampled_from([["Start now"], ["Pause"], ["Cancel", "Yes"]]))
    def the_teacher_does_something_likely(self, labels):
        self.press(self.tablets[0], *labels)

    def check_screen(self, tablet, truth):
        contest = truth.get("contest") or {"mine": 0, "log": [], "standings": []}
        if tablet.screen == "pit":
            assert truth["contest"]
            claimed = {int(label.split()[0]) for label in tablet.buttons() if CLAIM.match(label)}
            assert claimed == {contest["mine"]} - {0}
        elif contest["mine"] and contest["log"] and not contest["standings"]:
            assert tablet.notice or tablet.screen == "class", "a pupil has not heard of the start"

    def check_room(self, host):
        super().check_room(host)
        contest = host.get("contest") or {"entrants": [], "log": [], "standings": []}
        assert contest["entrants"] or not contest["log"], "a contest started with nobody in it"
        if not self.may_reseat:
            assert self.entered <= {*contest["entrants"]}, "an entry was dropped"
        self.entered = set() if contest["log"] else {*contest["entrants"]}
        if contest["standings"]:
            self.finished |= {(host["round"], name) for name in contest["entrants"]}
        placed = {(row["round"], row["name"]) for row in self.server.results(self.code)}
        assert self.finished <= placed, "a finished contest is missing from the results"


class UnitWeek(Lesson):
    route = OpenClassRoute(lesson=UNIT.name)
    # In a lesson, a page checks in only after 50 seconds of silence.
    waits = 6500, *[8500] * 7, 6500

    @initialize(guests=st.integers(1, 2), days=st.sampled_from([4, 1, 0]))
    def a_class_opens(self, guests, days):
        self.open(self.route, guests)
        self.press(self.tablets[0], *["Teach day", "End, and set"] * days)

    @rule(
        labels=st.sampled_from(
            [
                ["Teach day"],
                ["End, and set"],
                ["End the lesson"],
                ["Pupils work alone", "Set the homework"],
                ["Due date", "2000-01-05"],
                ["Due date", "No date"],
                ["Put it away", "Yes"],
                ["Choose a lesson", "Set the unit"],
                ["Choose a lesson", "Teach: Longer"],
            ]
        )
    )
    def the_teacher_does_something_likely(self, labels):
        self.press(self.tablets[0], *labels)
        self.tablets[0].wait(0)

    def press(self, tablet, *labels):
        """The checks read English, and a lesson's list offers other languages."""
        super().press(tablet, *(label for label in labels if label not in LANGUAGES.values()))

    def check_screen(self, tablet, truth):
        if tablet.screen == "pupil-home":
            every = truth["roll"]["assignments"].values()
            opened = {one["lesson"] for one in every if is_open(one, truth["roll"])}
            listed = {one.name for day in UNIT.days for one in day if one.heading in tablet.text}
            assert listed == {code for code in opened if code.startswith(UNIT.name)}

    def check_room(self, host):
        super().check_room(host)
        every = host["roll"]["assignments"].values()
        assert len(every) <= MOST_IN_HAND + 2 * len(UNIT.days)
        assert host["roll"]["has_unit"] or not any(one["day"] for one in every)
        assert not any(one["due"] for one in every if one["mode"] == "live")


class ClassTalk(Lesson):
    """A live lesson has a vote, a task that a pair shares, and a check."""

    lesson = LessonPlan("Talk", (LabTask(picture="lab:1:b2-f2,c5-f7"), SquareTask(), CheckTask()))
    route = OpenClassRoute(lesson=lesson.code)
    waits = UnitWeek.waits

    @initialize(guests=st.integers(1, 3), paired=st.booleans())
    def a_class_opens(self, guests, paired):
        self.open(self.route, guests)
        if paired:
            self.a_pair_forms(0)
        self.lead("1. ")

    def wipe_the_slate(self):
        super().wipe_the_slate()
        #: These are the answers that the server has had, by member, task and seed.
        self.answers = {}

    def press(self, tablet, *labels):
        super().press(tablet, *(label for label in labels if label not in LANGUAGES.values()))

    def pupil(self, who):
        return pick(
            [one for one in self.tablets if not session_of(one).teaching] or self.tablets, who
        )

    def lead(self, *labels):
        """The teacher goes to her class's screen from wherever she is, and presses these."""
        if session_of(teacher := self.tablets[0]) and session_of(teacher).teaching:
            self.press(teacher.go(f"?room={self.code}"), *labels)

    @rule(
        labels=st.sampled_from(
            [
                ["Votes and work", "1. ", "Show the votes"],
                ["Votes and work", "1. ", "Talk, then"],
                ["Votes and work", "Ask a question", "Which step", "Talk, then"],
                ["Go to it", "Reveal", "End the question"],
                ["Votes and work", "2. ", "Show these first", "Lay them", "Show on this screen"],
                ["Votes and work", "2. ", "Hide"],
                ["2. "],
                ["3. "],
                ["Pupils go on"],
            ]
        )
    )
    def the_teacher_does_something_likely(self, labels):
        self.lead(*labels)

    @rule(count=st.sampled_from([1, 4]))
    def pupils_work(self, count):
        for tablet in self.tablets[1:] * count:
            self.press(tablet.settle(), "Talk", "Start", "Carry on", "Vote", "My turn")
            if tablet.screen == "ballot":
                self.press(tablet, *pick(["A", "B"], len(tablet.history.entries)))
            elif tablet.screen == "problem" and "Next task" not in tablet.buttons():
                TabletHands(tablet, "rhombus").step()
            elif tablet.screen in ("turns", "answer-in"):
                self.press(tablet, tablet.buttons()[1])

    @precondition(lambda self: len(self.tablets) < MOST_TABLETS)
    @rule()
    def a_pupil_comes_in_mid_vote(self):
        self.lead("Votes and work", "1. ", "Talk, then")
        self.a_pupil_joins(reloads=0)
        self.pupils_work(1)

    @rule(who=ANY)
    def someone_reloads_during_the_reveal(self, who):
        self.lead("Votes and work", "1. ", "Reveal")
        pick(self.tablets, who).wait(500)
        self.reload(who)

    @rule(who=ANY)
    def a_pair_forms(self, who):
        tablet = self.pupil(who).go(f"?room={self.code}")
        self.press(tablet, "Add a partner", "I am new here")
        tablet.wait(0)

    @precondition(lambda self: len(self.tablets) < MOST_TABLETS)
    @rule(answer=st.sampled_from(["Only", "Both"]))
    def a_pair_splits(self, answer):
        roll = self.server.view_of(self.code, 0)["roll"]
        for pair in roll["pairs"][: not (self.server.losing or roll["ended"])]:
            card = f"{pair['partner']}-{roll['cards'][str(pair['partner'])]['secret']}"
            self.tablets.append(Tablet(f"?room={self.code}#card={card}", server=self.server))
            for tablet in self.tablets:
                if tablet.settle().screen == "who-is-here":
                    self.press(tablet, answer)

    def check_screen(self, tablet, truth):
        if tablet.screen != "ballot" or "is longer:" not in tablet.text:
            return
        question, every = truth["roll"]["question"], truth["roll"]["assignments"].values()
        over = (one["mode"] != "live" or one["votes"].get("0", {}).get("revealed") for one in every)
        assert (question and question["vote"]["revealed"]) or any(over), "a held answer is on show"

    def check_room(self, host):
        super().check_room(host)
        room = self.server.room(self.code)
        for (number, member, tried, task), marked in room.stored_parts.every(MarkedTask):
            for work in (TaskWork.read(one.work) for one in (marked, *marked.others)):
                key = (
                    number,
                    member,
                    tried,
                    task,
                    work.seed_for(room.coursework.assignment(number).seed_of(member)),
                )
                before, self.answers[key] = self.answers.get(key, ()), work.rounds
                assert len(work.rounds) >= len(before), "work was lost"
                assert all(map(Round.continues, work.rounds, before)), "an answer was changed"
                assert not (number == 1 and task != 1 and work.source), (
                    "a vote or a check was shared"
                )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("machine", "quick"), [(Games, 30), (Contests, 30), (UnitWeek, 6), (ClassTalk, 8)]
)
def test_a_room_holds_for_a_whole_lesson(machine, quick):
    lessons = settings(
        max_examples=sized(quick=quick, full=100),
        stateful_step_count=40,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine, settings=lessons)
