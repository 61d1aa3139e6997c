"""Longest String is Ariadne's String for one player."""

from dothall.games.ariadne.rules import Hall

#: This maps a square hall's side to the most steps that fit in it. The numbers are OEIS A226595, by
#: Charles Greathouse and Giovanni Resta.
PUBLISHED_MAXIMA = dict(enumerate((2, 4, 7, 9, 12, 15, 17, 20, 24, 27, 29), start=2))


class LongestString(Hall):
    game = "string"
    players = 1

    @property
    def score(self) -> int:
        return max(len(self.threads[0]) - 1, 0)
