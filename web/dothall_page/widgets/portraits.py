"""Each alias has a picture: its animal's face, on its colour."""

from functools import cache

from dothall.core.markup import Markup, tag

# The colours and the animals are in the order of `dothall.rooms.names`.
_COLOURS = (
    "#f5a623", "#3d9bf0", "#ff8a70", "#4b3fae", "#12996b",
    "#f7ee55", "#c9a3ec", "#a8f0cf", "#f4f1ea", "#a86a2c",
)  # fmt: skip
_INK = "#2b2118"


def _both(shapes: str) -> str:
    return f'{shapes}<g transform="scale(-1 1)">{shapes}</g>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _oval(x: float, y: float, across: float, up: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{up}" fill="{fill}"/>'


def _path(course: str, fill: str = "none") -> str:
    return f'<path d="{course}" fill="{fill}"/>'


def _eyes(x: float, y: float) -> str:
    return _both(_disc(x, y, 2, _INK))


_MOUTH = _path("M-6 14q3 4 6-1q3 5 6 1")
_ANIMALS = (
    # Owl
    _path("M-24-26l12 8q12-4 24 0l12-8q6 30-4 46q-20 16-40 0q-10-16-4-46z", "#9a6b43")
    + _both(_disc(11, -3, 10.5, "#fff") + _disc(10, -3, 3.5, _INK))
    + _path("M-4 6h8l-4 10z", "#ffc933"),
    # Fox
    _path("M-25-28l15 14h20l15-14l3 32l-28 24l-28-24z", "#e8742c")
    + _both(_path("M28 4q-20-2-28 24z", "#fff"))
    + _eyes(10, -2)
    + _disc(0, 25, 3, _INK),
    # Otter
    _both(_disc(22, -13, 5.5, "#7d5636"))
    + _oval(0, 1, 26, 22, "#96693f")
    + _oval(0, 11, 14, 10, "#f3dfc0")
    + _eyes(11, -4)
    + _oval(0, 6, 4.5, 2.5, _INK)
    + _MOUTH
    + _both(_path("M12 10l19-2M12 14l18 4")),
    # Panda
    _both(_disc(19, -19, 9, _INK))
    + _oval(0, 2, 26, 24, "#fff")
    + _both(_oval(11, -1, 6, 7.5, _INK) + _disc(10, -2, 3, "#fff"))
    + _oval(0, 10, 3.5, 2, _INK)
    + _MOUTH,
    # Falcon
    _path("M-24 26q-6-50 22-52q18 0 22 16l-4 36q-20 10-40 0z", "#5f7186")
    + _path("M-8 30q-4-26 10-28l3 12l6-12l7 2l-2 22q-10 6-24 4z", "#fff")
    + _path("M14-13q20 0 18 20q-6-7-17-4z", "#ffc933")
    + _disc(4, -10, 5.5, "#fff")
    + _disc(5, -10, 2, _INK),
    # Koala
    _both(_disc(22, -12, 13, "#9aa3ab") + _disc(23, -12, 6, "#f6dfe2"))
    + _oval(0, 4, 22, 21, "#b4bcc3")
    + _eyes(12, 0)
    + _oval(0, 8, 5, 8, _INK),
    # Tiger
    _both(_disc(19, -19, 7.5, "#f08a24"))
    + _oval(0, 2, 26, 24, "#f89a33")
    + _oval(0, 14, 12, 9, "#fff")
    + _both(_path("M26-2l-9 3l9 3M24 10l-8 0l6 5", _INK))
    + _path("M-3-22l3 10l3-10M-12-19l4 6v-8M12-19l-4 6v-8M-3 8h6l-3 4z", _INK)
    + _eyes(9, -2)
    + _MOUTH,
    # Dolphin
    _path(
        "M-22 14q0-20 12-26l-4-12q10 0 16 8q18 0 22 14l10 5q-2 5-14 3l-12-1l-8 10l-2-9"
        "q-10 2-13 11l7 9l-11-3l-10 3z",
        "#7db9dd",
    )
    + _disc(15, -5, 1.6, _INK),
    # Lynx
    _both(_path("M7-16l13-12l3 22zM20-28l2-6", "#c9a36f"))
    + _path("M0-19q22 0 23 20l6 17l-12-3q-17 18-34 0l-12 3l6-17q1-20 23-20z", "#dcbb88")
    + _both(_oval(10, -2, 5, 3.5, "#d9ee8a") + _oval(10, -2, 0.6, 2.4, _INK))
    + _path("M-3 8h6l-3 4z", "#d98585")
    + _MOUTH,
    # Gecko
    _both(
        _path("M4-9l13-2l3-8M4 9l12 2l3 8")
        + _disc(20, -20, 3.5, "#7ed052")
        + _disc(19, 20, 3.5, "#7ed052")
    )
    + _path(
        "M0-33q12 4 6 18q6 14 0 28q-2 18-14 20q-10 0-10-8q12 6 13-12q-7-14-1-28q-6-14 6-18z",
        "#7ed052",
    )
    + _both(_disc(6, -25, 3.6, "#fff") + _disc(6, -25, 0.6, _INK)),
)


@cache
def portrait(name: int, cls: str = "face") -> Markup:
    colour, animal = divmod(name, len(_ANIMALS))
    return tag(
        "svg",
        Markup(_disc(0, 0, 39, _COLOURS[colour]) + _ANIMALS[animal]),
        viewBox="-40 -40 80 80",
        stroke=_INK,
        stroke_width=1.6,
        stroke_linejoin="round",
        stroke_linecap="round",
        cls=cls,
        aria_hidden="true",
    )
