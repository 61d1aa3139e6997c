"""The teacher's quick question covers a pupil's screen, which is as they left it afterwards."""

from functools import lru_cache

from dothall.core.words import language_in_use, say
from dothall.lessons.quick_questions import quick_questions, read_picture
from dothall.lessons.reading import read_lesson
from dothall.rooms.protocol import CastVote
from dothall.rooms.views import QuestionView, RollView
from dothall.tasks.scenes import Poll
from dothall_page.board.ballot import Ballot, Voter
from dothall_page.board.players import plain_badge
from dothall_page.routing import Region
from dothall_page.state.room.partners import must_ask_who_is_here, pupils_at
from dothall_page.state.room.session import Session, live_lesson_in


def notation_in(roll: RollView) -> str:
    """A question writes its numbers as the live lesson does, so that it shows no rule too soon."""
    live = live_lesson_in(roll)
    return read_lesson(live["lesson"]).notation if live else "times"


@lru_cache(maxsize=2)
def _poll(code: str, question: str, notation: str, _language: str) -> Poll:
    return quick_questions(read_picture(code), notation)[question]


def poll_of(question: QuestionView, roll: RollView) -> Poll:
    return _poll(question["code"], question["question"], notation_in(roll), language_in_use())


class QuestionCover:
    def __init__(self, session: Session, number: int) -> None:
        self._session, self.number = session, number
        self.ballot = Ballot(self._cast, everyone_votes=False)

    def update(self, question: QuestionView) -> None:
        view = self._session.view
        here = pupils_at(view)[:1] if self._partner_in_doubt else pupils_at(view)
        voters = [
            Voter(pupil.member, pupil.name, question["ballots"].get(str(pupil.member), []))
            for pupil in here
        ]
        self.ballot.show(poll_of(question, view["roll"]), question["vote"], voters)

    @property
    def _partner_in_doubt(self) -> bool:
        return must_ask_who_is_here(self._session.view, self._session.now())

    def _cast(self, member: int, number: int, answer: str) -> None:
        self._session.ask(CastVote(self.number, member, number, answer))

    @property
    def is_up(self) -> bool:
        """The question gives way if nobody can end it, and while a pair is asked who is here.

        They are not asked during a game, which the first of them is playing.
        """
        roll = self._session.view["roll"]
        being_asked = self._partner_in_doubt and not roll["playing"]
        return not being_asked and self._session.in_touch and roll["attended"]

    def view(self) -> Region:
        title = say("A question")
        return self.ballot.stage(
            title, plain_badge(title, say("From your teacher"), "face-ariadne")
        )
