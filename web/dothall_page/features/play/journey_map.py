"""A wing of the journey is drawn from above, as a winding path from its gate to its rival.

The picture is 300 units square. Its buttons lie over it in a grid that journey.css keeps in step.
"""

from collections.abc import Iterator

from dothall.core.game import Duel
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say
from dothall_page.features.play.challenges import Progress
from dothall_page.features.play.hooks import EnterRoom
from dothall_page.state.journey import ROOMS, WINGS, JourneyRoom, Wing, wing_ahead
from dothall_page.state.progress import starred
from dothall_page.widgets.controls import button

_LEFT, _MIDDLE, _RIGHT = 62, 150, 238
#: These are the centres of the gate and of the eight rooms, climbing from the bottom left.
_STOPS = tuple(
    (x, y) for y, way in ((246, 1), (146, -1), (46, 1)) for x in (_LEFT, _MIDDLE, _RIGHT)[::way]
)
# The child stands this far to the side of a room's middle.
_BESIDE = 38


class WingPicture:
    def __init__(
        self, wing: Wing, progress: Progress, next_room: JourneyRoom | None, walker: str
    ) -> None:
        """With no next room the journey is over, and the walker stands in its last room."""
        self._wing, self._progress, self._next, self._walker = wing, progress, next_room, walker
        self._starred = starred(progress)
        here = next_room or WINGS[-1].rooms[-1]
        #: The walker is at this stop, if they are in this wing.
        self._stop = wing.rooms.index(here) + 1 if here in wing.rooms else None
        self._behind = WINGS.index(wing) < WINGS.index(wing_ahead(next_room))

    def with_buttons(self) -> Markup:
        rooms = (
            button(
                say(room.title),
                EnterRoom(room.mark),
                cls=f"room-door door-{number}",
                aria_label=self._spoken(room),
                aria_current="step" if room is self._next else None,
            )
            for number, room in enumerate(self._wing.rooms, 1)
        )
        doors = tag("div", rooms, cls="room-doors", role="group", aria_label=say(self._wing.title))
        return tag("div", self._drawing("0 0 300 300"), doors, cls="wing-map")

    def strip(self) -> Markup:
        """Draw only the row of rooms that the walker is in."""
        _, y = _STOPS[self._stop or 0]
        return self._drawing(f"0 {y - 46} 300 92")

    def _spoken(self, room: JourneyRoom) -> str:
        name = f"{[*ROOMS].index(room.mark) + 1}. {say(room.title)}"
        if isinstance(room.holds, Duel) and room.title != room.holds.rival.title:
            name = labelled(name, say(room.holds.rival.title))
        if room.mark in self._starred:
            return say("{game}: won", game=name)
        return say("{game}: won with hints", game=name) if self._with_hints(room) else name

    def _with_hints(self, room: JourneyRoom) -> bool:
        return isinstance(room.holds, Duel) and room.is_done(self._progress)

    def _drawing(self, view: str) -> Markup:
        look, whole_way = self._wing.look, _way_to(len(_STOPS))
        floors = [_placed(f"floor-{look}", x, y) for x, y in _STOPS]
        layers = (
            tag("use", href=f"#walls-{look}"),
            tag("path", d=whole_way, cls="passage-edge"),
            floors,
            tag("path", d=whole_way, cls="passage"),
            tag("path", d=whole_way, cls="way-ahead"),
            tag("use", href=f"#scenery-{look}"),
            self._thread(),
            _placed("gate", *_STOPS[0]),
            map(self._room, self._wing.rooms, _STOPS[1:]),
            self._child(),
        )
        return tag("svg", layers, viewBox=view, aria_hidden="true", cls="wing", data_look=look)

    def _thread(self) -> Iterator[Markup]:
        """Draw the thread as far as the walker. Its last stretch unwinds as they arrive."""
        stop = self._stop
        if stop or self._behind:
            laid = _way_to(stop - 1 if stop else len(_STOPS))
            for layer in "clew-edge", "clew":
                yield tag("path", d=laid, cls=layer)
                if stop:
                    last = "M{} {}".format(*_STOPS[stop - 1]) + _leg(stop, _beside(stop))
                    yield tag("path", d=last, pathLength=1, cls=f"{layer} unwinding")

    def _room(self, room: JourneyRoom, centre: tuple[int, int]) -> Markup:
        size = 0.8 if room is self._wing.rooms[-1] else 0.6
        glow = tag("circle", r=round(40 * size + 11), cls="glow") if room is self._next else None
        rim = tag("circle", r=round(40 * size + 1), cls="medal")
        award = "star" if room.mark in self._starred else "hinted" * self._with_hints(room)
        parts: Content = (
            glow,
            rim,
            _placed(room.face, 0, 0, size),
            _placed(award, 34 * size, -30 * size, 0.36) if award else None,
        )
        style = "done" if room.is_done(self._progress) else None
        return tag("g", parts, transform="translate({} {})".format(*centre), cls=style)

    def _child(self) -> Markup | None:
        if not self._stop:
            return None
        (before, was_at), (x, y) = _STOPS[self._stop - 1], _beside(self._stop)
        way = ("up-" if was_at != y else "") + ("right" if before < x else "left")
        badge = tag("circle", r=19, cls="medal"), _placed(self._walker, 0, 0, 0.47)
        walker = tag("g", badge, cls=f"walker walks-{way}")
        return tag("g", walker, transform=f"translate({x} {y})")


def _placed(art: str, x: float, y: float, size: float = 1) -> Markup:
    return tag("use", href=f"#{art}", transform=f"translate({x:g} {y:g}) scale({size:g})")


def _beside(stop: int) -> tuple[int, int]:
    """Return where the walker waits, which is on the side that the path comes in from."""
    x, y = _STOPS[stop]
    return x + (_BESIDE if stop // 3 == 1 else -_BESIDE), y


def _leg(stop: int, end: tuple[int, int]) -> str:
    """Return the path from the stop before this one. It swings wide to climb to a new row."""
    (x, y), (end_x, end_y) = _STOPS[stop - 1], end
    if y == end_y:
        return f"Q{(x + end_x) // 2} {y + (14 if stop % 2 else -14)} {end_x} {end_y}"
    wide = x + (60 if x == _RIGHT else -60)
    return f"C{wide} {y} {wide} {end_y} {end_x} {end_y}"


def _way_to(last: int) -> str:
    """Return the path from the wing's edge to a stop or, past the last stop, out of the wing."""
    stops = enumerate(_STOPS[1 : last + 1], 1)
    way = f"M0 {_STOPS[0][1]}H{_LEFT}" + "".join(_leg(stop, end) for stop, end in stops)
    return f"{way}H300" if last == len(_STOPS) else way
