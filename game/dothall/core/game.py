"""What a game declares about itself. The page, the sheets and the rooms ask, and never guess."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from dothall.core.grid import Grid
from dothall.core.guide import Demo, Guide
from dothall.core.position import P, Position
from dothall.core.rivals import Pack, Rival
from dothall.core.slices import Work
from dothall.core.words import phrase

if TYPE_CHECKING:
    from dothall.core.search.engine import EngineType
    from dothall.core.search.solver import Solver

#: The sheets that suit any game.
PLAIN_SHEETS = ("blank", "position", "poster")


class Search(NamedTuple):
    """How a game is solved. The page starts without any search, so it is imported on demand."""

    engine: "EngineType"
    #: Whether every position of a board is answered quickly enough to need no budget.
    always_solved: Callable[[Grid], bool]


class PerfectPlay(NamedTuple):
    """What Daedalus needs in order to play a game."""

    #: Each stop seats the child on the side that can win.
    pack: Pack
    #: Who chooses for him in a position that is too big to solve.
    fallback: Rival


class Puzzle(NamedTuple, Generic[P]):
    """A position in which just one move wins."""

    grade: int
    seed: int
    position: P
    answer: str


class Puzzles(NamedTuple):
    grades: tuple[int, ...]
    #: The puzzle of a grade and a seed.
    make: Callable[[int, int], Work[Puzzle[Any]]]
    #: The reply that beats a wrong try.
    refute: Callable[[Any], Work[str]]


class Teaser(NamedTuple):
    """A question to think about. The child tries it by going first against the best rival."""

    title: str
    question: str
    board: str
    answer: str
    #: The moves of each picture that goes with the answer.
    pictures: tuple[str, ...]


class Game(NamedTuple):
    rules: type[Position]
    guide: Guide[Any]
    title: str
    blurb: str
    demos: tuple[Demo, ...]
    #: The boards on offer, the standard one first.
    boards: tuple[Grid, ...]
    #: A code, less its game, for the picture on the home screen.
    cover: str
    #: What it is called when people play each other on one tablet.
    together: str = phrase("Play together")
    #: The weakest first.
    rivals: tuple[Rival, ...] = ()
    #: Who takes an empty seat in a class. It should give a fair game, and be quick to compute.
    stand_in: Rival | None = None
    #: With a search, the game has hints, a review and `dothall solve`.
    search: Search | None = None
    perfect_play: PerfectPlay | None = None
    puzzles: Puzzles | None = None
    #: Whether its map is the labyrinth, with the tutorial, practice and the Length Lab.
    has_journey: bool = False
    #: Whether the table of records covers its boards.
    has_records: bool = False
    #: The boards whose record may not be the best there is, with that record. The page needs
    #: these before it has the table, and a test keeps the two in step.
    open_questions: tuple[tuple[Grid, int], ...] = ()
    teasers: tuple[Teaser, ...] = ()
    #: By their names in `dothall_print.sheets`.
    sheets: tuple[str, ...] = PLAIN_SHEETS

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def standard(self) -> Position:
        return self.rules.start(self.boards[0])

    @property
    def all_boards(self) -> list[Grid]:
        """Those on offer and the open ones, smallest first."""
        return sorted({*self.boards, *dict(self.open_questions)})

    def open_record(self, grid: Grid) -> int | None:
        return dict(self.open_questions).get(grid)

    def sets_a_record(self, position: Position) -> bool:
        """Whether it is a finished game that beats our best on an open board."""
        best = self.open_record(position.grid)
        return best is not None and position.over and (position.score or 0) > best

    def pack(self, rival: Rival) -> Pack:
        usual = tuple((grid, seat) for grid in sorted(self.boards) for seat in (0, 1))
        return rival.packs.get(self.name, usual)

    def solver(self, grid: Grid, nodes: int | None = None, with_book: bool = True) -> "Solver":
        """Raises ValueError if the game has no search."""
        from dothall.core.search.solver import Solver

        if not self.search:
            raise ValueError(
                f"Only games for one or two can be solved, and {self.name} is not one."
            )
        return Solver(self.search.engine, grid, nodes, with_book)

    def quick_solver(self, grid: Grid) -> "Solver":
        """One that gives up after about a second of a tablet's time, where it may have to."""
        if self.search and self.search.always_solved(grid):
            return self.solver(grid)
        # A node costs more on a bigger board, roughly in step with the number of points.
        return self.solver(grid, nodes=500_000 // grid.size)


def boards(sizes: str) -> tuple[Grid, ...]:
    """From sizes such as "5x5 6x6"."""
    return tuple(Grid(*map(int, size.split("x"))) for size in sizes.split())
