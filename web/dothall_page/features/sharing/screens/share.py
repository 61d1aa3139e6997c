"""This screen shares the game on this tablet's board, or all the games."""

from dothall.codes import load
from dothall.core.markup import Markup
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import RIVALS
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.sharing.routes import FilesRoute, ShareRoute
from dothall_page.features.sharing.sharing_screen import Offer, SharingScreen
from dothall_page.routing import Visit, screen_for
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.widgets.board import cover_picture, thumbnail
from dothall_page.widgets.fields import choice_field


@screen_for(ShareRoute)
class ShareScreen(SharingScreen):
    def __init__(self, visit: Visit, route: ShareRoute) -> None:
        super().__init__(visit)
        self._saved = saved = self._games.chosen
        rival = next((seat for seat in saved.seats if seat != PERSON), PERSON)
        # The teacher's own try against a rival is not a position that she has set up.
        tried = saved.position.over or (saved.played and rival != PERSON)
        scope = "position" if saved.cursor and not tried else "game"
        self._chosen |= {"scope": scope, "rival": rival, "board": saved.board}

    def _fields(self) -> list[Markup]:
        game, scope = self._saved.game, self._chosen["scope"]
        scopes = {"all": say("All the games"), "game": say(game.title)}
        if self._saved.cursor:
            scopes["position"] = say("This position")
        fields = [choice_field(say("Share"), "scope", scope, scopes)]
        if scope == "game":
            grids = sorted({*game.boards, self._saved.position.grid})
            boards = {f"{game.name}:{grid}": grid.label for grid in grids}
            fields.append(choice_field(say("Board"), "board", self._chosen["board"], boards))
        if scope != "all" and game.rivals:
            on_offer = *game.rivals, *(RIVALS[one] for one in self._saved.seats if one != PERSON)
            rivals = {PERSON: say("A person")} | {one.name: say(one.title) for one in on_offer}
            fields.append(choice_field(say("Against"), "rival", self._chosen["rival"], rivals))
        return fields

    def _offer(self) -> Offer:
        game, rival, scope = self._saved.game, self._chosen["rival"], self._chosen["scope"]
        if scope == "all":
            about = say("Newcomers get the tutorial, and others carry on where they were.")
            return Offer(PlayRoute(), "Dot Hall", cover_picture(game), about, files=FilesRoute())
        start = self._saved.position if scope == "position" else load(self._chosen["board"])
        seats = tuple(PERSON if seat == start.player else rival for seat in range(start.players))
        if not start.moves and SavedGame.at(start, seats).hopeless_seat:
            seats = seats[::-1]
        if start.over and rival in self._saved.seats and rival != PERSON:
            seats = self._saved.seats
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
