"""Move one snake, on a floor that is kept as bytes with a wall all round it."""

CLEAR, LOW, HIGH = range(3)  # LOW can be jumped: a box, a body, a dead head. HIGH cannot.

#: A map draws a head as one of these, which are in clockwise order.
FACINGS = "^>v<"

# A snake tries these quarter turns in order: ahead, clockwise, anticlockwise, back.
_TURNS = 0, 1, 3, 2


def strides(width: int) -> tuple[int, int, int, int]:
    """Return the offset from a square to each of its neighbours, for a map of this width."""
    return -(width + 2), 1, width + 2, -1


def next_move(
    floor: bytes | bytearray, ways: tuple[int, ...], head: int, facing: int, jump: bool
) -> tuple[int, int] | None:
    """Return where the snake lands and which way it then faces, or None if it cannot move."""
    if not jump:
        for turn in _TURNS[:3]:
            way = (facing + turn) & 3
            if not floor[head + ways[way]]:
                return head + ways[way], way
    for turn in _TURNS:
        way = (facing + turn) & 3
        square = head + ways[way]
        while floor[square] == LOW:
            square += ways[way]
        if not floor[square]:
            return square, way
    return None


def choices(floor: bytes | bytearray, ways: tuple[int, ...], head: int, facing: int) -> str:
    """Return the commands that lead to different moves here, or none if the way ahead is clear."""
    if not floor[head + ways[facing]]:
        return ""
    bump, jump = (next_move(floor, ways, head, facing, command) for command in (False, True))
    return "B" if bump == jump else "BJ"
