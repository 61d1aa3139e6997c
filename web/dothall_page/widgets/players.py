"""Who is at the table: their names, and the badges over the board."""

from dothall.markup import Markup, tag
from dothall.position import Position
from dothall.registry import GAMES, RIVALS
from dothall.words import phrase, say
from dothall_page.state.progress import best_key
from dothall_page.state.saved_game import SavedGame
from dothall_page.widgets.controls import art

# People who share a tablet swap sides, so they need names of their own.
_PEOPLE = (phrase("Sun"), phrase("Moon"), phrase("Star"), phrase("Cloud"))


def names_at(sitting: SavedGame) -> list[str]:
    def name(seat: int, holder: str) -> str:
        if holder in RIVALS:
            title = say(RIVALS[holder].title)
            return title if sitting.seats.count(holder) == 1 else f"{title} {seat + 1}"
        return say("You") if sitting.people == 1 else say(_PEOPLE[sitting.holder(seat)])

    return [name(seat, holder) for seat, holder in enumerate(sitting.seats)]


def badges(sitting: SavedGame) -> list[Markup]:
    return [
        badge(
            sitting.position,
            seat,
            name,
            face=f"face-{sitting.seats[seat]}" if sitting.seats[seat] in RIVALS else None,
            wins=sitting.wins(seat) if sitting.people > 1 else None,
        )
        for seat, name in enumerate(names_at(sitting))
    ]


def best_words(position: Position, progress: dict[str, int]) -> str:
    alone, hinted = (progress.get(best_key(position.board, hints), 0) for hints in (False, True))
    score = GAMES[position.game].guide.score_words(max(alone, hinted))
    if hinted > alone:
        return say("{score}, with hints", score=score)
    return score if alone else say("none yet")


def best_badge(position: Position, progress: dict[str, int]) -> Markup:
    score = best_words(position, progress)
    words = tag("div", tag("b", say("Your best")), tag("span", score), cls="who")
    return tag("li", art("star"), words, cls="badge")


def badge(
    position: Position,
    seat: int,
    name: str,
    face: str | None = None,
    wins: int | None = None,
    remark: str = "",
) -> Markup:
    guide = GAMES[position.game].guide
    piece = guide.face(seat)
    state = " won" if seat in position.winners else ""
    if not position.over and seat == position.player:
        state = " to-move"
    words = (
        tag("b", name),
        tag("span", remark and f"({remark}) ", guide.standing(position, seat) or guide.side(seat)),
    )
    score = tag("div", tag("b", wins), " ", tag("small", say("won")), cls="wins")
    return tag(
        "li",
        tag("div", art(face or piece), art(piece, "piece") if face else None, cls="portrait"),
        tag("div", words, cls="who"),
        None if wins is None else score,
        cls=f"badge p{seat}{state}",
    )
