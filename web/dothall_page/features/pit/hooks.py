from dothall_page.features.pit.routes import PitGameRoute, PitPuzzleRoute
from dothall_page.routing import Hooks, Route
from dothall_page.state.local_games import Arrival


class PitHooks(Hooks):
    def prepare(self, route: Route, arrival: Arrival) -> None:
        if isinstance(route, PitGameRoute | PitPuzzleRoute) and arrival is not Arrival.RETURN:
            from dothall_page.features.pit.saves import PitGames

            PitGames(self._shared.store).forget_if_finished(route.saved_as)
