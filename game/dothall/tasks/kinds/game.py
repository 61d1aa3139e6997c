"""The pupil plays a rival or a partner. Each round is one game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self

from dothall.core.errors import Unsolved
from dothall.core.pausable import Pausable
from dothall.core.position import Position
from dothall.core.words import phrase, say
from dothall.questions.attempts import Attempt
from dothall.questions.marking import Mark
from dothall.registry import DAEDALUS, GAMES, RIVALS
from dothall.tasks.boards import BoardTask, MoveMarker, is_a_try, standard_boards
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.task import Marked, RoundMarks
from dothall.work import LONGEST_TASK, Round, TaskWork

MOST_GAMES = 6
# However many tries there have been, a game's moves must still fit.
_LONGEST_WITH_TRIES = LONGEST_TASK // MOST_GAMES - 250
# This is enough for any game on 5×5, and takes a server only tens of milliseconds.
_NODES = 5000


class WonPositionMarker(MoveMarker):
    """The answer is a move that the pupil chose in a position that they could win."""

    kind = "move"

    def verdict(self, mark: Mark) -> str:
        return say("kept the win") if mark.right else say("let the win go")


class GameTask(BoardTask):
    kind, label = "game", phrase("A game")
    most_rounds = MOST_GAMES
    has_long_rounds = True
    board: str = "ariadne:5x5"
    #: With no rival, the game is against a partner.
    rival: str = "strider"

    def boards_on_offer(self) -> list[str]:
        return standard_boards(players=2)

    @property
    def rivals(self) -> list[str]:
        """The weakest comes first. Daedalus is left out, since from one side he always wins."""
        return [rival.name for rival in self.game.rivals if rival is not DAEDALUS]

    def own_fields(self) -> Iterator[TaskField]:
        yield from super().own_fields()
        rivals = {name: say(RIVALS[name].title) for name in self.rivals}
        yield ChoiceField("rival", say("Against"), {**rivals, "": say("Partner")})

    @property
    def title(self) -> str:
        rival = RIVALS.get(self.rival)
        return say("Play {name}", name=say(rival.title)) if rival else say("Play a partner")

    def thumbnail(self) -> str:
        return f"face-{self.rival or 'friends'}"

    def shifted(self, shift: int) -> Self:
        if not self.rival:
            return self
        place = min(max(self.rivals.index(self.rival) + shift, 0), len(self.rivals) - 1)
        return replace(self, rival=self.rivals[place])

    def mark(self, seed: str, number: int, one: Round) -> Pausable[RoundMarks]:
        positions, attempts = self.played(one)
        over, marked = positions[-1].over, Marked.each(attempts)
        if over and self.game.search:
            marked += yield from _wins_kept(positions, seat_in(number))
        return RoundMarks(over, marked)

    def merge(self, seed: str, held: TaskWork, sent: TaskWork) -> tuple[Round, ...]:
        """Give each game that was sent the first round with its seat that holds no different game.

        Seats alternate, so an empty round may be left before it. With no such round, it is dropped.
        """
        rounds = [*held.rounds, *[Round()] * (MOST_GAMES - len(held.rounds))]
        free, count = [*range(MOST_GAMES)], len(held.rounds)
        for number, game in enumerate(sent.rounds):
            tries = [place for place, answer in enumerate(game.answers) if is_a_try(answer)]
            if tries and not has_room_for_a_try(game._replace(answers=game.answers[: tries[-1]])):
                raise ValueError("too many tries")
            for place in (place for place in free if seat_in(place) == seat_in(number)):
                if rounds[place].continues(game) or game.continues(rounds[place]):
                    rounds[place] = max(rounds[place], game, key=lambda one: len(one.answers))
                    count = max(count, place + 1)
                    free.remove(place)
                    break
        return tuple(rounds[:count])


def seat_in(number: int) -> int:
    """Return the pupil's seat in a round. They start the first game, and then sides swap."""
    return number % 2


def has_room_for_a_try(one: Round) -> bool:
    return len(str(one)) < _LONGEST_WITH_TRIES


def _wins_kept(positions: Sequence[Position], seat: int) -> Pausable[tuple[Marked, ...]]:
    """Mark each move that a player chose in a won position of a finished game.

    The solver works back from the end for as long as it can, and never to a player's first move.
    """
    last, kept = positions[-1], list[Marked]()
    solver, still_won = GAMES[last.game].solver(last.grid, _NODES), last.winners == (seat,)
    for position in reversed(positions[last.players : -1]):
        try:
            value = yield from solver.value(position)
        except Unsolved:
            break
        winning = value == (1 if position.player == seat else -1)
        if winning and position.player == seat and len(position.legal_moves()) > 1:
            move = last.moves[len(position.moves)]
            kept.append(Marked(Attempt("move", position.code, move), Mark("planning", still_won)))
        still_won = winning
        yield
    return tuple(reversed(kept))
