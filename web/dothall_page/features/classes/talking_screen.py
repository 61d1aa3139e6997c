"""The teacher's own screen and the projector both run a vote in this way."""

from dataclasses import replace
from functools import lru_cache

from dothall.core.markup import Markup
from dothall.core.words import language_in_use, say
from dothall.lessons.votes import counted
from dothall.rooms.protocol import StepVote
from dothall.tasks.scenes import Poll
from dothall.tasks.task import LessonTask
from dothall_page.actions import Action
from dothall_page.board.revealing import Revealing
from dothall_page.features.classes.class_work import ClassWork
from dothall_page.features.classes.routes import ProjectorRoute
from dothall_page.features.classes.teaching_screen import TeachingScreen, send
from dothall_page.features.classes.vote_parts import poll_region, vote_buttons, voted_in_words
from dothall_page.routing import Region, Visit
from dothall_page.widgets.controls import button


class OpenProjector(Action):
    once = True


@lru_cache(maxsize=8)
def _poll(task: LessonTask, notation: str, _language: str) -> Poll | None:
    return task.poll(notation)


class TalkingScreen(TeachingScreen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._revealing = Revealing(visit)

    def start(self) -> None:
        super().start()
        self._revealing.start()

    def _class_work(self, number: int) -> ClassWork | None:
        assignment = self._roll["assignments"].get(str(number))
        return ClassWork(assignment) if assignment else None

    def _carry_out(self, action: Action) -> None:
        if not isinstance(action, OpenProjector):
            super()._carry_out(action)
            return
        route = ProjectorRoute(self._session.code)
        # Another window would not have control that this tab has only borrowed.
        alone = self._session.credentials.borrowed or self._display.confined
        if alone or not self._display.open_window(self._addresses.of(replace(route, window=1))):
            self._visit.navigator.go(
                route, say("No second window can open here, so this one is the projector.")
            )

    def _projector_button(self) -> Markup:
        return button(say("Projector window"), OpenProjector(), picture="full")

    @property
    def _here(self) -> int:
        return sum(pupil["here"] for pupil in self._session.pupils)

    def _poll_of(self, work: ClassWork, task: int) -> Poll | None:
        return _poll(work.lesson.tasks[task], work.lesson.notation, language_in_use())

    def _follow_the_vote(self, work: ClassWork, task: int) -> None:
        poll = self._poll_of(work, task)
        self._revealing.follow(bool(poll and poll.swings and work.vote(task)["revealed"]))

    def _vote(self, poll: Poll, work: ClassWork, task: int) -> tuple[Region, list[Markup]]:
        """Draw a task's vote, and the buttons that move it on."""
        vote = work.vote(task)
        counts = counted(vote, work.ballots(task).values())
        status = voted_in_words(vote, counts, self._here if work.is_live else len(work.members))
        buttons = vote_buttons(
            poll, vote, lambda step: send(StepVote(work.number, task, step)), work.is_live
        )
        return poll_region(poll, vote, counts, status, self._revealing.moved), buttons
