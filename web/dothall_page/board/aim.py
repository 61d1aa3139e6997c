"""An aim is a half-made move, which collects taps and drags until they add up to a whole one."""

from dothall.core.grid import Point, move_points, write_move
from dothall.core.pictures.shapes import Circle, Dots, Group, Line, Shape
from dothall.core.position import Position
from dothall.core.words import say


class Aim:
    """Its `tap` and `drag` return a move once there is a whole one, whether or not it is legal."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.start: Point | None = None
        self.dragged_from: Point | None = None
        self.end: Point | None = None

    def tap(self, point: Point, echo: bool) -> str | None:
        position, start = self.position, self.start
        if position.points_per_move == 1:
            return None if echo else write_move(point)
        if echo:
            # The second half of a double tap may choose the new end, as the next player will.
            self.start = start or (point if point in position.anchors else None)
        elif start == point:
            self.start = None
        elif start and not {start, point} <= {*position.anchors}:
            return self.drag(start, point)
        else:
            self.start = point
        return None

    def drag(self, start: Point, end: Point) -> str | None:
        self.dragged_from = self.end = None
        if start == end or not self.can_drag_from(start):
            return None
        self.start = None
        return write_move(end) if self.position.points_per_move == 1 else write_move(start, end)

    def preview(self, start: Point | None, end: Point | None) -> None:
        self.dragged_from = start if start and self.can_drag_from(start) else None
        self.end = end if self.dragged_from or self.start else None

    def can_drag_from(self, point: Point) -> bool:
        """Whether a drag can start here. A step starts at its anchor, and a line anywhere."""
        return self.position.points_per_move > 1 or point in self.position.anchors

    @property
    def advice(self) -> str:
        """Say what to do next, once a first dot has been chosen."""
        if not self.start:
            return ""
        if not self._partners(self.start):
            return say("No line can use that dot now. Tap it again to let go.")
        if self.position.anchors and self.start not in self.position.anchors:
            return say("Now tap the ringed end to grow from.")
        return say("Now tap where the line ends, or the same dot to let go.")

    def shapes(self) -> list[Shape]:
        start = self.dragged_from or self.start
        if not start:
            return []
        style = f"aim p{self.position.player}"
        if self.position.points_per_move == 1:
            # Whether it is long enough is for the child to work out.
            end = self.end or start
            return [Group((Line((start, end), "pulled"), Circle(end, 0.3, "chosen")), style)]
        partners = self._partners(start)
        marks: list[Shape] = [Dots((*partners,), 0.2, "choice"), Circle(start, 0.36, "chosen")]
        if self.end and self.end != start:
            marks.append(Line((start, self.end), "preview" if self.end in partners else "astray"))
        return [Group(tuple(marks), style)]

    def _partners(self, point: Point) -> list[Point]:
        """Return the points that would make a legal move with this one."""
        name = write_move(point)
        moves = (move for move in self.position.legal_moves() if name in move.split("-"))
        return sorted({other for move in moves for other in move_points(move)} - {point})
