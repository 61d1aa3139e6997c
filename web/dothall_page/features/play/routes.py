from typing import Self

from dothall.codes import load
from dothall.core.errors import BadCode
from dothall.core.links import Link
from dothall.core.words import phrase, quoted, say
from dothall.registry import FIRST_GAME, GAMES, RIVALS
from dothall_page.routing import (
    InRoom,
    Location,
    OfAGame,
    OnlyInRoom,
    Route,
    check_pinned,
    game_in,
    pinned_by,
    word_in,
)
from dothall_page.state.games.saved_game import PERSON
from dothall_page.state.records.learner import SAVED_GAMES


class PlayRoute(Route):
    """With no code, this leads to whichever game is on this tablet's board."""

    personal = shows_own_work = takes_early_taps = True
    words = ("rival",)
    code: str = ""
    seats: tuple[str, ...] = ()

    @classmethod
    def read(cls, link: Link) -> Self:
        return cls()

    @property
    def location(self) -> Location:
        if len(self.seats) == 2 and self.seats[0] == PERSON != self.seats[1]:
            return Location({"rival": self.seats[1]}, self.code)
        rivals = any(seat != PERSON for seat in self.seats)
        return Location({"seats": ",".join(self.seats)} if rivals else {}, self.code)


class GamesRoute(Route):
    shows_own_work = True


class SavedGamesRoute(Route):
    back_to = "games"
    shows_own_work = True
    reads = (SAVED_GAMES,)


class MapRoute(OfAGame):
    back_to = "games"

    def takes_the_place_of(self, other: Route) -> bool:
        """Coming out of a room leaves it behind, so that Back from the map leads to the menu."""
        return other.verb in ("play", "tutorial", "practice", "puzzle", "lab")


class SetUpRoute(OfAGame):
    @property
    def parent(self) -> Route:
        return MapRoute(self.game)


class RulesRoute(InRoom):
    keeps_lesson_settings = True
    game: str = FIRST_GAME.name

    @classmethod
    def read(cls, link: Link) -> Self:
        return cls(link.query.get("room", ""), game_in(link, usual=pinned_by(link)).name)


class RoomGameRoute(InRoom):
    """This leads to a member's own table, which is shown at the room's address."""

    by_name = False


class WatchRoute(OnlyInRoom):
    required = "room", "member"
    member: int = 0


def read_play_link(link: Link) -> Route:
    """Read a game's code, and who is to play it."""
    if "only" in link.query:
        game_in(link, "only")
    if "seats" in link.query:
        names = word_in(link, "seats").replace(",", " ").split()
    else:
        names = [PERSON, word_in(link, "rival")] if "rival" in link.query else []
    if not link.fragment and not names:
        return PlayRoute()
    for name in names:
        if name != PERSON and name not in RIVALS:
            raise BadCode(say("There is no rival called {name}.", name=quoted(name)))
    rivals, pinned = [RIVALS[name] for name in names if name != PERSON], pinned_by(link)
    usual = pinned or (GAMES[rivals[0].games[0]] if rivals else FIRST_GAME)
    position = load(link.fragment) if link.fragment else usual.standard
    game, players = GAMES[position.game], position.players
    check_pinned(position, pinned)
    title = say(game.title)
    for rival in rivals:
        if game.name not in rival.games:
            raise BadCode(say("{name} does not play {game}.", name=say(rival.title), game=title))
    if len(names) > players or ("seats" in link.query and len(names) < players):
        wrong = phrase("The link names {count} players, but {game} is for {players}.")
        raise BadCode(say(wrong, count=len(names), game=title, players=players))
    return PlayRoute(position.code, (*names, *[PERSON] * (players - len(names))))
