"""The screens at both ends of a move show whose stars they are in the same way."""

from dothall.core.markup import Content, tag
from dothall.core.words import phrase, say, say_count
from dothall_page.features.learners.stars_code import MovedStars
from dothall_page.state.learners import PICTURES
from dothall_page.state.progress import stars_in
from dothall_page.widgets.controls import art

ONLY_STARS = phrase(
    "A QR code holds only stars and settings. Games, lesson work, pit games and maps need a file."
)


def stars_card(moved: MovedStars) -> Content:
    stars = say_count("{count} star", "{count} stars", stars_in(moved.progress))
    words = tag("div", tag("h2", say(PICTURES[moved.picture])), tag("p", stars))
    return tag("div", art(f"me-{moved.picture}"), words, cls="intro")
