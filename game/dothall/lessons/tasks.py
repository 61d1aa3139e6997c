"""The kinds of task, and what each may be asked to do."""

from typing import Literal, NamedTuple

from dothall.codes import load
from dothall.core.errors import BadCode
from dothall.core.game import Game
from dothall.core.grid import Grid
from dothall.core.position import Position
from dothall.core.words import labelled, phrase, say, say_count
from dothall.lab.lab import Lab
from dothall.questions.topics import LEVELS, TOPICS
from dothall.registry import DAEDALUS, GAMES, RIVALS

Kind = Literal[
    "tutorial", "lab", "practice", "puzzle", "game", "solitaire", "table", "guess", "ticket"
]

KINDS: dict[Kind, str] = {
    "tutorial": phrase("Learn to play"),
    "lab": phrase("Length Lab"),
    "practice": phrase("Practice"),
    "puzzle": phrase("Puzzles"),
    "game": phrase("A game"),
    "solitaire": phrase("A board for one"),
    "table": phrase("Fill in the table"),
    "guess": phrase("Make a guess"),
    "ticket": phrase("Exit ticket"),
}

MINUTES = range(1, 31)
LONGEST_WORDS = 100
#: An exit ticket's questions.
TICKET = ("count", "sum", "sum", "longer", "longer", "beat")
_MOST: dict[Kind, int] = {"practice": 12, "puzzle": 5, "table": 8}
_STRIPS = tuple(
    f"solitaire:{rows}x{n}" for rows, longest in ((2, 12), (3, 11)) for n in range(2, longest + 1)
)


class Task(NamedTuple):
    kind: Kind
    #: How long the teacher means to give it. Nothing is timed.
    minutes: int = 5
    #: The teacher's question or instruction.
    words: str = ""
    topic: str = ""
    #: Of practice or an exit ticket, or a puzzle's grade.
    level: int = 1
    #: How many questions, puzzles or boards of a table make the goal.
    amount: int = 1
    #: For a table, its longest board.
    board: str = ""
    #: With none, a game is against a partner.
    rival: str = ""
    #: A Length Lab code.
    picture: str = ""

    @classmethod
    def usual(cls, kind: Kind) -> "Task":
        usual = {
            "lab": cls(kind, picture=Lab().code),
            "practice": cls(kind, topic="sum", level=2, amount=5),
            "puzzle": cls(kind, amount=2),
            "game": cls(kind, board="ariadne:5x5", rival="strider"),
            "solitaire": cls(kind, board="solitaire:4x4"),
            "table": cls(kind, board="solitaire:2x8", amount=3),
            "guess": cls(kind, board="solitaire:2x12"),
            "ticket": cls(kind, level=2),
        }
        return usual.get(kind, cls(kind))

    @property
    def game(self) -> Game:
        return GAMES[self.board.partition(":")[0] or "ariadne"]

    @property
    def start(self) -> Position:
        return load(self.board)

    @property
    def goal(self) -> int:
        """How many rounds have to be finished."""
        return len(TICKET) if self.kind == "ticket" else self.amount

    @property
    def amounts(self) -> range:
        """What `amount` may be."""
        most = _MOST.get(self.kind, 1)
        return range(1, (min(most, len(self.boards)) if self.kind == "table" else most) + 1)

    @property
    def boards(self) -> list[str]:
        """Those of a game for one that it is about."""
        if self.kind != "table":
            return [self.board] if self.kind in ("solitaire", "guess") else []
        rows, longest = self.start.grid
        return [f"{self.game.name}:{Grid(rows, n)}" for n in range(2, longest + 1)]

    @property
    def rivals(self) -> list[str]:
        """The weakest first. Daedalus is left out, since from one side he cannot be beaten."""
        return [rival.name for rival in self.game.rivals if rival is not DAEDALUS]

    def shifted(self, shift: int) -> "Task":
        """Its easier or harder version, if it has one."""
        if self.kind == "game" and self.rival:
            place = min(max(self.rivals.index(self.rival) + shift, 0), len(self.rivals) - 1)
            return self._replace(rival=self.rivals[place])
        if self.kind not in ("practice", "puzzle", "ticket"):
            return self
        return self._replace(level=min(max(self.level + shift, LEVELS[0]), LEVELS[-1]))

    @property
    def title(self) -> str:
        match self.kind:
            case "practice":
                return say(TOPICS[self.topic][1])
            case "game" if self.rival:
                return say("Play {name}", name=say(RIVALS[self.rival].title))
            case "game":
                return say("Play a partner")
            case "solitaire":
                return f"{say(self.game.title)} {self.start.grid.label}"
        return say(KINDS[self.kind])

    @property
    def about(self) -> str:
        """Its goal, in a few words."""
        match self.kind:
            case "practice" | "ticket":
                return say_count("{count} question", "{count} questions", self.goal)
            case "puzzle":
                return say_count("{count} puzzle", "{count} puzzles", self.goal)
            case "game" | "guess":
                return f"{say(self.game.title)} {self.start.grid.label}"
            case "table":
                boards = say_count("{count} board", "{count} boards", self.goal)
                return labelled(f"{self.start.grid.width}×n", boards)
            case "solitaire":
                return say(self.game.blurb)
            case "lab" if Lab.read(self.picture).show == "why":
                return say("See why the sum works.")
            case "lab":
                return say("Which step is longer?")
        return say("Trap the Minotaur, so that he cannot move!")

    @property
    def instruction(self) -> str:
        """A built-in lesson's words are translated, in a copy of it too."""
        return say(self.words) if self.words else ""

    def check(self) -> None:
        """Raises BadCode unless it can be run."""
        usual = Task.usual(self.kind)
        sound = (
            self.kind in KINDS
            and all(type(one) is type(other) for one, other in zip(self, usual, strict=True))
            and self.minutes in MINUTES
            and len(self.words) <= LONGEST_WORDS
            and self.level in LEVELS
            and self.topic in (TOPICS if usual.topic else ("",))
            and self.board in (boards_for(self.kind) if usual.board else ("",))
            and self.rival in (("", *self.rivals) if usual.rival else ("",))
            and self.amount in self.amounts
            and bool(self.picture) == bool(usual.picture)
        )
        if not sound:
            raise BadCode(say("That lesson has a task that this Dot Hall cannot run."))
        Lab.read(self.picture)


def boards_for(kind: Kind) -> list[str]:
    if kind in ("table", "guess"):
        return list(_STRIPS)
    players = 2 if kind == "game" else 1
    games = (game for game in GAMES.values() if game.rules.players == players)
    usual = [f"{game.name}:{grid}" for game in games for grid in game.boards]
    return usual if kind == "game" else list(dict.fromkeys([*usual, *_STRIPS]))
