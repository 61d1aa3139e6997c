"""Around a board, badges show who is playing and ladders show how far they have got."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from dothall.core.markup import Markup, join, tag
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.rivals import Mood
from dothall.core.sums import PLAIN
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.routing import Region, region
from dothall_page.state.games.match import Player
from dothall_page.state.progress import best_key
from dothall_page.widgets.controls import art

_SIGNS = {"worried": "sweat", "pleased": "glint", "won": "crown", "lost": "dizzy"}


def best_words(position: Position, progress: Mapping[str, int]) -> str:
    """Describe the child's best score on a board, which counts the same turned on its side."""
    boards = position.board, f"{position.game}:{position.grid.turned}"
    alone, hinted = (
        max(progress.get(best_key(board, hints), 0) for board in boards) for hints in (False, True)
    )
    score = GAMES[position.game].guide.score_words(max(alone, hinted))
    if hinted > alone:
        return say("{score}, with hints", score=score)
    return score if alone else say("none yet")


def plain_badge(title: str, about: str, picture: str | None = None) -> Markup:
    words = tag("div", tag("b", title), tag("span", about), cls="who")
    return tag("li", art(picture) if picture else None, words, cls="badge")


def badges(position: Position, players: Iterable[Player], options: DrawOptions) -> list[Region]:
    return [badge(position, seat, player, options) for seat, player in enumerate(players)]


def badge(position: Position, seat: int, player: Player, options: DrawOptions) -> Region:
    guide = GAMES[position.game].guide
    style = f"badge p{seat}"
    if seat in position.winners or player.won:
        style += " won"
    elif seat == position.player and not (position.over or player.stopped):
        style += " to-move"
    side = "" if guide.side(seat) == player.name else guide.side(seat)
    standing = guide.standing(position, seat, options) or side
    about = f"({player.remark}) {standing}" if player.remark else standing
    facts = tag("span", about) if about else None
    if player.says and (guide.has_ladder or standing == side):
        # A remark may take the place of what the board shows as well, but never of a count.
        facts = None
    said = tag("span", player.says, cls="says") if player.says else None
    words = join(_name(player.name), facts, said)
    portrait = _portrait(guide.face(seat), player.face, player.mood)
    contents = portrait, region("who", "div", words, cls="who full" if facts and said else "who")
    wins = () if player.wins is None else (_wins(player.wins, say("won")),)
    return region(f"seat-{seat}", "li", (*contents, *wins), cls=style)


@lru_cache(maxsize=32)
def _portrait(piece: str, face: str | None, mood: Mood | None) -> Markup:
    faces = (art(face), art(piece, "piece")) if face else art(piece)
    sign = art(_SIGNS[mood], "sign") if mood in _SIGNS else None
    return tag("div", faces, sign, cls="portrait", data_mood=mood)


@lru_cache(maxsize=32)
def _name(name: str) -> Markup:
    return tag("b", name)


@lru_cache(maxsize=32)
def _wins(count: int, unit: str) -> Markup:
    return tag("div", tag("b", count), " ", tag("small", unit), cls="wins")


def ladders(position: Position, options: DrawOptions) -> Region | None:
    """List the squares of each player's steps so far, in a ladder that rises as they grow."""
    guide = GAMES[position.game].guide
    if not guide.has_ladder or options.notation == PLAIN:
        return None
    each = tuple(
        region(
            f"ladder-{seat}",
            "ol",
            tuple(map(_rung, guide.ladder(position, seat, options))),
            cls=f"rungs p{seat}",
            aria_label=say("{name}: squares so far", name=guide.side(seat)),
        )
        for seat in range(position.players)
    )
    return region("ladders", "div", each, cls="ladders", translate="no")


@lru_cache(maxsize=64)
def _rung(written: str) -> Markup:
    working, _, total = written.rpartition(" = ")
    count, space, unit = total.partition(" ")
    return tag("li", tag("span", f"{working} = "), tag("b", count, tag("span", space, unit)))
