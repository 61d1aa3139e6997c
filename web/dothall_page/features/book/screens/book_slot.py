"""This screen opens one slot of the Book: its sticker, the hunt for its step, or its stamp."""

from typing import NamedTuple

from dothall.core.grid import Point
from dothall.core.markup import Markup, tag
from dothall.core.sums import PLAIN, root_of, sum_of, tiles, tiles_of
from dothall.core.words import say
from dothall.games.ariadne.step_book import LAID, LONGEST_LEG, Way
from dothall.games.ariadne.step_hunt import (
    SPOOL,
    Slot,
    columns_round,
    hall_for,
    has_looked,
    near_misses,
    tiles_at,
)
from dothall_page.actions import Action, Drag, Tap
from dothall_page.board.cursor import BOARD_ACTIONS, Cursor, MoveCursor, board_key
from dothall_page.board.players import plain_badge
from dothall_page.board.tools import back_tool
from dothall_page.features.book import album, figures
from dothall_page.features.book.routes import BookSlotRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.widgets.board import floor, tap_targets
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import stage, status_line


class ClaimNoStep(Action):
    once = True


class ShowWay(Action):
    across: int
    up: int


class LayWay(Action):
    across: int
    up: int


class HuntForAnother(Action):
    pass


class TryAcross(Action):
    across: int


class _Scene(NamedTuple):
    main: str
    aside: str
    figure: figures.Figure
    offers: list[Markup]


@screen_for(BookSlotRoute)
class BookSlotScreen(Screen):
    def __init__(self, visit: Visit, route: BookSlotRoute) -> None:
        super().__init__(visit)
        self._number, self._cursor = route.number or 1, Cursor(self._display)
        #: These pillars have been tried in the hunt, the latest last.
        self._tried: list[Point] = []
        #: Whether the child has asked to hunt for a second way, or to lay one that was shown.
        self._hunting_again = False
        #: The child has picked out this way, or this column of the proof.
        self._way: Way | None = None
        self._across: int | None = None
        #: This answers the claim or the find that has just been made.
        self._news = ""

    @property
    def _slot(self) -> Slot:
        return Slot(self._number, self._saves.book)

    @property
    def _notation(self) -> str:
        return self._settings.draw_options.notation

    @property
    def _hunting(self) -> bool:
        slot = self._slot
        return self._hunting_again or not (slot.stamped or slot.laid or slot.seen)

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return board_key(key, point, hall_for(self._number)) if self._hunting else None

    def act(self, action: Action) -> None:
        match action:
            case Tap(end, False) | Drag(_, end) if self._hunting and end != SPOOL:
                self._try(end)
            case MoveCursor(point):
                self._cursor.move_to(point)
            case ClaimNoStep():
                self._claim()
            case ShowWay(across, up):
                self._way, self._hunting_again, self._news = Way(across, up), False, ""
            case LayWay(across, up):
                self._hunt_again(Way(across, up))
            case HuntForAnother():
                self._hunt_again(None)
            case TryAcross(across):
                self._across, self._news = across, ""
            case _ if not isinstance(action, BOARD_ACTIONS):
                super().act(action)

    def _hunt_again(self, way: Way | None) -> None:
        self._way, self._hunting_again, self._tried, self._news = way, True, [], ""

    def _try(self, pillar: Point) -> None:
        slot, way = self._slot, Way.of((SPOOL, pillar))
        self._tried = [*(one for one in self._tried if one != pillar), pillar]
        if way.tiles == slot.tiles and way not in slot.laid:
            self._saves.add_to_book({way.entry: LAID})
            self._way, self._hunting_again, self._news = way, False, say("New sticker!")

    def _claim(self) -> None:
        slot = self._slot
        self._saves.add_to_book(slot.claimed())
        if slot.ways:
            self._news = say("Good try, but this step makes {number}.", number=slot.tiles)
        else:
            self._news = say("You are right!")

    @property
    def look(self) -> str:
        return "book"

    def view(self) -> Region:
        slot, hunting = self._slot, self._hunting
        if self._notation == PLAIN:
            return album.album_with_no_numbers(slot.book)
        if hunting:
            scene = self._hunt(slot)
        elif slot.stamped:
            scene = self._too_big(slot) if slot.too_big else self._proof(slot)
        else:
            scene = self._sticker(slot)
        grid, shapes = scene.figure
        notes = {pillar: tiles(tiles_at(pillar)) for pillar in self._tried} | {SPOOL: say("spool")}
        targets = tap_targets(grid, notes, self._cursor.on(grid), SPOOL.__eq__) if hunting else None
        picture = floor(grid, shapes, tiles(slot.tiles), targets)
        right = self._news and (slot.stamped or self._way)
        return stage(
            "book-slot",
            say("The Book of Steps"),
            top=self._misses(slot) if hunting and not slot.laid + slot.seen else [_badge(slot)],
            line=status_line(scene.main, scene.aside, "right" if right else ""),
            picture=picture._replace(key=f"{grid} {hunting}"),
            offers=scene.offers,
            tools=[back_tool()],
        )

    def _misses(self, slot: Slot) -> list[Markup]:
        """Show the near misses that a claim needs, and those that the child has."""
        needed = near_misses(slot.tiles, hall_for(slot.tiles).points())
        found = near_misses(slot.tiles, self._tried)
        titles = {False: say("Just under"), True: say("Just over")}
        return [
            _near_miss(title, found.get(over)) for over, title in titles.items() if over in needed
        ]

    def _hunt(self, slot: Slot) -> _Scene:
        wanted, tried, known = slot.tiles, self._tried, slot.laid + slot.seen
        main = say("Can a step make a square of {tiles}?", tiles=tiles(wanted))
        aside = say("Tap pillars to try. Hit it, or get just under and just over.")
        if self._way:
            main = say("Lay this step: {step}.", step=album.legs_in_words(self._way))
            aside = ""
        elif known:
            main = say("Find a different step whose square has {tiles}.", tiles=tiles(wanted))
        if tried:
            found, working = tiles_at(tried[-1]), sum_of(SPOOL, tried[-1], self._notation)
            if found == wanted:
                aside = say("You have that step. The same step turned does not count.")
            elif found < wanted:
                aside = say("{sum} is too few.", sum=working)
            else:
                aside = say("{sum} is too many.", sum=working)
        claim = say("No step makes {number}!", number=wanted)
        ready = has_looked(wanted, tried)
        offers = [tool(claim, ClaimNoStep(), enabled=ready)]
        if known:
            offers = [] if self._way else self._ways(slot, None)
        return _Scene(main, aside, figures.hunt_figure(wanted, tried), offers)

    def _sticker(self, slot: Slot) -> _Scene:
        known, notation = slot.laid + slot.seen, self._notation
        way = self._way if self._way in known else known[0]
        laid, working = way in slot.laid, tiles_of(*way.step, notation)
        offers = self._ways(slot, way) if len(slot.ways) > 1 else []
        main, aside = f"{self._news} {working}".strip(), f"{album.legs_in_words(way)}."
        if not laid:
            main = self._news or working
            aside = say("Lay it yourself to get its sticker.")
            aside = f"{working}. {aside}" if self._news else aside
            offers.append(tool(say("Lay it!"), LayWay(*way), "play", cls="main"))
        elif slot.too_big:
            other = album.legs_in_words(slot.too_big[0])
            aside += " " + say("A bigger hall has another way: {step}.", step=other)
        elif notation == "roots":
            aside += " " + say("Its length is {length}.", length=root_of(way.tiles))
        return _Scene(main, aside, figures.square_figure(way, laid, notation), offers)

    def _ways(self, slot: Slot, shown: Way | None) -> list[Markup]:
        """Offer each way that the child knows, and a hunt for any other."""
        known = [way for way in slot.ways if way in slot.laid + slot.seen]
        offers = [
            tool(album.legs_in_words(way), ShowWay(*way), pressed=way == shown) for way in known
        ]
        if len(known) < len(slot.ways):
            offers.append(tool(say("Another way?"), HuntForAnother(), pressed=shown is None))
        return offers

    def _proof(self, slot: Slot) -> _Scene:
        wanted, across, columns = slot.tiles, self._across, columns_round(slot.tiles)
        verdict = say("No step makes {number}!", number=wanted)
        if across is None:
            main = f"{self._news} {verdict}".strip()
            aside = say("It would have to end on this circle, which misses every pillar.")
        else:
            inside, outside = columns[across]
            many = say("{sum} is too many.", sum=sum_of(SPOOL, outside, self._notation))
            if inside:
                few = say("{sum} is too few.", sum=sum_of(SPOOL, inside, self._notation))
                main = say("{across} across jumps over {number}.", across=across, number=wanted)
                aside = f"{few} {many}"
            else:
                main = say("{across} across is too far already.", across=across)
                aside = f"{many} {verdict}"
        if across is None or across + 1 == len(columns):
            onward = tool(say("Try each across"), TryAcross(0), "look", cls="main")
        else:
            onward = tool(say("Next"), TryAcross(across + 1), "next", cls="main")
        return _Scene(main, aside, figures.proof_figure(wanted, across), [onward])

    def _too_big(self, slot: Slot) -> _Scene:
        # This way has the shortest longer leg, and so needs the least room.
        way = slot.too_big[-1]
        main = say("Only a bigger hall has a step for {number}.", number=slot.tiles)
        aside = say(
            "{sum}, but our widest hall has room for only {most} across.",
            sum=sum_of(*way.step, self._notation),
            most=LONGEST_LEG,
        )
        return _Scene(main, aside, figures.too_big_figure(way), [])


def _near_miss(title: str, count: int | None) -> Markup:
    words = tag("span", title), " ", tag("b", count or "?")
    return tag("li", words, cls="badge near-miss made" if count else "badge near-miss")


def _badge(slot: Slot) -> Markup:
    """Show the slot's number, with its stamp if it has one."""
    state = album.state_in_words(slot)
    if not slot.stamped:
        return plain_badge(tiles(slot.tiles), state, "star" if slot.full else None)
    stamp = tag("span", state, cls="stamp too-big" if slot.too_big else "stamp")
    return tag("li", tag("b", tiles(slot.tiles)), " ", stamp, cls="badge stamping")
