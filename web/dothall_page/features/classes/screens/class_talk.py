"""The teacher runs a task's vote here, or looks through its work and picks some to show."""

from dataclasses import replace
from functools import lru_cache

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, language_in_use, say, say_count
from dothall.lessons.lesson import Lesson
from dothall.lessons.notes import notes_on_tasks
from dothall.lessons.showing import Drawing, Study, first_to_show, grouped, study
from dothall.lessons.votes import vote_in_round
from dothall.rooms.protocol import MOST_PROJECTED, HideWork, Pause, Project, SetPace
from dothall.tasks.scenes import Poll
from dothall_page.actions import Action, Back
from dothall_page.features.classes.class_work import ClassWork, Makers
from dothall_page.features.classes.routes import (
    AskClassRoute,
    ClassTalkRoute,
    ProjectorRoute,
    PupilWorkRoute,
)
from dothall_page.features.classes.sliced import Sliced
from dothall_page.features.classes.talking_screen import TalkingScreen
from dothall_page.features.classes.teaching_screen import class_page, send, switch
from dothall_page.routing import Region, Route, Screen, Visit, region, screen_for
from dothall_page.widgets.controls import button
from dothall_page.widgets.task_picture import figure_markup

#: A card has the study of a drawing, and its picture.
_Card = tuple[Study, Markup]


class ShowRound(Action):
    number: int


class GroupByMethod(Action):
    on: bool


class PickWork(Action):
    once = True
    makers: Makers


class PickForMe(Action):
    once = True


class LayOver(Action):
    once = True


class HideThisWork(Action):
    once = True
    makers: Makers
    on: bool


def _card(drawing: Drawing) -> Pausable[_Card]:
    found = yield from study(drawing)
    scene = found.scene
    return found, figure_markup(scene.figure, scene.description) if scene else Markup()


@screen_for(ClassTalkRoute)
def open_class_talk(visit: Visit, route: ClassTalkRoute) -> Screen | Route | None:
    roll = visit.session.roll
    if not (roll and (assignment := roll["assignments"].get(str(route.number)))):
        return None
    work = ClassWork(assignment)
    if not 0 < route.task <= len(work.lesson.tasks):
        return replace(route, task=work.class_task + 1)
    return ClassTalkScreen(visit, work, route.task - 1)


class ClassTalkScreen(TalkingScreen):
    def __init__(self, visit: Visit, work: ClassWork, task: int) -> None:
        super().__init__(visit)
        self._work, self._index, self._task = work, task, work.lesson.tasks[task]
        self._cards = Sliced[Makers, Drawing, _Card](visit, _card)
        self._round = self._roll["projection"]["round"] if self._on_the_projector else 0
        self._by_method = False
        #: Each card is kept with all that it was drawn from, since most stay the same.
        self._drawn: dict[Makers, tuple[object, Region]] = {}

    @property
    def _on_the_projector(self) -> bool:
        projection = self._roll["projection"]
        return (projection["number"], projection["task"]) == (self._work.number, self._index)

    @property
    def _picked(self) -> list[int]:
        projection = self._roll["projection"]
        ours = self._on_the_projector and projection["round"] == self._round
        return projection["members"] if ours else []

    @property
    def _laid_over(self) -> bool:
        return self._on_the_projector and self._roll["projection"]["overlay"]

    def start(self) -> None:
        super().start()
        self._asked = self._on_the_projector

    def update(self) -> None:
        if not self._asked and self._session.in_touch:
            self._asked = True
            self._project([])
        self._work = work = self._class_work(self._work.number) or self._work
        self._follow_the_vote(work, self._index)
        self._cards.update({} if self._task.is_a_vote else work.drawings(self._index, self._round))

    def _project(self, members: list[int], overlay: bool = False) -> None:
        self._session.ask(Project(self._work.number, self._index, self._round, members, overlay))

    def _is_hidden(self, makers: Makers) -> bool:
        return self._work.hides_any(makers, self._index)

    @property
    def _studies(self) -> dict[Makers, Study]:
        cards = sorted(self._cards.results.items())
        return {makers: found for makers, (found, _) in cards if not self._is_hidden(makers)}

    def _carry_out(self, action: Action) -> None:
        match action:
            case ShowRound(number):
                self._round = number
                self._project([])
            case GroupByMethod(on):
                self._by_method = on
            case PickWork(makers):
                others = [member for member in self._picked if member not in makers]
                if others != self._picked:
                    self._project(others)
                elif len(others) < MOST_PROJECTED:
                    self._project([*others, makers[0]])
                else:
                    self._visit.tell(say("The projector has room for four. Take one off first."))
            case PickForMe():
                wanted = notes_on_tasks(self._work.lesson)[self._index].show_first
                studies = {makers: one for makers, one in self._studies.items() if one.scene}
                if picked := first_to_show(studies, wanted, MOST_PROJECTED):
                    self._project([makers[0] for makers in picked])
                else:
                    self._visit.tell(say("Nobody has got far enough yet."))
            case LayOver():
                self._project([], not self._laid_over)
            case HideThisWork(makers, on):
                self._session.ask(HideWork(self._work.number, self._index, [*makers], on))
                if on and {*makers} & {*self._picked}:
                    self._carry_out(PickWork(makers))
            case _:
                super()._carry_out(action)

    def view(self) -> Region:
        work, index = self._work, self._index
        done = say(
            "Finished: {count} of {all}.",
            count=work.have_done(index),
            all=len(work.assignment["progress"]),
        )
        heading = tag("h1", f"{index + 1}. {self._task.title}", tabindex=-1)
        header = join(
            button(say("Back"), Back(), picture="back"),
            tag("div", heading, tag("p", work.lesson.heading, " · ", done)),
            self._names_switch(),
        )
        poll = self._poll_of(work, index)
        contents = self._voting(poll) if poll else self._work_on_show()
        tasks = region("tasks", "div", self._tasks(), cls="choices")
        return class_page(
            "class-talk", header, region("column", "div", (tasks, *contents), cls="column")
        )

    def _tasks(self) -> Markup:
        work, here, code = self._work, self._index + 1, self._session.code
        paced = work.assignment["pace"] == here
        keeping = (
            button(
                say("Keep everyone here"),
                send(SetPace(work.number, 0 if paced else here)),
                pressed=paced,
            ),
            switch(say("Pause"), Pause, self._session.view["paused"]),
        )
        return join(
            tag("b", say("Task")),
            _task_buttons(code, work.number, work.lesson, here, language_in_use()),
            keeping if work.is_live else None,
            button(say("Ask a question"), AskClassRoute(code)),
            self._projector_button(),
        )

    def _voting(self, poll: Poll) -> list[Region]:
        work, vote = self._work, self._work.vote(self._index)
        shown, buttons = self._vote(poll, work, self._index)
        ballots = work.ballots(self._index)
        here = [one["member"] for one in self._pupils if one["here"]]
        waiting = [
            self._labels[n]
            for n in here
            if not vote_in_round(ballots.get(n, ()), vote["rounds"] - 1)
        ]
        names = (
            labelled(say("Still to vote"), ", ".join(waiting))
            if waiting and work.is_live and not vote["revealed"]
            else ""
        )
        return [
            region("steps", "div", join(buttons, self._full_screen_button()), cls="choices"),
            shown,
            region("waiting", "p", join(names)),
        ]

    def _full_screen_button(self) -> Markup:
        return button(
            say("Show on this screen"), ProjectorRoute(self._session.code), picture="play"
        )

    def _work_on_show(self) -> list[Region]:
        studies, cards = self._studies, self._cards.results
        by_method = self._by_method and any(one.method for one in studies.values())
        groups = grouped(studies, by_method)
        if hidden := [makers for makers in cards if makers not in studies]:
            groups[say("Hidden")] = hidden
        regions = [region("ways", "div", join(self._ways(studies)), cls="ways-to-show")]
        sections = []
        for title, members in groups.items():
            count = say_count("{count} pupil", "{count} pupils", sum(map(len, members)))
            heading = region(
                "heading",
                "h2",
                join(title[:1].upper() + title[1:], " ", tag("small", f"({count})")),
            )
            shown = region("cards", "div", tuple(map(self._card, members)), cls="work-cards")
            sections.append(region(title, "section", (heading, shown)))
        regions.append(region("groups", "div", tuple(sections), cls="work-groups"))
        if self._cards.busy and not cards:
            regions.append(region("busy", "p", join(say("Working it out…")), aria_busy="true"))
        elif not cards:
            regions.append(region("empty", "p", join(say("No work has come in yet."))))
        return regions

    def _ways(self, studies: dict[Makers, Study]) -> Content:
        begun = max(
            (len(self._work.of(n, self._index).rounds) for n in self._work.members), default=0
        )
        rounds = range(1 if self._task.has_gallery else max(begun, self._round + 1))
        questions = (
            button(
                n + 1,
                ShowRound(n),
                pressed=n == self._round,
                aria_label=labelled(say("Question"), n + 1),
            )
            for n in rounds
        )
        orders = (
            button(label, GroupByMethod(on), pressed=on == self._by_method)
            for label, on in ((say("By answer"), False), (say("By method"), True))
        )
        drawn = (
            any(one.scene and one.scene.strokes for one in studies.values())
            and not self._task.has_gallery
        )
        lay_over = say("Lay them over each other")
        showing = (
            button(say("Show these first"), PickForMe(), cls="main", enabled=bool(studies)),
            button(lay_over, LayOver(), pressed=self._laid_over, enabled=drawn),
            self._full_screen_button(),
        )
        rows = (
            showing,
            (tag("b", say("Question")), questions) if rounds[1:] else None,
            orders if any(one.method for one in studies.values()) else None,
        )
        return [tag("div", row, cls="choices") for row in rows if row]

    def _card(self, makers: Makers) -> Region:
        card, picked = self._cards.results[makers], self._picked
        place = next((picked.index(member) + 1 for member in makers if member in picked), 0)
        who = " & ".join(self._labels.get(member, "") for member in makers)
        facts = card, place, who, self._is_hidden(makers)
        if (kept := self._drawn.get(makers)) and kept[0] == facts:
            return kept[1]
        (found, picture), hidden = card, facts[-1]
        caption = tag("small", found.scene.caption) if found.scene and not hidden else None
        number = tag("b", place, cls="place") if place else None
        pick = button(
            (
                tag("span", labelled(say("Show"), who), " ", cls="unseen"),
                tag("span", None if hidden else picture, number, cls="on-show"),
                caption,
            ),
            PickWork(makers),
            pressed=bool(place),
            enabled=bool(found.scene) and not hidden,
        )
        steps = PupilWorkRoute(
            self._session.code, self._work.number, makers[0], self._index + 1, self._round + 1
        )
        label = say("Unhide") if hidden else say("Hide")
        hide = button(label, HideThisWork(makers, not hidden), aria_label=labelled(label, who))
        drawn = region(
            str(makers), "div", join(pick, tag("div", button(who, steps), hide)), cls="work-card"
        )
        self._drawn[makers] = facts, drawn
        return drawn


@lru_cache(maxsize=4)
def _task_buttons(room: str, number: int, lesson: Lesson, here: int, _language: str) -> Markup:
    return join(
        button(
            n,
            ClassTalkRoute(room, number, n),
            pressed=n == here,
            aria_label=f"{n}. {task.title}",
            title=task.title,
        )
        for n, task in enumerate(lesson.tasks, 1)
    )
