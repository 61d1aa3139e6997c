"""What a child has achieved: a number for each thing done, which can only go up."""

from dothall_page.state.saved_game import PERSON, SavedGame

WON_WITH_HINTS = 1
WON = 2


def pack_key(board: str, rival: str, seat: int) -> str:
    return f"pack/{board}/{rival}/{seat}"


def best_key(board: str, hinted: bool = False) -> str:
    return f"{'hinted' if hinted else 'best'}/{board}"


def puzzle_key(grade: int, seed: int) -> str:
    return f"puzzle/{grade}/{seed}"


def earned_by(sitting: SavedGame) -> dict[str, int]:
    """Only a game that was played from its first move earns anything."""
    position = sitting.position
    if not position.over or sitting.given or sitting.people != 1:
        return {}
    if position.score is not None:
        return {best_key(sitting.board, sitting.hinted): position.score}
    seat = sitting.seats.index(PERSON)
    if position.players == 2 and position.winners == (seat,):
        key = pack_key(sitting.board, sitting.seats[1 - seat], seat)
        return {key: WON_WITH_HINTS if sitting.hinted else WON}
    return {}


def merged(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return one | {key: max(level, one.get(key, level)) for key, level in other.items()}
