"""These hooks ask who is playing before anyone's work is shown, and save work as a file."""

from functools import partial

from dothall.codes import load
from dothall.core.words import say
from dothall_page.actions import Action, SaveCopy
from dothall_page.features.learners.routes import MoreRoute, MoveInRoute, WhoRoute
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.features.teachers.routes import BackupRoute
from dothall_page.routing import Hooks, Route
from dothall_page.state.fetch_failures import NOT_READ
from dothall_page.state.games.saved_game import SavedGame
from dothall_page.state.learners import PICTURES
from dothall_page.state.local_games import Arrival
from dothall_page.state.notices import Notice


class LearnerHooks(Hooks):
    def first_route(self, route: Route) -> Route:
        if not self._shared.tablet.learners.unsure:
            return route
        # A seat is one child's, and so would be the work done in it.
        if isinstance(route, RoomRoute) and not (route.token or route.card):
            return WhoRoute(route.room)
        return WhoRoute() if route == PlayRoute() else route

    def started(self) -> None:
        """Say who is playing, since a link goes straight to its screen after a child has left."""
        shared, learners = self._shared, self._shared.tablet.learners
        route = shared.navigator.route
        asks_anyway = isinstance(route, WhoRoute | MoveInRoute) or route.in_room
        if learners.unsure and not (asks_anyway or shared.notices.showing):
            sentence = say("Playing as {name}.", name=say(PICTURES[learners.picture]))
            shared.notices.tell(self, Notice(sentence, self._not_me(route), say("Not me")))

    def question_before(self, route: Route) -> Route | None:
        private = route.shows_own_work and not route.in_room
        return self._not_me(route) if private and self._shared.tablet.learners.asking else None

    def prepare(self, route: Route, arrival: Arrival) -> None:
        tablet = self._shared.tablet
        asks = isinstance(route, WhoRoute) and (tablet.learners.unsure or route.link)
        if asks and not tablet.vacant:
            tablet.learners.ask_who()

    def act(self, action: Action) -> bool:
        if isinstance(action, SaveCopy):
            self._shared.copies.save(action, partial(self._tell_of_copy, action))
        return isinstance(action, SaveCopy)

    def _not_me(self, route: Route) -> Route:
        """Ask who is playing. They then get what a route is for, with none of another's moves."""
        if isinstance(route, PlayRoute) and route.code:
            shown = SavedGame.at(load(route.code), route.seats)
            if own := self._shared.games.before_own_moves(shown):
                route = PlayRoute(own.code, own.seats) if own.linked else PlayRoute()
        return WhoRoute(link=self._shared.addresses.of(route))

    def _tell_of_copy(self, asked: SaveCopy, file: str | None) -> None:
        navigator = self._shared.navigator
        as_text = BackupRoute() if asked.teacher else MoreRoute()
        if not file:
            navigator.tell(say(NOT_READ), asked)
        elif not self._shared.device.display.confined:
            navigator.tell(say("Look for {name} in your downloads.", name=file))
        elif navigator.route != as_text:
            doubt = say("No file? This frame may not allow downloads.")
            navigator.tell(doubt, as_text, say("Copy it as text"))
