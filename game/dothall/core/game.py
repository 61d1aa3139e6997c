"""A game declares here what it offers, so that the page, sheets and rooms need not guess."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from dothall.core.grid import Grid
from dothall.core.guide import Demo, Guide
from dothall.core.pausable import Pausable
from dothall.core.position import P, Position
from dothall.core.rivals import Pack, Rival
from dothall.core.words import phrase

if TYPE_CHECKING:
    from dothall.core.search.engine import EngineType
    from dothall.core.search.solver import Solver

#: These printed sheets suit any game.
PLAIN_SHEETS = ("blank", "position", "poster")


class Search(NamedTuple):
    """This says how a game is solved. Its engine is imported on demand, to keep start-up quick."""

    engine: "EngineType"
    #: Whether every position of a board is answered quickly enough to need no budget.
    always_solved: Callable[[Grid], bool]


class PerfectPlay(NamedTuple):
    """Daedalus needs these in order to play a game."""

    #: Each stop on his map seats the child on the side that can win.
    pack: Pack
    #: This rival chooses for him in a position that is too big to solve.
    fallback: Rival


class Puzzle(NamedTuple, Generic[P]):
    """A puzzle is a position in which just one move wins."""

    grade: int
    seed: int
    position: P
    answer: str


class Puzzles(NamedTuple):
    grades: tuple[int, ...]
    #: This makes the puzzle for a grade and a seed.
    make: Callable[[int, int], Pausable[Puzzle[Any]]]
    #: This finds the reply that beats a wrong try.
    refute: Callable[[Any], Pausable[str]]


class Teaser(NamedTuple):
    """A teaser is a question that the child explores by going first against the best rival."""

    title: str
    question: str
    board: str
    answer: str
    #: Each item lists the moves of one picture that goes with the answer.
    pictures: tuple[str, ...]


class Duel(NamedTuple):
    """A duel is a game on the journey. It starts from a set position, with the child to move."""

    #: A child's star is stored under this name, so it must never change.
    name: str
    title: str
    rival: Rival
    board: str
    #: These moves are on the board when the child arrives.
    opening: tuple[str, ...]

    @property
    def code(self) -> str:
        return f"{self.board}:{','.join(self.opening)}"


class Game(NamedTuple):
    rules: type[Position]
    guide: Guide[Any]
    title: str
    blurb: str
    demos: tuple[Demo, ...]
    #: The standard board comes first.
    boards: tuple[Grid, ...]
    #: The home screen shows this position. It is a game code without the game's name.
    cover: str
    #: This names the mode in which people play each other on one tablet.
    together: str = phrase("Play together")
    #: The weakest rival comes first.
    rivals: tuple[Rival, ...] = ()
    #: This rival takes an empty seat in a class. It should give a fair game, and be quick.
    stand_in: Rival | None = None
    #: With a search, the game has hints, a review and `dothall solve`.
    search: Search | None = None
    perfect_play: PerfectPlay | None = None
    puzzles: Puzzles | None = None
    #: With these, its page is the journey, where they come in this order among the other rooms.
    duels: tuple[Duel, ...] = ()
    #: Whether the table of records covers its boards.
    has_records: bool = False
    #: These boards have a record that may be beatable, and each is paired with that record. The
    #: page needs them before it has the table, and a test keeps the two in step.
    open_questions: tuple[tuple[Grid, int], ...] = ()
    teasers: tuple[Teaser, ...] = ()
    #: The game can be printed on these sheets, named as in `dothall_print.sheets`.
    sheets: tuple[str, ...] = PLAIN_SHEETS

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def look(self) -> str:
        """This names the game's colours and art, which its variants share."""
        return self.name.partition("-")[0]

    @property
    def standard(self) -> Position:
        return self.rules.start(self.boards[0])

    @property
    def all_boards(self) -> list[Grid]:
        """Return the boards on offer and those with an open question, smallest first."""
        return sorted({*self.boards, *dict(self.open_questions)})

    def open_record(self, grid: Grid) -> int | None:
        return dict(self.open_questions).get(grid)

    def sets_a_record(self, position: Position) -> bool:
        """Whether this is a finished game that beats our best on a board with an open question."""
        best = self.open_record(position.grid)
        return best is not None and position.over and (position.score or 0) > best

    def pack(self, rival: Rival) -> Pack:
        usual = tuple((grid, seat) for grid in sorted(self.boards) for seat in (0, 1))
        return rival.packs.get(self.name, usual)

    def solver(self, grid: Grid, nodes: int | None = None, with_book: bool = True) -> "Solver":
        """Make a solver for this board, or raise ValueError if the game has no search."""
        from dothall.core.search.solver import Solver

        if not self.search:
            raise ValueError(
                f"Only games for one or two can be solved, and {self.name} is not one."
            )
        return Solver(self.search.engine, grid, nodes, with_book)

    def quick_solver(self, grid: Grid) -> "Solver":
        """Make a solver that, on a hard board, gives up after about a second of a tablet's time."""
        if self.search and self.search.always_solved(grid):
            return self.solver(grid)
        # A node costs more on a bigger board, roughly in step with the number of points.
        return self.solver(grid, nodes=500_000 // grid.size)


def boards(sizes: str) -> tuple[Grid, ...]:
    return tuple(Grid(*map(int, size.split("x"))) for size in sizes.split())
