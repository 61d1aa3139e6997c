"""These rivals live along the journey. They keep their steps short, so that a game lasts.

Each has a habit that a child can see on the board and turn against it.
"""

from collections.abc import Callable

from dothall.core.chance import Chance
from dothall.core.grid import point_named, squared_length
from dothall.core.pausable import Pausable
from dothall.core.rivals import Mood, Rival
from dothall.core.words import phrase
from dothall.games.ariadne.rules import Hall

#: A rival's merit for a step is judged from the hall that it leads to, and the rival's seat.
Merit = Callable[[Hall, int], float]

# For this many steps, a rival avoids any step that would leave either thread stuck.
_GENTLE_STEPS = 4


def short_steps(hall: Hall, lengths: int) -> list[str]:
    """Return the legal steps that have one of the shortest few lengths."""
    (head,) = hall.anchors
    squares = {move: squared_length(head, point_named(move)) for move in hall.legal_moves()}
    shortest = sorted({*squares.values()})[:lengths]
    return [move for move, square in squares.items() if square in shortest]


def _rival(
    name: str, title: str, habit: str, lengths: int, merit: Merit, lines: dict[Mood, str]
) -> Rival:
    """Make a rival who takes the step with the most merit, among the shortest few lengths."""

    def policy(hall: Hall, chance: Chance) -> Pausable[str]:
        seat, ranks = hall.player, {}
        if not hall.anchors:
            return chance.pick(hall.legal_moves())
        gentle = len(hall.threads[seat]) <= _GENTLE_STEPS
        for move in short_steps(hall, lengths):
            after = hall.play(move)
            ranks[move] = gentle and all(after.reach), merit(after, seat)
            yield
        best = max(ranks.values())
        return chance.pick([move for move, rank in ranks.items() if rank == best])

    return Rival(name, title, habit, (Hall.game,), policy, packs={Hall.game: ()}, lines=lines)


def _carried_away(hall: Hall, seat: int) -> float:
    """Prefer short steps and later long ones, and in either case keep out of the other's way."""
    square, others_room = hall.to_beat(seat), hall.reach[hall.player].bit_count()
    leaping = len(hall.threads[seat]) > _GENTLE_STEPS
    return square + 4 * others_room if leaping else others_room / 100 - square


def _far_from_the_other(hall: Hall, seat: int) -> float:
    return sum(squared_length(hall.threads[seat][-1], head) for head in hall.anchors)


def _near_a_wall(hall: Hall, seat: int) -> float:
    (x, y), (width, height) = hall.threads[seat][-1], hall.grid
    return -min(x, y, width - 1 - x, height - 1 - y)


def _room_to_spare(hall: Hall, seat: int) -> float:
    return hall.reach[seat].bit_count() - hall.reach[hall.player].bit_count() / 4


HOPPER = _rival(
    "hopper",
    phrase("Hopper"),
    phrase("Takes three small hops, and then gets carried away."),
    5,
    _carried_away,
    {
        "ready": phrase("Hop, hop! Come and play!"),
        "worried": phrase("Oops. Was that too far?"),
        "pleased": phrase("Boing! Mind my thread."),
        "won": phrase("One more game? Please?"),
        "lost": phrase("What clever little steps!"),
    },
)
FLIT = _rival(
    "flit",
    phrase("Flit"),
    phrase("Always flutters away from you."),
    2,
    _far_from_the_other,
    {
        "ready": phrase("You will never catch me!"),
        "worried": phrase("No room for my wings!"),
        "pleased": phrase("Over here! No, here!"),
        "won": phrase("I found a gap!"),
        "lost": phrase("Caught! You are quick."),
    },
)
SIDLE = _rival(
    "sidle",
    phrase("Sidle"),
    phrase("Scuttles for the nearest wall."),
    1,
    _near_a_wall,
    {
        "ready": phrase("Mind my claws!"),
        "worried": phrase("I am in a tight corner."),
        "pleased": phrase("Feeling the pinch?"),
        "won": phrase("Snip, snap!"),
        "lost": phrase("A fine trap. I salute you!"),
    },
)
MINOTAUR = _rival(
    "minotaur",
    phrase("Minotaur"),
    phrase("Keeps room for himself, and takes yours."),
    2,
    _room_to_spare,
    {
        "ready": phrase("So, we meet again!"),
        "worried": phrase("Grr. You have learnt."),
        "pleased": phrase("Lost in my labyrinth?"),
        "won": phrase("Come back and try again."),
        "lost": phrase("The labyrinth is yours!"),
    },
)
