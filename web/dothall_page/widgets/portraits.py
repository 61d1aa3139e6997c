"""Each alias has a picture: its animal, in a frame of its colour.

Cards are often photocopied in grey, so each animal has its own outline and markings, and each
colour has its own shape of frame.
"""

from functools import cache
from math import cos, sin, tau

from dothall.core.markup import Markup, tag

_INK = "#2b2118"
_WHITE = "#fff"


def _both(shapes: str) -> str:
    return f'{shapes}<g transform="scale(-1 1)">{shapes}</g>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _oval(x: float, y: float, across: float, up: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{up}" fill="{fill}"/>'


def _path(course: str, fill: str = "none") -> str:
    return f'<path d="{course}" fill="{fill}"/>'


def _spots(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(_disc(x, y, radius, _INK) for x, y in centres)


def _ring(count: int, radius: float, start: float = 0) -> list[tuple[int, int]]:
    """Space points evenly round the centre, clockwise from `start` spaces past the top."""
    turns = ((n + start) * tau / count for n in range(count))
    return [(round(radius * sin(turn)), round(-radius * cos(turn))) for turn in turns]


def _spikes(count: int, inner: float, outer: float) -> str:
    corners = zip(_ring(count, outer), _ring(count, inner, 0.5), strict=True)
    return f"M{' '.join(f'{a} {b} {x} {y}' for (a, b), (x, y) in corners)}z"


def _frame(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke-width="2.6"/>'


# The frames and the animals are in the order of `dothall.rooms.names`.
_FRAMES = (
    # Amber is a cell of a honeycomb.
    _frame("M-38 0l18-34h40l18 34l-18 34h-40z", "#f5a623"),
    # Azure is a porthole, with a wide dark rim.
    _disc(0, 0, 38, "#1560b8") + _disc(0, 0, 31, "#8fcbff"),
    # Coral is a heart.
    _frame("M0-28C18-50 44-32 37-4Q31 22 0 38Q-31 22-37-4C-44-32-18-50 0-28z", "#ff9d87"),
    # Indigo is a square of night, with a moon behind the animal and a star in each corner.
    _frame("M-37-37h74v74h-74z", "#3a2f96")
    + _disc(0, 0, 31, "#c9c4f5")
    + _both(_path("M29-36l6 7l-6 7l-6-7zM29 22l6 7l-6 7l-6-7z", _WHITE)),
    # Jade is a shield.
    _frame("M-35-37h70v37q-2 27-35 38q-33-11-35-38z", "#55d1a3"),
    # Lemon is a sun.
    _frame(_spikes(12, 29, 39), "#f7ee55"),
    # Lilac is a flower of four petals.
    _frame(
        "M0-27C22-56 56-22 27 0C56 22 22 56 0 27C-22 56-56 22-27 0C-56-22-22-56 0-27z", "#d3b3f2"
    ),
    # Mint is a leaf.
    _frame("M-37 37v-33q0-41 41-41h33v33q0 41-41 41z", "#b5f5d8")
    + _path("M-37 37l74-74M-28 28v-14M-28 28h14M28-28h-14M28-28v14"),
    # Pearl is a string of pearls.
    _disc(0, 0, 33, "#f4f1ea") + "".join(_disc(x, y, 5.5, _WHITE) for x, y in _ring(18, 33)),
    # Topaz is a cut gem, with dark facets at its points.
    _frame("M0-39l22 17l17 22l-17 22l-22 17l-22-17l-17-22l17-22z", "#d9a566")
    + _path("M0-39l13 10h-26zM0 39l13-10h-26zM39 0l-10 13v-26zM-39 0l10 13v-26z", "#5c3410"),
)

_MOUTH = _path("M-7 15q4 4 7-2q3 6 7 2")
_ANIMALS = (
    # The owl sits whole, with huge eyes and folded wings.
    _path("M-21-32l11 7q10-3 20 0l11-7q7 22 2 44q-4 19-23 19t-23-19q-5-22 2-44z", "#96653a")
    + _oval(0, 17, 12, 13, "#f6e6c6")
    + _path("M-8 14l4 4l4-4l4 4l4-4M-4 22l4 4l4-4")
    + _both(_disc(10.5, -10, 10.5, _WHITE) + _disc(10, -10, 4, _INK))
    + _both(_path("M4 34l2-6h6l2 6z", "#ffc933"))
    + _path("M-4-2h8l-4 10z", "#ffc933"),
    # The fox has a pointed face, white cheeks and tall dark ears.
    _path("M-25-33l17 18h16l17-18l2 25l7 11l-34 29l-34-29l7-11z", "#ee7a2e")
    + _both(_path("M25-33l-14 16l15 8z", _INK) + _path("M34 3q-28-3-34 29z", _WHITE))
    + _both(_oval(11, -1, 2, 3, _INK))
    + _disc(0, 28, 4, _INK),
    # The otter floats on its back, with a shell on its belly.
    _path("M-18-2q24-8 36 1l3-13q7-3 7 4l-1 13q6-2 9-10q1 26-24 28h-26q-14-6-4-23z", "#8a5d36")
    + _disc(-30, -19, 3.5, "#5e3d22")
    + _disc(-4, -21, 3.5, "#5e3d22")
    + _oval(-16, -10, 17, 15, "#cf9f6c")
    + _oval(-16, -3, 11, 7.5, "#fff4e0")
    + _spots(1.8, (-23, -14), (-9, -14))
    + _oval(-16, -7, 3.5, 2, _INK)
    + _path("M-21-1q3 2 5-3q2 5 5 3M-25-5l-11-1M-25-2l-10 4M-7-5l10-2")
    + _path("M8 8l-8-9q8-10 16 0z", _WHITE)
    + _path(f"M-30 16{'q5 5 10 0' * 6}q-8 15-30 15t-30-15z", "#d5eeff"),
    # The panda has a white face, with black ears and patches.
    _both(_disc(20, -20, 10, _INK))
    + _oval(0, 3, 28, 26, _WHITE)
    + _both(_oval(12, 0, 7, 9, _INK) + _disc(11, -2, 3.2, _WHITE))
    + _oval(0, 11, 4, 2, _INK)
    + _MOUTH,
    # The falcon looks sideways, with a dark hood, a hooked beak and a barred breast.
    _path("M-27 22q6-14 5-28q2-24 25-24q17 0 21 14l-5 22q4 10 2 20q-24 14-48-4z", "#5d6f87")
    + _path("M-8 31q-8-20 2-34q2 12 10 10l2-11l14 2q-3 12 1 28q-14 7-29 5z", _WHITE)
    + _path("M-3 17h5M8 15h5M1 24h5M11 22h5")
    + _path("M20-18q7 0 10 5l-3 8l-12-1z", "#ffc933")
    + _path("M27-16q10 6 4 19q-2-7-8-8z", _INK)
    + _disc(7, -14, 6, "#ffe680")
    + _disc(8, -14, 2.6, _INK)
    + _path("M-2-22l19 6l-1-5z", _INK),
    # The koala has wide, fluffy ears and a long black nose.
    _both(
        _path("M8-16q4-14 16-11q12 1 12 13l-2 3l2 4l-4 2v5l-5-1l-3 5z", "#8d969e")
        + _disc(24, -13, 6.5, _WHITE)
    )
    + _oval(0, 6, 23, 22, "#c5ccd2")
    + _both(_disc(13, 2, 2, _INK))
    + _oval(0, 9, 6, 10, _INK),
    # The tiger has a round, striped face.
    _both(_disc(20, -22, 7.5, "#f08a24") + _disc(20, -22, 3, _WHITE))
    + _oval(0, 2, 30, 27, "#fba445")
    + _oval(0, 17, 13, 10, _WHITE)
    + _both(_path("M28-10l-11 6l13 0zM30 3l-13 3l11 4zM25 16l-9-2l5 7zM16-20l-7 8l1-11z", _INK))
    + _path("M-3-25l3 15l3-15zM-4 9h8l-4 5z", _INK)
    + _both(_disc(9, -2, 4.5, _WHITE) + _disc(9, -2, 1.6, _INK))
    + _MOUTH,
    # The dolphin leaps.
    _path(
        "M-25 17q-2-24 13-34q-1-8-7-13q14-2 22 7q20-1 25 16l8 6q-2 6-14 3l-9 1l-10 12l-2-11"
        "q-12 3-17 15l9 12q-8 0-13-5q-5 4-13 3z",
        "#4a90c9",
    )
    + _path("M35 0q-3 5-13 2q-28-4-38 17q2-26 30-24z", _WHITE)
    + _disc(17, -11, 3.4, _WHITE)
    + _disc(17.5, -11, 0.8, _INK),
    # The lynx stands whole, with spots, tufted ears, a ruff and a stub of a tail.
    _path("M23 2l6-12l6 3l-6 13z", _INK)
    + _path("M-20 0h40q10 2 9 14l-2 16h-11l2-13h-22v14h-16l2-14z", "#ecd09a")
    + _spots(1.5, (6, 6), (14, 5), (22, 8), (11, 12), (22, 16), (1, 12), (22, 24), (-11, 16))
    + _path("M-12 31v-8")
    + _path("M-27-14l1-13l10 7h8l10-7l1 13l5 18l-9-1l-11 7l-11-7l-9 1z", "#ecd09a")
    + _path("M-27-23l1-13l5 12zM3-23l-1-13l-5 12zM-15-3h6l-3 3z", _INK)
    + _spots(1.8, (-19, -10), (-5, -10))
    + _path("M-17 3q3 2 5-3q2 5 5 3"),
    # The gecko is seen from above, with round toes and a curling tail.
    _both(
        _path("M4-11l13 1l3-9l5 2l-4 13l-17-1zM4 5l16-1l5 13l-5 2l-4-9l-12 2z", "#46a843")
        + "".join(
            _disc(x, y, 3, "#d6f58a")
            for x, y in ((17, -22), (24, -24), (29, -18), (18, 22), (25, 24), (29, 17))
        )
    )
    + _path(
        "M0-35q14 5 6 20q7 14 1 28q-1 21-14 22q-9 0-9-7q14 4 10-15q-7-14 0-28q-8-15 6-20z",
        "#46a843",
    )
    + _both(_disc(7, -26, 4.4, _WHITE) + _disc(7, -26, 1, _INK))
    + "".join(_disc(0, y, 3, "#d6f58a") for y in (-9, 0, 9)),
)


@cache
def portrait(name: int, cls: str = "face") -> Markup:
    colour, animal = divmod(name, len(_ANIMALS))
    inside = tag("g", Markup(_ANIMALS[animal]), transform="scale(.82)")
    return tag(
        "svg",
        Markup(_FRAMES[colour]),
        inside,
        viewBox="-40 -40 80 80",
        stroke=_INK,
        stroke_width=1.9,
        stroke_linejoin="round",
        stroke_linecap="round",
        cls=cls,
        aria_hidden="true",
    )
