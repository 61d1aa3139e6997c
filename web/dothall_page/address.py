"""The page's address: `?rival=NAME#CODE`, or `?seats=NAME,you#CODE`; `only=GAME` pins it."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import dothall
from dothall.game import Game
from dothall.registry import GAMES, RIVALS
from dothall.words import quoted, say
from dothall_page.state.saved_game import PERSON, SavedGame

SHEET_WORDS = ("sheet", "paper", "per-page", "pages", "with", "title", "grade", "seed")
# These describe what is on the board, and so change with it.
_PASSING = ("rival", "seats", "pit", "puzzle", "room", *SHEET_WORDS)


class Address(NamedTuple):
    site: str
    query: dict[str, str]
    code: str

    @classmethod
    def read(cls, url: str) -> "Address":
        rest, _, code = url.partition("#")
        site, _, query = rest.partition("?")
        return cls(site, dict(parse_qsl(query)), code)

    def __str__(self) -> str:
        query = urlencode(self.query, safe=",:")
        return self.site + (query and f"?{query}") + (self.code and f"#{self.code}")

    @property
    def leads_elsewhere(self) -> bool:
        """To some screen other than the game at the table."""
        return bool({"pit", "puzzle", "room", "sheet"} & self.query.keys())

    def bare(self) -> "Address":
        """With no game in it. Whatever else it asks for stays."""
        return Address(self.site, {k: v for k, v in self.query.items() if k not in _PASSING}, "")

    def showing(self, sitting: SavedGame) -> "Address":
        query = self.bare().query
        if len(sitting.seats) == 2 and sitting.seats[0] == PERSON != sitting.seats[1]:
            query["rival"] = sitting.seats[1]
        elif sitting.people < len(sitting.seats):
            query["seats"] = ",".join(sitting.seats)
        return Address(self.site, query, sitting.code)

    @property
    def pinned(self) -> Game | None:
        return GAMES.get(self.query.get("only", "").strip().lower())

    def sitting(self) -> SavedGame | None:
        """The game that the address asks for, if any. Raises BadCode."""
        names, pinned = self._seat_names(), self.pinned
        if "only" in self.query and not pinned:
            name = quoted(self.query["only"])
            raise dothall.BadCode(say("There is no game called {name}.", name=name))
        if not self.code and not names:
            return None
        for name in names:
            if name != PERSON and name not in RIVALS:
                raise dothall.BadCode(say("There is no rival called {name}.", name=quoted(name)))
        rivals = [RIVALS[name] for name in names if name != PERSON]
        usual = pinned or GAMES[rivals[0].games[0] if rivals else next(iter(GAMES))]
        position = dothall.load(self.code or usual.standard.code)
        game = GAMES[position.game]
        if pinned and game is not pinned:
            raise dothall.BadCode(say("This page is just for {game}.", game=say(pinned.title)))
        for rival in rivals:
            if game.name not in rival.games:
                sentence = say(
                    "{name} does not play {game}.", name=say(rival.title), game=say(game.title)
                )
                raise dothall.BadCode(sentence)
        return SavedGame.at(position, self._seats(names, game), linked=True)

    def _seat_names(self) -> list[str]:
        if "seats" in self.query:
            return self.query["seats"].lower().replace(",", " ").split()
        return [PERSON, self.query["rival"].strip().lower()] if "rival" in self.query else []

    def _seats(self, names: list[str], game: Game) -> tuple[str, ...]:
        players = game.rules.players
        if len(names) > players or ("seats" in self.query and len(names) < players):
            raise dothall.BadCode(
                say(
                    "The link names {count} players, but {game} is for {players}.",
                    count=len(names),
                    game=say(game.title),
                    players=players,
                )
            )
        return (*names, *[PERSON] * (players - len(names)))
