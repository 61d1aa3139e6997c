"""These rivals play Snake. With more than two players, each assumes the worst of the others."""

from functools import partial

from dothall.core.chance import Chance
from dothall.core.grid import legs, members, move_points
from dothall.core.pausable import Pausable
from dothall.core.rivals import Rival, by_merit
from dothall.core.words import phrase
from dothall.games.snakes.lines import line_tables
from dothall.games.snakes.snake import SharedSnake

GAMES = ("snake", "snake-3p", "snake-4p", "snake-lastwins")

PLANNING_DOTS = 10


def line_length(move: str) -> int:
    """Count the dots that a line covers after its first."""
    return max(legs(*move_points(move)))


def _look_ahead(depth: int, position: SharedSnake, chance: Chance) -> Pausable[str]:
    """Pick a line that wins within `depth` more moves, or else one that does not lose by then."""
    tables, me, players = line_tables(position.grid), position.player, position.players
    known: dict[tuple[int, int, int, int, int, bool], bool] = {}

    def comes_true(used: int, a: int, b: int, player: int, depth: int, win: bool) -> Pausable[bool]:
        """Whether I can force a win or, with `win` false, the others can force my loss."""
        key = used, min(a, b), max(a, b), player, min(depth, PLANNING_DOTS), win
        if key not in known:
            lines = [
                (used | covered, end, other)
                for start, other in ((a, b), (b, a))
                for end, covered in tables.lines_from(start, used)
            ]
            if not lines:
                i_drew_last = (player - 1) % players == me
                return (i_drew_last == position.last_line_wins) == win
            if not depth:
                return False
            yield
            one_is_enough = (player == me) == win
            known[key] = not one_is_enough
            for line in lines:
                outcome = yield from comes_true(*line, (player + 1) % players, depth - 1, win)
                if outcome == one_is_enough:
                    known[key] = outcome
                    break
        return known[key]

    fallback = None
    for move in chance.shuffled(position.legal_moves()):
        after = position.play(move)
        a, b = (position.grid.index_of(after.snakes[0].bends[end]) for end in (0, -1))
        test = partial(comes_true, after.used, a, b, after.player, depth)
        if (yield from test(True)):
            return move
        if fallback is None and not (yield from test(False)):
            fallback = move
    if fallback or not depth:
        return fallback or move
    # Every line loses to the best play, so pick one that at least does not lose soon.
    return (yield from _look_ahead(min(depth - 1, 2), position, chance))


def _plan(position: SharedSnake, chance: Chance) -> Pausable[str]:
    near_the_end = bool(position.snakes) and dots_in_reach(position) <= PLANNING_DOTS
    return _look_ahead(2 * PLANNING_DOTS if near_the_end else 2, position, chance)


def dots_in_reach(position: SharedSnake) -> int:
    tables, found = line_tables(position.grid), 0
    edge = sum(1 << position.grid.index_of(end) for end in position.anchors)
    while edge:
        firsts = (ray[0] for dot in members(edge) for ray in tables.rays[dot])
        edge = sum({1 << dot for dot, covered in firsts if not covered & position.used}) & ~found
        found |= edge
    return found.bit_count()


STRETCH = Rival(
    "stretch",
    phrase("Stretch"),
    phrase("Always draws the longest line."),
    GAMES,
    by_merit(lambda _, move: line_length(move)),
    lines={
        "ready": phrase("What a view from up here!"),
        "worried": phrase("Hardly room for my neck!"),
        "won": phrase("I saw that from up here!"),
        "lost": phrase("Good reach! You beat me."),
    },
)
PEEKER = Rival(
    "peeker",
    phrase("Peeker"),
    phrase("Peeks two lines ahead, and no further."),
    GAMES,
    partial(_look_ahead, 2),
    lines={
        "ready": phrase("Peekaboo! Shall we play?"),
        "worried": phrase("I can hardly look!"),
        "won": phrase("I peeked, and it paid!"),
        "lost": phrase("I did not see that coming!"),
    },
)
PLANNER = Rival(
    "planner",
    phrase("Planner"),
    phrase("Doodles until ten dots are left, then plans to the end."),
    GAMES,
    _plan,
    lines={
        "ready": phrase("I will think of a plan."),
        "worried": phrase("So few lines left…"),
        "won": phrase("Just as I planned."),
        "lost": phrase("That was not in my plan!"),
    },
)
