from dothall.core.markup import Markup, tag
from dothall.core.words import say, say_count
from dothall_page.actions import Action
from dothall_page.features.play.routes import PlayRoute, SavedGamesRoute
from dothall_page.routing import Region, Screen, screen_for
from dothall_page.state.games.save_format import is_legal
from dothall_page.state.games.saved_game import SavedGame
from dothall_page.widgets.board import thumbnail
from dothall_page.widgets.controls import page
from dothall_page.widgets.covers import ShowMore, cover, cover_list

# Only a few games are listed at a time, since each must be replayed to be drawn.
_AT_A_TIME = 12


class Resume(Action):
    number: int


@screen_for(SavedGamesRoute)
class SavedGamesScreen(Screen):
    _shown = _AT_A_TIME

    def start(self) -> None:
        self._saved = self._games.saved()

    def act(self, action: Action) -> None:
        match action:
            case Resume(number):
                self._games.resume(self._saved[number])
                self._visit.navigator.go(PlayRoute())
            case ShowMore():
                self._shown += _AT_A_TIME
            case _:
                super().act(action)

    def view(self) -> Region:
        shown = enumerate(self._saved[: self._shown])
        cards = [_card(number, game) for number, game in shown if is_legal(game)]
        covers, more = cover_list(cards, len(self._saved) > self._shown)
        listed = covers if cards else tag("p", say("None yet. Play one!"))
        return page("saved", say("Saved games"), listed, more)


def _card(number: int, game: SavedGame) -> Markup:
    position = game.position
    moves = say_count("{count} move", "{count} moves", game.cursor)
    state = say("{moves}, finished", moves=moves) if position.over else moves
    title = f"{say(game.game.title)} {position.grid.label}"
    about = " – ".join(game.names), " ", tag("br"), state
    return cover(thumbnail(position), title, about, Resume(number))
