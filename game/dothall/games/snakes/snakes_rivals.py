from dothall.core.chance import Chance
from dothall.core.pausable import Pausable
from dothall.core.rivals import Rival, by_merit
from dothall.core.words import phrase
from dothall.games.snakes.lines import line_tables
from dothall.games.snakes.snake_rivals import line_length
from dothall.games.snakes.snakes import Snakes

GAMES = ("snakes", "snakes-3p")

COUNTING_DOTS = 8


def _freedom(position: Snakes, player: int) -> int:
    """Count a player's open ends and the directions out of them. A finished snake has none."""
    snake, rays = position.growing(player), line_tables(position.grid).rays
    ends = map(position.grid.index_of, snake.open_ends if snake else ())
    return sum(1 + sum(not ray[0][1] & position.used for ray in rays[end]) for end in ends)


def snugness(before: Snakes, after: Snakes) -> int:
    """Rate how well a line shuts its own snake in, with few dots, and leaves the others' open."""
    merit = -3 * line_length(after.moves[-1])
    for player in range(before.players):
        freedom = _freedom(after, player)
        if player == before.player:
            merit += -freedom if freedom else 9
        elif before.growing(player):
            merit += freedom or -7
    return merit


def _outcome(position: Snakes, me: int, least: int = -1, most: int = 1) -> Pausable[int]:
    """Return +1, 0 or -1 for me, if all the others play against me."""
    if position.over:
        return position.outcome(me)
    for after in position.successors():
        yield
        outcome = yield from _outcome(after, me, least, most)
        if position.player == me:
            least = max(least, outcome)
        else:
            most = min(most, outcome)
        if least >= most:
            break
    return least if position.player == me else most


def _curl(position: Snakes, chance: Chance) -> Pausable[str]:
    merits = {}
    for after in position.successors():
        merits[after] = snugness(position, after)
        yield
    ranked = sorted(chance.shuffled(merits), key=merits.__getitem__, reverse=True)
    if len([*line_tables(position.grid).free_dots(position.used)]) <= COUNTING_DOTS:
        for wanted in (1, 0):
            for after in ranked:
                if (yield from _outcome(after, position.player, wanted - 1, wanted)) >= wanted:
                    return after.moves[-1]
    return ranked[0].moves[-1]


GOBBLER = Rival(
    "gobbler",
    phrase("Gobbler"),
    phrase("Gobbles up as many dots as one line can."),
    GAMES,
    by_merit(lambda _, move: line_length(move)),
    lines={
        "ready": phrase("Dots for dinner!"),
        "worried": phrase("You have more snakes!"),
        "pleased": phrase("Burp. I am ahead!"),
        "won": phrase("Yum, dots!"),
        "lost": phrase("Tasty play! Well done."),
    },
)
NIBBLER = Rival(
    "nibbler",
    phrase("Nibbler"),
    phrase("Nibbles just one dot at a time."),
    GAMES,
    by_merit(lambda _, move: -line_length(move)),
    lines={
        "ready": phrase("Just a nibble for me."),
        "worried": phrase("Eek! I am behind."),
        "pleased": phrase("Bite by bite, I lead!"),
        "won": phrase("Little bites win!"),
        "lost": phrase("Neat snakes! You win."),
    },
)
CURLY = Rival(
    "curly",
    phrase("Curly"),
    phrase("Curls into tight corners to finish a snake fast."),
    GAMES,
    _curl,
    lines={
        "ready": phrase("Save me a cosy corner."),
        "worried": phrase("I need another corner."),
        "pleased": phrase("Snug, and in the lead."),
        "won": phrase("Curled up and cosy!"),
        "lost": phrase("You tied me in a knot!"),
    },
)
