"""In a class, a prediction is a vote, whose answer is held until the teacher reveals it."""

from collections.abc import Sequence

from dothall.lessons.votes import votes_in
from dothall.tasks.task import LessonTask
from dothall.work import Round
from dothall_page.board.ballot import Ballot, Voter
from dothall_page.board.revealing import Revealing
from dothall_page.features.lesson_player.class_run import ClassRun
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.routing import Region, Screen, Visit


class VoteScreen(Screen):
    def __init__(
        self, visit: Visit, current: CurrentTask[LessonTask], runs: Sequence[ClassRun]
    ) -> None:
        super().__init__(visit)
        self._current, self._runs = current, runs
        self._part = self._ballot = Ballot(self._cast, everyone_votes=True)
        self._revealing = Revealing(visit)

    def start(self) -> None:
        self._revealing.start()
        self._current.run.open(self._current.index)

    def update(self) -> None:
        current = self._current
        current.refresh()
        poll = current.task.poll(current.run.lesson.notation)
        assert poll
        voters = [
            Voter(run.pupil.member, run.pupil.name, votes_in(run.work[current.index]))
            for run in self._runs
        ]
        self._ballot.show(poll, self._runs[0].vote_on(current.index), voters)
        self._revealing.follow(poll.swings and self._ballot.shows_the_answer)

    def _cast(self, member: int, number: int, answer: str) -> None:
        index, run = (
            self._current.index,
            next(one for one in self._runs if one.pupil.member == member),
        )
        run.keep(index, run.work[index].with_round(number, Round(0, (answer,))))

    def view(self) -> Region:
        current = self._current
        return self._ballot.stage(
            current.task.title,
            current.badge(),
            current.words,
            [current.way_out()],
            # The teacher may have held the class at this task, and then there is nowhere to go.
            [] if current.run.pace == current.index + 1 else [current.onward()],
            self._revealing.moved,
        )
