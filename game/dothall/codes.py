"""Read game codes, `game:WxH[:move,move,...]`, as people type and paste them."""

import re
from urllib.parse import unquote

from dothall.core.errors import BadCode, CutShort, IllegalMove
from dothall.core.grid import LARGEST_SIDE, SMALLEST_SIDE, Grid
from dothall.core.links import find_link, read_link
from dothall.core.position import Position
from dothall.core.words import normalised, quoted, say
from dothall.registry import GAMES

LONGEST_CODE = 4000

_NOTHING_BUT_A_CODE = r"[a-z0-9 -]+:[0-9x ]+(?::(?!.*[a-z]{2})[a-z0-9, -]*)?"
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("×✕*", "x")
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"+": " ", ";": ","}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u00ad", "")
)


def load(code: str) -> Position:
    """Return the position that a code describes, or raise BadCode saying what is wrong."""
    return replay(code)[-1]


def replay(code: str) -> list[Position]:
    """Return every position of a code's game, starting from the empty board."""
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
            sentence = say(
                "Move {number}, {move}, is not allowed ({reason}). {why}",
                number=number,
                move=quoted(move),
                reason=error.reason,
                why=error,
            )
            if number == len(moves) and (whole := _before_the_cut(positions[-1], move, error)):
                sentence += " " + say("It seems to have been cut short.")
                raise CutShort(sentence, whole.code) from error
            raise BadCode(sentence) from error
    return positions


def _before_the_cut(position: Position, last: str, error: IllegalMove) -> Position | None:
    """Return the game before the cut, if its code ends inside a move or a percent escape."""
    move = re.sub(r"%[0-9a-f]?$", "", last)
    if move in position.legal_moves():
        return position.play(move)
    unfinished = re.fullmatch(r"[a-z]([0-9]{1,2}(-[a-z]?)?)?", move)
    return position if unfinished and error.reason == "not-a-move" else None


def read_size(text: str) -> Grid:
    sides = re.fullmatch(r"([0-9]+) ?x ?([0-9]+)", text)
    if not sides:
        raise BadCode(say("{text} is not a board size. A size looks like 5x5.", text=quoted(text)))
    # Python refuses to convert thousands of digits, and three are already too many.
    grid = Grid(*(int(side.lstrip("0")[:3] or 0) for side in sides.groups()))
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
    text = _tidied(unquote(unquote(code)))
    if not re.fullmatch(_NOTHING_BUT_A_CODE, text):
        text = _tidied((find_link(code) or read_link("#" + code.strip())).fragment)
    game, colon, rest = text.partition(":")
    if not colon:
        raise BadCode(say("A game code looks like ariadne:5x5:c3,b2."))
    size, _, moves = rest.partition(":")
    moves = re.sub(r"(?<=[a-z]) (?=[0-9])| (?=-)|(?<=-) ", "", moves.strip())
    return game.replace(" ", ""), size.strip(), re.split(r" ?, ?| ", moves) if moves else []


def _tidied(text: str) -> str:
    text = normalised("NFKC", text).translate(_LOOK_ALIKES).lower()
    words = re.sub(r"^\s*(https?://[^#\s]*)?#", "", text).split()
    return " ".join(words).strip("\"'“”‘’ ").rstrip(",. ")
