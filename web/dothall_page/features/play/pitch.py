"""A pitch is the few words and the one large Play that lead into a game."""

from dothall.core.game import Duel, Game
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say, say_count
from dothall.registry import RIVALS
from dothall_page.features.play.challenges import Progress
from dothall_page.features.play.hooks import PlayHooks, PlayNext
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.journey import JourneyRoom
from dothall_page.state.progress import stars_in
from dothall_page.widgets.controls import art, button


def pitch(game: Game, hooks: PlayHooks, above: Content = None) -> Markup:
    """Draw Play, and say what it will open."""
    if game.duels and (room := hooks.next_room):
        coming = _room_ahead(room)
    else:
        coming = _game_ahead(hooks.next_game(game))
    play = button(say("Play"), PlayNext(game.name), picture="play", cls="main big")
    return tag("div", above, play, tag("p", coming, cls="then"), cls="pitch")


def star_count(progress: Progress) -> Markup:
    count = stars_in(progress)
    spoken = say_count("{count} star", "{count} stars", count)
    return tag("p", art("star"), count, cls="star-count", role="img", aria_label=spoken)


def _room_ahead(room: JourneyRoom) -> Content:
    about = say(room.about)
    if isinstance(room.holds, Duel) and room.title != room.holds.rival.title:
        about = say("Against {name}.", name=say(room.holds.rival.title))
    return art(room.face), tag("span", tag("b", say(room.title)), " ", about)


def _game_ahead(game: SavedGame) -> Content:
    title = game.position.grid.label
    rival = next((RIVALS[seat] for seat in game.seats if seat != PERSON), None)
    about = say("Against {name}.", name=say(rival.title)) if rival else ""
    if game.in_progress:
        about = say("Go on with your game.")
    face = art(f"face-{rival.name}") if rival else None
    return face, tag("span", tag("b", title), " ", about)
