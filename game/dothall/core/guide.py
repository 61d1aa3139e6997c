"""A guide describes a game in words and pictures, so that the page need not know its rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from dothall.core.errors import IllegalMove, MoveRefusal
from dothall.core.grid import Point, Stretch, move_points
from dothall.core.pictures.marks import coordinates, refusal_marks
from dothall.core.pictures.shapes import DrawOptions, Group, Picture, Shape, as_thumbnail
from dothall.core.position import P
from dothall.core.words import say


class Demo(NamedTuple):
    """A demo shows one rule by trying moves on the real engine, which may refuse some of them."""

    title: str
    rule: str
    size: str
    set_up: str  # the moves already made
    tries: str


class Guide(ABC, Generic[P]):
    #: The game's boards have this class in the style sheet.
    style = ""
    #: Whether each player's moves are listed beside the board, by `ladder`.
    has_ladder = False

    @abstractmethod
    def side(self, player: int) -> str:
        """Return what a seat is called in the game's story."""

    @abstractmethod
    def face(self, player: int) -> str:
        """Return the name of the art that stands for a seat."""

    @abstractmethod
    def draw(self, position: P, options: DrawOptions) -> Picture:
        """Draw the position as shapes."""

    @abstractmethod
    def prompt(self, position: P, options: DrawOptions) -> str:
        """Say what the player to move should do."""

    @abstractmethod
    def recap(self, position: P, names: Sequence[str], options: DrawOptions) -> str:
        """Say what the last move did, or return "" if the picture says it all."""

    @abstractmethod
    def standing(self, position: P, player: int, options: DrawOptions) -> str:
        """Say in a few words, for a player's badge, how that player is doing."""

    @abstractmethod
    def ending(self, position: P, names: Sequence[str]) -> str:
        """Say why a finished game came out as it did."""

    def course(self, position: P, move: str) -> tuple[Point, ...]:
        """Return the points that a move would run through."""
        return move_points(move)

    @abstractmethod
    def occupants(self, position: P) -> dict[Point, str]:
        """Say what is at each point that is not empty, for someone who cannot see the board."""

    def measured(self, position: P, move: str) -> Stretch | None:
        """Return the step that a move would lay, for its sum and for the Book of Steps."""
        return None

    def ladder(self, position: P, player: int, options: DrawOptions) -> list[str]:
        """Return a player's sums so far, each ending in ` = ` and its tiles."""
        return []

    def cornered(self, position: P, player: int) -> bool:
        """Whether a player is plainly close to losing."""
        return False

    def legend(self) -> str:
        """Explain the marks on a printed board, if they are not obvious."""
        return ""

    def working(self, position: P, move: str, options: DrawOptions) -> str:
        """Return the arithmetic of a move, if it has any."""
        return ""

    def state_of_play(self, position: P, names: Sequence[str]) -> str:
        """Tell a spectator whose turn it is, or how the game ended."""
        if not position.over:
            return say("{name}’s turn.", name=names[position.player])
        if position.score is not None:
            return f"{self.score_words(position.score)}!"
        winners = " & ".join(names[seat] for seat in position.winners)
        return say("Winner: {name}.", name=winners)

    def score_words(self, score: int) -> str:
        """Write a score with its unit, in a game for one."""
        return str(score)

    def shapes(
        self, position: P, options: DrawOptions, refused: IllegalMove | None = None
    ) -> list[Shape]:
        """Draw the whole picture, with the marks of a refusal or of the game's end."""
        lower, upper = self.draw(position, options)
        if options.coordinates:
            lower.insert(0, coordinates(position.grid))
        if options.still:
            return [*map(as_thumbnail, (*lower, *upper))]
        if refused:
            return [*lower, self.draw_refusal(position, refused.refusal), *upper]
        return [*lower, *(self.draw_ending(position) if position.over else ()), *upper]

    def draw_ending(self, position: P) -> list[Shape]:
        return []

    def draw_refusal(self, position: P, refusal: MoveRefusal) -> Group:
        return refusal_marks(refusal)

    def why_not(
        self, position: P, move: str, error: IllegalMove, options: DrawOptions
    ) -> IllegalMove:
        """Return the most helpful explanation of a refused move."""
        return error
