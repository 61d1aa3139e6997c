"""The teacher leads a discussion: she runs votes, asks quick questions and projects work."""

from collections.abc import Collection
from dataclasses import dataclass, field

from dothall.lessons.quick_questions import quick_questions, read_picture
from dothall.lessons.reading import read_lesson
from dothall.lessons.votes import Vote, after_step, counted, new_vote, vote_in_round
from dothall.rooms import protocol
from dothall.rooms.protocol import TEACHER, Refused
from dothall.rooms.roll import Roll
from dothall.rooms.views import Projection, QuestionView, no_projection


@dataclass
class QuickQuestion:
    #: No other question of the class has had this number, so a late vote cannot count for another.
    number: int
    code: str
    question: str
    choices: list[str]
    vote: Vote = field(default_factory=new_vote)
    #: These are each member's votes, by round.
    ballots: dict[int, list[str]] = field(default_factory=dict)


@dataclass
class Talk:
    #: The teacher is looking at the work on the assignment with this number, if it is not 0.
    watched: int = 0
    projection: Projection = field(default_factory=no_projection)
    question: QuickQuestion | None = None

    def obey(self, roll: Roll, command: protocol.LeadTalk) -> None:
        match command:
            case protocol.WatchWork(number):
                self.watched = roll.coursework.assignment(number).number
            case protocol.Project(number, task, round, members, overlay, step):
                if number:
                    _check_task(roll, number, task)
                self.projection = Projection(
                    number=number,
                    task=task,
                    round=round,
                    members=members,
                    overlay=overlay,
                    step=step,
                )
            case protocol.HideWork(number, task, members, on):
                _check_task(roll, number, task)
                assignment = roll.coursework.assignment(number)
                named = {(member, task) for member in members if member in roll.guests}
                hidden = {*assignment.hidden}
                assignment.hidden = sorted(hidden | named if on else hidden - named)
            case protocol.StepVote(number, task, step):
                _check_task(roll, number, task)
                roll.coursework.step_vote(number, task, step, roll.guests)
            case protocol.AskTheClass(code, question):
                self.question = _asked(roll.next_turn(), code, question)
            case protocol.StepQuestion(number, step):
                asked = self._open_question(number)
                ballots = (asked.ballots.get(member, []) for member in roll.guests)
                asked.vote = after_step(asked.vote, step, counted(asked.vote, ballots))
            case protocol.EndQuestion(number) if self.question and self.question.number == number:
                self.question = None

    def follow(self, number: int, pace: int) -> None:
        """Take work off the projector when the class is called to another task."""
        if pace and (self.projection["number"], self.projection["task"]) != (number, pace - 1):
            self.projection = no_projection()

    def _open_question(self, number: int) -> QuickQuestion:
        if not (self.question and self.question.number == number):
            raise Refused("stale")
        return self.question

    def take(self, cast: protocol.CastVote) -> None:
        """Count a vote on the quick question. A pupil's first in each round stands."""
        asked = self._open_question(cast.number)
        if cast.answer not in asked.choices or cast.round >= asked.vote["rounds"]:
            raise Refused("illegal")
        votes = asked.ballots.get(cast.member, [])
        asked.ballots[cast.member] = [
            vote_in_round(votes, n) or (cast.answer if n == cast.round else "")
            for n in range(asked.vote["rounds"])
        ]

    def forget(self, pupil: int) -> None:
        if self.question:
            self.question.ballots.pop(pupil, None)

    def question_for(self, members: Collection[int]) -> QuestionView | None:
        """Show the question with these members' votes. The teacher is shown everyone's."""
        if not (asked := self.question):
            return None
        vote: Vote = asked.vote if TEACHER in members else {**asked.vote, "final": []}
        ballots = {str(member): asked.ballots.get(member, []) for member in members if member}
        return QuestionView(
            number=asked.number,
            code=asked.code,
            question=asked.question,
            vote=vote,
            ballots=ballots,
        )


def _check_task(roll: Roll, number: int, task: int) -> None:
    if task >= len(read_lesson(roll.coursework.assignment(number).lesson).tasks):
        raise Refused("not-now")


def _asked(number: int, code: str, question: str) -> QuickQuestion:
    try:
        picture = read_picture(code)
        poll = quick_questions(picture, "times")[question]
    except (ValueError, KeyError) as error:
        raise Refused("illegal") from error
    return QuickQuestion(number, picture.code, question, [*poll.choices])
