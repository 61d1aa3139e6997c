"""A child draws a map by tapping squares or by typing. The text is the map: a tap rewrites it."""

from functools import partial

from dothall import BadCode
from dothall.core.grid import Point
from dothall.core.links import find_link
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, quoted, say
from dothall.games.pit.map_editing import BLANK_MAP, painted, resized
from dothall.games.pit.map_text import (
    LONGEST_TEXT,
    MapText,
    plain_text,
    read_map_text,
    span_of_slip,
)
from dothall.games.pit.maps import (
    LARGEST_SIDE,
    MOST_SNAKES,
    MapSlip,
    link_of,
    pit_of,
    read_link,
    snakes_in,
    too_many_snakes,
    with_check,
    without_check,
)
from dothall.games.pit.picture import grid_of, map_shapes, spot_of
from dothall_page.actions import Action, Choose, Drag, OpenFile, Press, Preview, Tap, Typed
from dothall_page.board.pit_board import pit_board
from dothall_page.features.pit.my_maps import MapDraft, MapDrafts, OpenMap, other_maps
from dothall_page.features.pit.routes import PitGameRoute, PitMapRoute
from dothall_page.features.pit.saves import PitGames
from dothall_page.features.pit.screens.pit_menu import link_field
from dothall_page.routing import Region, Screen, Visit, markup_of, screen_for
from dothall_page.state.games.match import Undo
from dothall_page.widgets.controls import art, button, page, tool
from dothall_page.widgets.covers import ShowMore
from dothall_page.widgets.fields import file_button, problem_beside, stepper_field

_MOST_UNDONE = 100
_AT_A_TIME = 6
_WIDEST_WITHOUT_ZOOM = 14


class ResizeMap(Action):
    across: bool
    squares: int


class ClearMap(Action):
    once = True


class ZoomMap(Action):
    once = True


class FindSlip(Action):
    pass


class PlayMap(Action):
    once = True


@screen_for(PitMapRoute)
class PitMapScreen(Screen):
    def __init__(self, visit: Visit, route: PitMapRoute) -> None:
        super().__init__(visit)
        link = route.map
        self._began_as = without_check(link)
        self._drafts, self._pits = MapDrafts(self._store), PitGames(self._store)
        self._most_listed = _AT_A_TIME
        #: This is the stored copy of the map that is being drawn.
        self._draft: MapDraft | None = None
        self._brush, self._zoomed, self._typing = "x", False, False
        first = "\n".join(read_link(link).rows if link else BLANK_MAP)
        #: This is the last map that could be read. It stays in view while the text has a slip.
        self._map = MapText(BLANK_MAP)
        self._show(first)
        self._earlier: list[str] = []
        #: The map will have these rows if the finger that is dragging lifts now.
        self._dragged: tuple[str, ...] | None = None

    def start(self) -> None:
        self._draft = self._drafts.latest(self._began_as)
        self._list_others()
        texts = self._draft.texts if self._draft else []
        if texts and not (self._earlier and texts[-1] == self._text):
            self._earlier = texts[:-1]
            for text in texts[-2:]:  # If the last has a slip, the one before gives the picture.
                self._show(text)

    def act(self, action: Action) -> None:
        rows, self._dragged = self._map.rows, None
        match action:
            case Choose(_, brush):
                self._brush = brush
            case Tap(point, echo=False):
                self._draw(self._painted(point, point))
            case Drag(start, end):
                self._draw(self._painted(start, end))
            case Preview(start, end) if start and end and not self._unreadable:
                self._dragged = self._painted(start, end)
            case Tap() | Press() | Preview():
                pass
            case ResizeMap(across, squares):
                width, height = grid_of(rows)
                self._draw(resized(rows, *((squares, height) if across else (width, squares))))
            case Typed("map", text):
                pasted = _letters_added(self._text, text) > 1
                self._write(text, typed=True)
                if pasted:
                    self._select_slip()
            case FindSlip():
                self._select_slip()
            case OpenFile(content):
                self._visit.fetch("reader", ("encodings",), lambda: self._open(content))
            case Undo():
                self._typing = False
                self._save(self._earlier.pop())
                self._list_others()
            case ClearMap():
                self._begin_another("\n".join(BLANK_MAP))
            case OpenMap(name):
                self._resume(name)
            case ShowMore():
                self._most_listed += _AT_A_TIME
                self._list_others()
            case ZoomMap():
                self._zoomed = not self._zoomed
            case PlayMap():
                game = PitGameRoute(self._link)
                self._pits.start_afresh(game.saved_as)
                self._visit.navigator.go(game)
            case _:
                super().act(action)

    def _list_others(self) -> None:
        self._others = other_maps(self._drafts, self._draft, self._most_listed)

    def _open(self, content: bytes) -> None:
        try:
            text = plain_text(content)
        except BadCode as error:
            self._visit.tell(str(error))
            return
        if text.strip():
            self._begin_another(text)
            # The box has yet to be given the text.
            self._visit.jobs.after_frame("slip", self._select_slip)
        else:
            self._visit.tell(say("That file is empty."))

    def _select_slip(self) -> None:
        if self._slip_at is not None:
            self._display.select("textarea.map", *span_of_slip(self._text, self._slip_at))

    def _begin_another(self, text: str) -> None:
        """Start on another map. The one that was here stays under "My other maps"."""
        self._draft = None
        self._write(text)
        self._list_others()

    def _resume(self, name: str) -> None:
        if draft := next((one for one in self._drafts.every() if one.name == name), None):
            self._drafts.keep(draft)
            self._visit.navigator.replace(PitMapRoute(with_check(draft.link)))

    def _painted(self, start: Point, end: Point) -> tuple[str, ...]:
        rows = self._map.rows
        return painted(rows, spot_of(rows, start), spot_of(rows, end), self._brush)

    def _draw(self, rows: tuple[str, ...]) -> None:
        if self._unreadable:
            self._visit.tell(f"{say('Mend the text first, or tap Undo.')} {self._problem}")
            self._select_slip()
        elif snakes_in(rows) > MOST_SNAKES:
            self._visit.tell(too_many_snakes())
        else:
            self._write(str(self._map._replace(rows=rows)))

    def _write(self, text: str, typed: bool = False) -> None:
        """Change the text. One Undo takes back a run of keystrokes, or a single paste or cut."""
        keystroke = typed and abs(len(text) - len(self._text)) <= 1
        if text != self._text and not (keystroke and self._typing):
            self._earlier = [*self._earlier[-_MOST_UNDONE:], self._text]
        self._typing = keystroke
        self._save(text)

    def _save(self, text: str) -> None:
        self._show(text)
        texts = [one[: LONGEST_TEXT + 1] for one in (*self._earlier, text)]
        draft = MapDraft(self._began_as, texts)
        self._drafts.keep(draft, in_place_of=self._draft)
        self._draft = draft

    def _show(self, text: str) -> None:
        self._text, self._problem, self._link, self._unreadable = text, "", "", True
        self._slip_at: int | None = None
        try:
            found = _map_in(text)
            self._map = found if found.rows else MapText(resized((".",), *grid_of(BLANK_MAP)))
            self._unreadable = False
            self._link = link_of(pit_of(self._map.rows))
        except BadCode as error:
            self._problem = str(error)
            self._slip_at = error.offset if isinstance(error, MapSlip) else None

    @property
    def look(self) -> str:
        return "pit"

    def view(self) -> Region:
        play = button(say("Play!"), PlayMap(), picture="play", enabled=bool(self._link), cls="main")
        halves = tag("div", self._drawing()), tag("div", self._writing())
        return page(
            "pit-map",
            say("Your own map"),
            tag("div", halves, cls="map-halves"),
            link_field(self._link, self._addresses),
            self._others,
            corner=play,
        )

    def _drawing(self) -> list[Content]:
        rows = self._dragged or self._map.rows
        brushes = (
            ("x", "brush-box", say("Box")),
            ("#", "brush-wall", say("Wall")),
            (">", "pit-face", say("Snake")),
            (".", "brush-clear", say("Rub out")),
        )
        buttons = (
            button((art(picture), word), Choose("brush", mark), pressed=mark == self._brush)
            for mark, picture, word in brushes
        )
        board = pit_board(rows, map_shapes(rows), say("Preview"), tappable=True)
        zoom = 2 if self._zoomed and self._can_zoom else 0
        style = f"window zoom-{zoom} stale" if self._unreadable else f"window zoom-{zoom}"
        advice = say("Tap a square to change it.")
        if self._unreadable:
            advice = say("Mend the text first, or tap Undo.")
        elif self._brush == ">":
            advice = say("Tap a snake again to turn it.")
        return [
            tag("div", buttons, cls="brushes p0"),
            tag("div", markup_of(board), cls=style),
            tag("p", advice, cls="advice"),
        ]

    @property
    def _can_zoom(self) -> bool:
        return max(grid_of(self._map.rows)) > _WIDEST_WITHOUT_ZOOM

    def _writing(self) -> list[Content]:
        key = say("Type . for clear, x for a box, # for a wall, and ^ > v < for heads.")
        (width, height), sides = grid_of(self._map.rows), range(1, LARGEST_SIDE + 1)
        box = tag(
            "textarea",
            "\n",  # the parser drops a first line end, which must not be one of the child's
            self._text,
            data_typed="map",
            rows=7,
            wrap="off",
            autocapitalize="off",
            autocorrect="off",
            spellcheck="false",
            aria_label=key,
            aria_invalid="true" if self._unreadable else None,
            cls="map",
        )
        zoom = tool(say("Zoom"), ZoomMap(), "look", pressed=self._zoomed)
        find = button(say("Show me where"), FindSlip(), picture="look")
        tools = (
            button(say("Undo"), Undo(), picture="undo", enabled=bool(self._earlier)),
            button(say("New map"), ClearMap(), picture="new"),
            file_button(say("Open a file")),
            zoom if self._can_zoom else None,
        )
        return [
            tag("div", tools, cls="choices"),
            stepper_field(say("Columns"), partial(ResizeMap, True), width, sides),
            stepper_field(say("Rows"), partial(ResizeMap, False), height, sides),
            box,
            problem_beside(self._problem),
            tag("div", None if self._slip_at is None else find, cls="choices"),
            tag("div", self._left_out(), role="status"),
            tag("p", key, cls="advice"),
        ]

    def _left_out(self) -> list[Markup]:
        if self._unreadable:
            return []
        title = ((say("Line {line} is the title", line=n), text) for n, text in self._map.title)
        notes = ((say("Line {line} is left out", line=n), text) for n, text in self._map.notes)
        return [tag("p", labelled(what, quoted(text, 40))) for what, text in (*title, *notes)]


def _letters_added(before: str, after: str) -> int:
    """Count the letters that an edit put in, whatever it took out."""
    start = _letters_shared(before, after)
    return len(after) - start - _letters_shared(before[start:][::-1], after[start:][::-1])


def _letters_shared(one: str, other: str) -> int:
    """Count the letters that two texts both start with."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


def _map_in(text: str) -> MapText:
    """Read a map from its text, or from a link pasted in its place, or raise BadCode."""
    link = find_link(text[:5000])
    if link and "pit" in link.query and link.fragment:
        return MapText(read_link(link.fragment).rows)
    return read_map_text(text)
