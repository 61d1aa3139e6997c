"""A class commits to its answers, sees the votes, may vote again, and then is shown the answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from dothall.work import TaskWork

VoteStep = Literal["show", "again", "reveal"]
#: These are the votes for each choice, in one round.
Counts = dict[str, int]


class Vote(TypedDict):
    """This says how far a vote has got. It only goes forwards, so a repeated step does no harm."""

    #: This many rounds have begun, and the counts of this many are on show.
    rounds: int
    shown: int
    revealed: bool
    #: The counts are fixed at the reveal, since a vote after that is no prediction.
    final: list[Counts]


def new_vote() -> Vote:
    return Vote(rounds=1, shown=0, revealed=False, final=[])


def after_step(vote: Vote, step: VoteStep, counts: list[Counts]) -> Vote:
    if vote["revealed"]:
        return vote
    if step == "again":
        return {**vote, "rounds": 2, "shown": max(vote["shown"], 1)}
    if step == "show":
        return {**vote, "shown": vote["rounds"]}
    return {**vote, "shown": vote["rounds"], "revealed": True, "final": counts}


def votes_in(work: TaskWork) -> list[str]:
    """Return a pupil's vote in each round, which is empty for a round that they missed."""
    return ["".join(one.answers) for one in work.rounds]


def vote_in_round(votes: Sequence[str], number: int) -> str:
    return votes[number] if number < len(votes) else ""


def counted(vote: Vote, ballots: Iterable[Sequence[str]]) -> list[Counts]:
    """Count each round that has begun, given each pupil's votes."""
    every = [*ballots]
    rounds = ((vote_in_round(one, n) for one in every) for n in range(vote["rounds"]))
    return vote["final"] or [dict(Counter(filter(None, votes))) for votes in rounds]
