"""The tasks that are about a board share this module.

A round's answers are the moves of both sides, with the pupil's tries between them:

c3      a move
!c3     a step that was refused as too short
s13@c3  13 was typed for the tiles of the step to c3; `a` is its across, and `u` its up
"""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple

from dothall.codes import load
from dothall.core.cache import Cache
from dothall.core.errors import IllegalMove
from dothall.core.game import Game
from dothall.core.grid import name_of, point_named
from dothall.core.pausable import finish
from dothall.core.pictures.marks import suggestion
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.words import phrase, say
from dothall.games.ariadne.rules import Hall
from dothall.questions.attempts import Attempt, read_steps, write_steps
from dothall.questions.kinds.beat import BeatMarker, beating_mistake
from dothall.questions.marking import Mark, Marker, mark
from dothall.questions.quiz import Part, read_answer
from dothall.questions.steps_picture import Figure
from dothall.registry import GAMES
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.scenes import Scene
from dothall.tasks.task import LessonTask
from dothall.work import Round

#: A class looks for a pattern along these long, thin boards.
STRIPS = [
    f"solitaire:{rows}x{n}" for rows, longest in ((2, 12), (3, 11)) for n in range(2, longest + 1)
]
_PARTS: dict[str, Part] = {"a": "across", "u": "up", "s": "sum"}


class MoveMarker(Marker):
    """The question is a game's code, and the answer is a move, which is right if it is best."""

    def mark(self) -> Mark:
        position = load(self.question)
        solved = finish(GAMES[position.game].solver(position.grid).answer(position))
        return Mark("planning", self.answer in solved.best_moves)

    def heading(self, notation: str) -> str:
        return say("A move in a game")

    def figure(self, mark: Mark) -> Figure:
        position = load(self.question)
        guide = GAMES[position.game].guide
        tried = suggestion(guide.course(position, self.answer), wise=mark.right)
        return Figure(position, [*guide.shapes(position, DrawOptions(still=True)), tried])


class RefusalMarker(MoveMarker):
    """The answer is a move that the rules refused."""

    kind = "refused"
    # A step that is long enough leaves no attempt, so one that is too short cannot count.
    counts = False
    other_mistakes = BeatMarker.other_mistakes

    def mark(self) -> Mark:
        position = load(self.question)
        try:
            position.play(self.answer)
        except IllegalMove as error:
            if error.reason == "short" and isinstance(position, Hall):
                *earlier, head = position.threads[position.player]
                if (end := point_named(self.answer)) != head:
                    mistake = beating_mistake((earlier[-1], head), (head, end))
                    return Mark("comparing", False, mistake)
            return Mark("rules", False)
        raise ValueError(f"{self.answer} is not refused in {self.question}.")


class Played(NamedTuple):
    positions: tuple[Position, ...]
    #: These are the sums that were typed and the steps that were too short.
    attempts: tuple[Attempt, ...]


_played = Cache[tuple["BoardTask", Round], Played](megabytes=4)


class BoardTask(LessonTask):
    board: str = ""
    board_label: ClassVar[str] = phrase("Board")

    @abstractmethod
    def boards_on_offer(self) -> list[str]: ...

    def own_fields(self) -> Iterator[TaskField]:
        sizes: dict[str, list[str]] = {}
        for game, _, size in (board.partition(":") for board in self.boards_on_offer()):
            sizes.setdefault(game, []).append(size)
        own = self.board.partition(":")[0]
        if len(sizes) > 1:
            firsts = {self.board if g == own else f"{g}:{sizes[g][0]}": GAMES[g] for g in sizes}
            yield ChoiceField("board", say("Game"), {k: say(g.title) for k, g in firsts.items()})
        in_order = sorted(sizes.get(own, ()), key=lambda size: [*map(int, size.split("x"))])
        labels = {f"{own}:{size}": size.replace("x", "×") for size in in_order}
        yield ChoiceField("board", say(self.board_label), labels)

    @property
    def game(self) -> Game:
        return GAMES[self.board.partition(":")[0]]

    @property
    def game_played(self) -> Game | None:
        return None if self.predicts else self.game

    @property
    def start(self) -> Position:
        return load(self.board)

    @property
    def about(self) -> str:
        return f"{say(self.game.title)} {self.start.grid.label}"

    def board_and_moves(self, one: Round) -> tuple[str, tuple[str, ...]]:
        return self.board, one.answers

    def played(self, one: Round) -> Played:
        """Play a round through, or raise ValueError if it breaks the rules."""
        if not (game := _played.get((self, one))):
            game = _play(*self.board_and_moves(one))
            # A position has a bit for each pair of its board's points.
            position = 1500 + len(game.positions[0].grid.points()) ** 2 // 7
            size = 1500 + position * len(game.positions) + 500 * len(game.attempts)
            _played.keep((self, one), game, size)
        return game

    def end_of(self, one: Round) -> Position:
        return self.played(one).positions[-1]

    def scene(self, seed: str, number: int, one: Round) -> Scene | None:
        return None if self.predicts else scene_of_game(self.played(one).positions)


def still_figure(position: Position) -> Figure:
    return Figure(position, GAMES[position.game].guide.shapes(position, DrawOptions(still=True)))


def scene_of_game(positions: Sequence[Position]) -> Scene:
    """Draw the last of some positions. The moves between them are its strokes."""
    last, guide = positions[-1], GAMES[positions[-1].game].guide
    state = guide.state_of_play(last, [*map(guide.side, range(last.players))])
    strokes = [guide.course(before, after.moves[-1]) for before, after in pairwise(positions)]
    return Scene(still_figure(last), state, state, last.code, strokes)


def standard_boards(players: int) -> list[str]:
    games = (game for game in GAMES.values() if game.rules.players == players)
    return [f"{game.name}:{grid}" for game in games for grid in game.boards]


def answer_for(attempt: Attempt) -> str:
    """Write a try as a round holds it, or return "" for a refusal that is not about lengths."""
    if attempt.kind == RefusalMarker.kind:
        return f"!{attempt.answer}" if mark(attempt).skill == "comparing" else ""
    return f"{attempt.kind[0]}{attempt.answer}@{name_of(read_steps(attempt.question)[0][1])}"


def is_a_try(answer: str) -> bool:
    """Whether an answer is a typed number or a refused step, rather than a move."""
    return answer.startswith("!") or "@" in answer


def _play(board: str, answers: tuple[str, ...]) -> Played:
    positions, attempts, tries = [load(board)], [], Counter[tuple[str, str]]()
    for answer in answers:
        if is_a_try(answer):
            kind, question, given = _tried(positions[-1], answer)
            attempts.append(Attempt(kind, question, given, tries[kind, question]))
            tries[kind, question] += 1
        else:
            positions.append(positions[-1].play(answer))
    return Played(tuple(positions), tuple(attempts))


def _tried(position: Position, answer: str) -> tuple[str, str, str]:
    if position.over:
        raise ValueError(f"{answer} comes after the end of the game.")
    if answer.startswith("!"):
        return "refused", position.code, answer[1:]
    typed = re.fullmatch(r"([aus])([0-9+=]{1,11})@([a-l](?:1[0-2]|[1-9]))", answer)
    if not (typed and (step := GAMES[position.game].guide.measured(position, typed[3]))):
        raise ValueError(f"{answer} measures no step.")
    read_answer(part := _PARTS[typed[1]], typed[2])
    return part, write_steps(step), typed[2]
