"""Game codes, `game:WxH[:move,move,...]`, read as people type and paste them."""

import re
import unicodedata
from urllib.parse import unquote

from dothall.errors import BadCode, IllegalMove
from dothall.grid import LARGEST_SIDE, SMALLEST_SIDE, Grid
from dothall.position import Position
from dothall.registry import GAMES
from dothall.words import quoted, say

LONGEST_CODE = 4000

_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("×✕*", "x")
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"+": " ", ";": ","}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u00ad", "")
)


def load(code: str) -> Position:
    """The position that a code describes. Raises BadCode, saying what is wrong."""
    return replay(code)[-1]


def replay(code: str) -> list[Position]:
    """Every position of a code's game, from the empty board on."""
    game, size, moves = _split(code)
    if game not in GAMES:
        raise BadCode(
            say(
                "There is no game called {name}. The games are: {games}.",
                name=quoted(game),
                games=", ".join(GAMES),
            )
        )
    positions = [GAMES[game].rules.start(read_size(size))]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(positions[-1].play(move))
        except IllegalMove as error:
            raise BadCode(
                say(
                    "Move {number}, {move}, is not allowed ({reason}). {why}",
                    number=number,
                    move=quoted(move),
                    reason=error.reason,
                    why=error,
                )
            ) from error
    return positions


def read_size(text: str) -> Grid:
    sides = re.fullmatch(r"([0-9]+) ?x ?([0-9]+)", text)
    if not sides:
        raise BadCode(say("{text} is not a board size. A size looks like 5x5.", text=quoted(text)))
    grid = Grid(int(sides[1]), int(sides[2]))
    if min(grid) < SMALLEST_SIDE or max(grid) > LARGEST_SIDE:
        raise BadCode(
            say(
                "A board cannot be {size}. Each side must be from {least} to {most}.",
                size=quoted(text),
                least=SMALLEST_SIDE,
                most=LARGEST_SIDE,
            )
        )
    return grid


def _split(code: object) -> tuple[str, str, list[str]]:
    if not isinstance(code, str):
        raise BadCode(say("A game code looks like ariadne:5x5:c3,b2."))
    if len(code) > LONGEST_CODE:
        raise BadCode(say("That code is too long. The limit is 4,000 characters."))
    # Mail and chat programs encode a link that was encoded already.
    text = unicodedata.normalize("NFKC", unquote(unquote(code))).translate(_LOOK_ALIKES).lower()
    text = " ".join(re.sub(r"^\s*(https?://[^#\s]*)?#", "", text).split()).strip("\"'“”‘’ ")
    game, colon, rest = text.rstrip(",. ").partition(":")
    if not colon:
        raise BadCode(say("A game code looks like ariadne:5x5:c3,b2."))
    size, _, moves = rest.partition(":")
    moves = re.sub(r"(?<=[a-z]) (?=[0-9])| (?=-)|(?<=-) ", "", moves.strip())
    return game.replace(" ", ""), size.strip(), re.split(r" ?, ?| ", moves) if moves else []
