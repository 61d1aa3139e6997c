"""Ink is anything that can be put on paper, measured in millimetres from the top left corner."""

from typing import NamedTuple, TypeAlias

Place = tuple[float, float]


class Stroke(NamedTuple):
    places: tuple[Place, ...]
    width: float
    dashes: tuple[float, ...] = ()


class Disc(NamedTuple):
    """A disc is black, unless it has a rim, when it is white inside."""

    centre: Place
    radius: float
    rim: float = 0


class Rectangles(NamedTuple):
    """These rectangles are filled, and each is given as its left, top, width and height."""

    boxes: tuple[tuple[float, float, float, float], ...]
    #: White ones clear the paper behind some writing.
    white: bool = False

    @property
    def svg_path(self) -> str:
        return "".join(f"M{x:.2f} {y:.2f}h{w:.2f}v{h:.2f}h-{w:.2f}z" for x, y, w, h in self.boxes)


class Text(NamedTuple):
    start: Place  # the left end of the baseline
    text: str
    size: float
    bold: bool = False


Ink: TypeAlias = Stroke | Disc | Rectangles | Text


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Place:
        return self.left + self.width / 2, self.top + self.height / 2

    def trimmed(
        self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Area":
        width, height = self.width - left - right, self.height - top - bottom
        return Area(self.left + left, self.top + top, width, height)

    def cut(self, columns: int, rows: int, gap: float) -> list["Area"]:
        """Cut the area into equal parts, in reading order."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Area(self.left + column * (width + gap), self.top + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]
