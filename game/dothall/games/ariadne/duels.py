"""These are the journey's games, easiest first, as `bench/journey.py` measures them.

The child is always Theseus, and has a sure win from each opening. The fourth game of each wing
is against the rival who keeps it.
"""

from dothall.core.game import Duel
from dothall.core.rivals import Rival
from dothall.core.words import phrase
from dothall.games.ariadne.journey_rivals import FLIT, HOPPER, MINOTAUR, SIDLE
from dothall.games.ariadne.rivals import SAVER


def _duel(name: str, title: str, rival: Rival, size: str, opening: str) -> Duel:
    return Duel(name, title, rival, f"ariadne:{size}", tuple(opening.split()))


DUELS = (
    _duel("lawn", phrase("Lawn"), HOPPER, "7x7", "b2"),
    _duel("long-path", phrase("Long Path"), HOPPER, "10x4", "a2 j2 a1"),
    _duel("orchard", phrase("Orchard"), HOPPER, "7x7", "c2 d6 d1"),
    _duel("flit", FLIT.title, FLIT, "6x6", "b2"),
    _duel("waterfall", phrase("Waterfall"), FLIT, "4x9", "c9 a1 b9"),
    _duel("rock-pool", phrase("Rock Pool"), SAVER, "7x7", "f3 d5 g4"),
    _duel("seaweed", phrase("Seaweed"), SAVER, "7x7", "a2 d3 a1 d2 b2"),
    _duel("sidle", SIDLE.title, SIDLE, "6x6", "f2 f6 f3"),
    _duel("cobwebs", phrase("Cobwebs"), SAVER, "8x8", "f3 g8 g4 h8 g6"),
    _duel("stairs", phrase("Stairs"), SAVER, "4x10", "b3 c10 b2"),
    _duel("bridge", phrase("Bridge"), SIDLE, "10x4", "a3 h2 b3"),
    _duel("minotaur", MINOTAUR.title, MINOTAUR, "7x7", "b1"),
)
