"""One task of a lesson, as its screen sees it: what to ask, where answers go, and what is next."""

from collections.abc import Callable

from dothall.core.markup import Content, Markup
from dothall.core.words import say
from dothall.lessons.marking import STUCK
from dothall.lessons.questions import task_seed
from dothall.work import Round, TaskWork
from dothall_page.actions import Action, Back
from dothall_page.board.players import plain_badge
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.routing.regions import Region
from dothall_page.routing.route import Route
from dothall_page.widgets.controls import page, tool


class CurrentTask:
    def __init__(self, run: LessonRun, index: int, route_to: Callable[[int], Route] | None) -> None:
        """`route_to` takes a task's number, or 0 for their list. A task that is only being tried
        has none, and leads back."""
        self.run, self.index, self._route_to = run, index, route_to
        self.task = run.lesson.tasks[index]
        self.seed = task_seed(run.lesson, run.seed, index)

    @property
    def work(self) -> TaskWork:
        return self.run.work[self.index]

    def round(self, number: int) -> Round:
        """One that has not been begun is in the version that the pupil has now."""
        rounds = self.work.rounds
        return rounds[number] if number < len(rounds) else Round(self.run.shift)

    def keep(self, number: int, changed: Round) -> None:
        self.run.keep(self.index, self.work.with_round(number, changed))

    def tried(self, number: int, one: Round, answer: str, misses: int | None) -> Round:
        """With None it was right. Past a few misses, more of them would say nothing new."""
        if misses is not None and misses >= STUCK:
            return one
        self.keep(number, longer := one.plus(answer))
        return longer

    @property
    def words(self) -> str:
        return self.task.instruction

    @property
    def done(self) -> bool:
        """For a task of one answer."""
        return bool(self.round(0).answers)

    def refresh(self) -> None:
        self.run.refresh()

    def answered(self, answer: str) -> None:
        if not self.done:
            self.keep(0, Round(0, (answer,)))

    @property
    def place(self) -> str:
        return say(
            "Task {number} of {count}", number=self.index + 1, count=len(self.run.lesson.tasks)
        )

    def badge(self, progress: str = "") -> Markup:
        about = f"{self.place} · {progress}" if progress else self.place
        return plain_badge(self.task.title, about, "face-ariadne")

    @property
    def out(self) -> tuple[str, Action]:
        return (say("Lesson"), self._route_to(0)) if self._route_to else (say("Back"), Back())

    def way_out(self) -> Markup:
        return tool(*self.out, "back")

    def onward(self) -> Markup:
        following, last = self.index + 2, self.run.pace or len(self.run.lesson.tasks)
        if self._route_to and following <= last:
            return tool(say("Next task"), self._route_to(following), "next", cls="main")
        return tool(say("Done"), self.out[1], "next", cls="main")

    def page(self, name: str, line: Region, *contents: Content) -> Region:
        """For a task with no board. The line is what is read aloud."""
        plain = page(name, self.task.title, *contents, back=self.out[1])
        assert isinstance(plain.contents, tuple)
        header, body = plain.contents
        return plain._replace(contents=(header, line, body))
