"""A task's screen learns here what to ask, where its answers go, and what comes next."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar, cast

from dothall.core.markup import Content, Markup
from dothall.core.words import say
from dothall.tasks.task import LessonTask
from dothall.work import Round, TaskWork
from dothall_page.actions import Action, Back
from dothall_page.board.answering import NextQuestion
from dothall_page.board.players import plain_badge
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.routing import Region, Route, region
from dothall_page.widgets.controls import art, page, tool
from dothall_page.widgets.pupil_badge import pupil_badge
from dothall_page.widgets.stage import stage, status_line

T = TypeVar("T", bound=LessonTask, covariant=True)


class Turn(NamedTuple):
    """One of two pupils at a tablet does a task alone. This has their alias, and where it leads."""

    name: int
    afterwards: Route


class CurrentTask(Generic[T]):
    def __init__(
        self,
        run: LessonRun,
        index: int,
        route_to: Callable[[int], Route] | None,
        turn: Turn | None = None,
    ) -> None:
        """`route_to` takes a task's number, or 0 for the list. Without it, the task leads back."""
        self.run, self.index, self._route_to, self._turn = run, index, route_to, turn
        self.task = cast(T, run.lesson.tasks[index])

    @property
    def seed(self) -> str:
        return self.run.seed_of(self.index)

    @property
    def work(self) -> TaskWork:
        return self.run.work[self.index]

    def round(self, number: int) -> Round:
        """Return a round. One that has not begun is in the version that the pupil has now."""
        rounds = self.work.rounds
        return rounds[number] if number < len(rounds) else Round(self.run.shift)

    @property
    def words(self) -> str:
        return self.task.instruction

    @property
    def done(self) -> bool:
        """Whether a task that takes only one answer has had it."""
        return bool(self.round(0).answers)

    def refresh(self) -> None:
        self.run.refresh()

    def answered(self, answer: str) -> None:
        if not self.done:
            self.run.keep(self.index, self.work.with_round(0, Round(0, (answer,))))

    def badge(self, progress: str = "") -> Markup:
        place = say("Task {number} of {count}", number=self.index + 1, count=len(self.run.work))
        about = f"{place} · {progress}" if progress else place
        if self._turn:
            return pupil_badge(self._turn.name, about)
        return plain_badge(self.task.title, about, "face-ariadne")

    @property
    def out(self) -> tuple[str, Action]:
        return (say("Lesson"), self._route_to(0)) if self._route_to else (say("Back"), Back())

    def way_out(self) -> Markup:
        return tool(*self.out, "back")

    def onward(self) -> Markup:
        if self._turn:
            return tool(say("Done"), self._turn.afterwards, "next", cls="main")
        following, last = self.index + 2, self.run.pace or len(self.run.lesson.tasks)
        if self._route_to and following <= last:
            return tool(say("Next task"), self._route_to(following), "next", cls="main")
        return tool(say("Done"), self.out[1], "next", cls="main")

    def thanks(self, answered: int) -> Region:
        """Draw what follows an answer that gets no feedback.

        If the next question came at once, a child who tapped again would spend its only try. So
        would one who tapped Next again, so that is among the tools, where one tap never answers.
        """
        if answered < self.task.goal:
            return stage(
                "answer-in",
                self.task.title,
                top=[self.badge(f"{answered}/{self.task.goal}")],
                line=status_line(say("Your answer is in.")),
                picture=region("thanks", "div", art("face-ariadne")),
                offers=[],
                tools=[self.way_out(), tool(say("Next"), NextQuestion(), "next", cls="main")],
            )
        line = status_line(say("That was the last question. Thank you!"))
        return self.page("task-done", line, art("star"), self.onward())

    def page(self, name: str, line: Region, *contents: Content) -> Region:
        """Draw the screen of a task that has no board. The line is what is read aloud."""
        plain = page(name, self.task.title, *contents, back=self.out[1])
        assert isinstance(plain.contents, tuple)
        header, body = plain.contents
        return plain._replace(contents=(header, line, body))
