"""The pupil tries for a high score on a board for one. Each round is one game."""

from collections.abc import Sequence

from dothall.core.game import Game
from dothall.core.words import phrase, say
from dothall.tasks.boards import STRIPS, BoardTask, is_a_try, standard_boards
from dothall.tasks.task import Marked, RoundMarks
from dothall.work import Round, TaskWork


class SolitaireTask(BoardTask):
    kind, label = "solitaire", phrase("A board for one")
    board: str = "solitaire:4x4"

    def boards_on_offer(self) -> list[str]:
        return [*standard_boards(players=1), *STRIPS]

    @property
    def title(self) -> str:
        return super().about

    @property
    def about(self) -> str:
        return say(self.game.blurb)

    def thumbnail(self) -> Game:
        return self.game

    @property
    def boards(self) -> list[str]:
        return [self.board]

    @property
    def most_rounds(self) -> int:
        return 2

    def new_round(self, board: str) -> Round:
        return Round()

    def is_a_game(self, one: Round) -> bool:
        return True

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        (*_, last), attempts = self.played(one)
        return RoundMarks(last.over, Marked.each(attempts), last.board, last.score or 0)

    def showing(self, earlier: Sequence[Round], shown: Round) -> tuple[Round, ...]:
        """Return the rounds to keep: each board's best and unfinished games, then that on show.

        A game on show takes the place of its board's unfinished one.
        """
        bests, begun = dict[str, Round](), dict[str, Round]()
        for one in (*earlier, shown):
            end = self.end_of(one)
            best = self.end_of(bests.get(end.board, one))
            if end.over and (end.score or 0) >= (best.score or 0):
                bests[end.board] = one
            elif not end.over and end.moves:
                begun[end.board] = one
        if self.is_a_game(shown):
            begun.pop(self.end_of(shown).board, None)
        return *(one for one in bests.values() if one != shown), *begun.values(), shown

    def merge(self, seed: str, held: TaskWork, sent: TaskWork) -> tuple[Round, ...]:
        """Take the newer copy, with any finished game of the older one that beats it."""
        if any(is_a_try(answer) for one in sent.rounds for answer in one.answers):
            raise ValueError("a board for one has only moves")
        # A merge puts the held copy one ahead, so the same tablet's next copy ties with it.
        older, newer = (held.rounds, sent.rounds)[:: 1 if sent.edits >= held.edits else -1]
        dropped = (one for one in older if not any(other.continues(one) for other in newer))
        better = [one for one in dropped if self._beats(one, newer)]
        if not better:
            return newer
        return self.showing([*better, *newer[:-1]], newer[-1] if newer else Round())

    def _beats(self, one: Round, others: Sequence[Round]) -> bool:
        """Whether a game is finished, with a higher score than any of the others on its board."""
        end, ends = self.end_of(one), map(self.end_of, others)
        scores = (other.score or 0 for other in ends if other.over and other.board == end.board)
        return end.over and (end.score or 0) > max(scores, default=-1)
