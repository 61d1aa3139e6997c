"""A teaser is a question to think about, with a game to try it on and an answer behind a tap."""

from collections.abc import Container

from dothall.codes import load
from dothall.core.game import Game, Teaser
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.actions import Action
from dothall_page.features.play.challenges import Progress
from dothall_page.features.play.map_cards import MapButton, MapCard, card, hall
from dothall_page.widgets.board import thumbnail
from dothall_page.widgets.controls import button


class ToggleSpoiler(Action):
    board: str


def teaser_cards(
    game: Game, progress: Progress, answered: Container[str], pinned: bool
) -> list[Markup]:
    """Make a card for each teaser. A page pinned to one game poses none about another."""
    teasers = (one for one in game.teasers if not pinned or load(one.board).game == game.name)
    return [_card(teaser, progress, teaser.board in answered) for teaser in teasers]


def _card(teaser: Teaser, progress: Progress, shown: bool) -> Markup:
    start, title = load(teaser.board), say(teaser.title)
    game = GAMES[start.game]
    play = hall(game, game.rivals[-1], start.grid, 0, progress, title)
    label = say("Hide the answer") if shown else say("Show the answer")
    toggle = button(
        label,
        ToggleSpoiler(teaser.board),
        picture="look",
        aria_expanded=str(shown).lower(),
        aria_label=f"{label}: {title}",
    )
    asked = MapCard("hinted", title, say(teaser.question), [play, MapButton(toggle, False)])
    return card(asked, "try-it", below=_answer(teaser) if shown else None)


def _answer(teaser: Teaser) -> Markup:
    pictures = (thumbnail(load(f"{teaser.board}:{moves}")) for moves in teaser.pictures)
    both = tag("div", pictures), tag("p", say(teaser.answer))
    return tag("div", both, cls="spoiler", data_reveal=True)
