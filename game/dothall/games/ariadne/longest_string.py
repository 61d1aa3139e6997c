"""Longest String: Ariadne's String for one."""

from dothall.games.ariadne.rules import Hall

#: The most steps in a square hall, by side. OEIS A226595, by Charles Greathouse and Giovanni Resta.
PUBLISHED_MAXIMA = dict(enumerate((2, 4, 7, 9, 12, 15, 17, 20, 24, 27, 29), start=2))


class LongestString(Hall):
    game = "string"
    players = 1

    @property
    def score(self) -> int:
        return max(len(self.threads[0]) - 1, 0)
