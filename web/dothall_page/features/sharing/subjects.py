"""What can be shared: where its link leads, and what pupils will see there."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from dothall.codes import load
from dothall.core.markup import Markup
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import RIVALS
from dothall_page.features.play.routes import PlayRoute
from dothall_page.routing.route import Route
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.settings import CHOICES
from dothall_page.widgets.board import cover_picture, thumbnail
from dothall_page.widgets.fields import choice_field


class Offer(NamedTuple):
    route: Route
    title: str
    picture: Markup
    #: A sentence on how it starts.
    about: str
    #: The one game that the link is pinned to, if any.
    only: str = ""


class Shareable(ABC):
    #: Those that make a difference to it.
    settings: tuple[str, ...] = tuple(CHOICES)

    def defaults(self) -> dict[str, str]:
        """For its own fields."""
        return {}

    def fields(self, chosen: Mapping[str, str]) -> list[Markup]:
        return []

    @abstractmethod
    def offer(self, chosen: Mapping[str, str]) -> Offer: ...


class SharedGame(Shareable):
    def __init__(self, shared: SavedGame) -> None:
        self._shared = shared

    def defaults(self) -> dict[str, str]:
        shared = self._shared
        rival = next((seat for seat in shared.seats if seat != PERSON), PERSON)
        # Her own try against a rival is not a position that she has set up.
        tried = shared.position.over or (shared.played and rival != PERSON)
        scope = "position" if shared.cursor and not tried else "game"
        return {"scope": scope, "rival": rival, "board": shared.board}

    def fields(self, chosen: Mapping[str, str]) -> list[Markup]:
        game, scope = self._shared.game, chosen["scope"]
        scopes = {"all": say("All the games"), "game": say(game.title)}
        if self._shared.cursor:
            scopes["position"] = say("This position")
        fields = [choice_field(say("Share"), "scope", scope, scopes)]
        if scope == "game":
            grids = sorted({*game.boards, self._shared.position.grid})
            boards = {f"{game.name}:{grid}": grid.label for grid in grids}
            fields.append(choice_field(say("Board"), "board", chosen["board"], boards))
        if scope != "all" and game.rivals:
            rivals = {PERSON: say("A person")} | {r.name: say(r.title) for r in game.rivals}
            fields.append(choice_field(say("Against"), "rival", chosen["rival"], rivals))
        return fields

    def offer(self, chosen: Mapping[str, str]) -> Offer:
        game, rival = self._shared.game, chosen["rival"]
        if chosen["scope"] == "all":
            about = say("Newcomers get the tutorial, and others carry on where they were.")
            return Offer(PlayRoute(), "Dot Hall", cover_picture(game), about)
        start = self._shared.position if chosen["scope"] == "position" else load(chosen["board"])
        seats = tuple(PERSON if seat == start.player else rival for seat in range(start.players))
        if not start.moves and SavedGame.at(start, seats).hopeless_seat:
            seats = seats[::-1]
        if start.over and rival in self._shared.seats and rival != PERSON:
            seats = self._shared.seats
        title = f"{say(game.title)} {start.grid.label}"
        route = PlayRoute(start.code, seats)
        return Offer(route, title, thumbnail(start), _who_plays(start, seats, rival), game.name)


def _who_plays(start: Position, seats: tuple[str, ...], rival: str) -> str:
    if start.over:
        return say("This game is over. Pupils can look at it, but not move.")
    if start.players == 1:
        return say("Each pupil plays alone.")
    if rival == PERSON:
        return say("Pupils take turns on one tablet.")
    if seats[start.player] == PERSON:
        return say("Pupils move first, against {name}.", name=say(RIVALS[rival].title))
    return say("{name} moves first, so that pupils can win.", name=say(RIVALS[rival].title))
