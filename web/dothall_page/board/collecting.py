"""A board puts the steps that a child lays in their Book of Steps, and shows each new sticker."""

from typing import NamedTuple

from dothall.core.grid import Stretch, move_points, squared_length
from dothall.core.markup import Markup, tag
from dothall.core.position import Position
from dothall.core.sums import PLAIN, tiles
from dothall.core.words import say
from dothall.games.ariadne.step_book import LAID, Way, ways_to
from dothall_page.routing import Region, SharedState, Visit, region
from dothall_page.state.games.match import RIVAL_PAUSE_MILLISECONDS
from dothall_page.widgets.sticker import sticker

# The cue waits for a rival's reply, so that it can keep clear of it.
_WAIT_MILLISECONDS = RIVAL_PAUSE_MILLISECONDS + 50
# The cue's animation in features/book/style.css takes as long as this.
_CUE_MILLISECONDS = 1800


class _Move(NamedTuple):
    before: Position
    after: Position
    step: Stretch


class _Find(NamedTuple):
    way: Way
    #: Whether the Book already had the same length, made in another way.
    another_way: bool
    #: These classes put the cue in a corner of the board.
    corner: str


def is_collecting(shared: SharedState) -> bool:
    """Whether the hand on this page is the learner's own, and their Book would last."""
    learners, session = shared.tablet.learners, shared.session
    if shared.navigator.route.for_teachers or shared.settings.current["view"] == "projector":
        return False
    # A learning platform keeps the lesson's work and nothing else.
    if shared.device.packaging.scorm or learners.asking:
        return False
    if not session:
        return True
    # Outside a room, a page that is unsure says whose work it is, and offers "Not me".
    partner = session.roll["partner"] if session.roll else None
    return not (session.teaching or learners.unsure or (partner and not partner["parted"]))


class Collector:
    def __init__(self, visit: Visit, position: Position) -> None:
        self._visit, self._position = visit, position
        self._expected: _Move | None = None
        self._shown: _Find | None = None

    def expect(self, before: Position, after: Position, step: Stretch | None) -> None:
        """Note a move that the child has asked for. A screen or a server may yet turn it down."""
        self._expected = _Move(before, after, step) if step else None

    def follow(self, position: Position) -> None:
        """Collect the expected step, if the position that is now on the board has it."""
        self._position = position
        if not (move := self._expected) or position.moves == move.before.moves:
            return
        self._expected, moves = None, move.after.moves
        if position.moves[: len(moves)] == moves:
            # The move is drawn first. A job would be lost if the screen were left meanwhile.
            self._visit.shared.device.clock.after_frame(lambda: self._collect(move.step))

    def _collect(self, step: Stretch) -> None:
        if not is_collecting(self._visit.shared):
            return
        saves, way = self._visit.shared.saves, Way.of(step)
        had = [one for one in ways_to(way.tiles) if saves.book.get(one.entry) == LAID]
        saves.add_to_book({way.entry: LAID})
        saves.store.save()
        if way not in had:
            self._visit.jobs.later("find", _WAIT_MILLISECONDS, lambda: self._show(way, bool(had)))

    def _show(self, way: Way, another_way: bool) -> None:
        self._shown = _Find(way, another_way, _quietest_corner(self._position))
        self._visit.jobs.later("find shown", _CUE_MILLISECONDS, self._hide)
        self._visit.at_the_end(self._hide)

    def _hide(self) -> None:
        self._shown = None

    def with_cue(self, stage: Region, notation: str) -> Region:
        """Lay any new sticker over the board. Its layer is always there, so that nothing shifts."""
        assert not isinstance(stage.contents, Markup)
        cue = (_cue(self._shown),) if self._shown and notation != PLAIN else ()
        layer = region("finds", "div", cue, cls="finds", aria_live="polite")
        return stage._replace(contents=(*stage.contents, layer))


def _cue(find: _Find) -> Markup:
    news = say("Another way!") if find.another_way else say("New sticker!")
    words = tag("b", news), " ", tag("span", tiles(find.way.tiles))
    return tag("div", sticker(find.way), words, cls=f"find {find.corner}")


def _quietest_corner(position: Position) -> str:
    """Return the classes for the corner that is farthest from each player's last move."""
    right, top = position.grid.width - 1, position.grid.height - 1
    corners = {
        (right, top): "find-right find-high",
        (0, top): "find-left find-high",
        (right, 0): "find-right find-low",
        (0, 0): "find-left find-low",
    }
    heads = [move_points(move)[-1] for move in position.moves[-position.players :]]
    room = {at: min((squared_length(at, head) for head in heads), default=0) for at in corners}
    return corners[max(room, key=room.__getitem__)]
